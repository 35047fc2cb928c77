#pragma once

#include "inward/sim/body.hpp"

namespace inward::sim {

/// A pose to come back to. It goes with a block that it lies in, when that is carried elsewhere.
struct Bookmark : Pose {
    bool carried() const { return parcel != 0; }
    bool lies_in(const world::Node& block) const {
        return !carried() && eye_block()->is_within(block);
    }

    /// For an edit at `block`, or its undoing. False if that does not concern it.
    bool follow(const changes::Transfer& transfer, world::Node& block, bool undone,
                world::World& world);
    /// The same for a block that has moved by itself.
    bool follow_move(const world::Node& from, world::Node& to, world::World& world);

    /// While it is carried, the pose is where it was, in the block at `parcel_depth`.
    Parcel parcel = 0;
    Depth parcel_depth = 0;
    /// The parcels that it has been put down in, since undoing that takes back no other bookmark.
    std::vector<Parcel> arrivals{};
};

}  // namespace inward::sim
