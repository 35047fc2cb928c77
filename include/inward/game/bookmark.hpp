#pragma once

#include "inward/game/player.hpp"

namespace inward {

/// A pose to come back to. It goes with a block that it lies in, when that is carried elsewhere.
struct Bookmark : Pose {
    bool carried() const { return parcel != 0; }
    bool lies_in(const Node& block) const { return !carried() && eye_block()->is_within(block); }

    /// Each does nothing, and returns false, unless it lies in that block or that parcel.
    bool pick_up(const Node& block, Parcel as);
    bool put_down(Parcel from, Node& block);

    /// While it is carried, the pose is where it was, in the block at `parcel_depth`.
    Parcel parcel = 0;
    Depth parcel_depth = 0;
};

/// An Error if it is carried. `what` names it.
const Pose& place_of(const Bookmark& bookmark, std::string_view what);

}  // namespace inward
