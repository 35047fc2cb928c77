// The body against the grains around it. A grain is never more than a seventh of the body's height.
#pragma once

#include <optional>

#include "inward/core/box.hpp"
#include "inward/sim/body.hpp"
#include "inward/world/vicinity.hpp"

namespace inward::sim {

/// In blocks.
Box box_of(const Pose& pose);

class Obstacles {
public:
    explicit Obstacles(world::Vicinity& vicinity) : vicinity_(vicinity) {}

    /// Touching is not overlapping.
    bool overlap(const Box& box);
    /// How much of `distance` a box can move along an axis. It tries every layer of grains on the
    /// way, so nothing is thin enough or fast enough to tunnel.
    double sweep(const Box& box, int axis, double distance);

    /// From now on, ignores the blocks whose grains the box overlaps.
    void ignore_overlapped(const Box& box);

    /// The shortest move that frees an overlapping body, through whatever lies between. It gives up
    /// once the vicinity has opened more blocks than `most_opened`.
    std::optional<Vec3> nearest_room(const Pose& pose, std::size_t most_opened);

private:
    bool solid_within(Int3 low_grain, Int3 high_grain);
    bool solid_within(Int3 block, Int3 low_grain, Int3 high_grain);
    bool meets_solid_block(const Box& box);

    world::Vicinity& vicinity_;
    boost::container::small_vector<Int3, 16> ignored_;
};

}  // namespace inward::sim
