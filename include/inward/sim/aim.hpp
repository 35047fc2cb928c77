// Which blocks the player's hands can reach.
#pragma once

#include <optional>

#include "inward/sim/collision.hpp"

namespace inward::sim {

/// In body heights.
inline constexpr double arm_reach = 4.5;

/// A block of the working level, or if `fine` one of its grains, in a Vicinity's coordinates.
struct Spot {
    /// In blocks.
    Box box() const;
    Cell cell(world::Vicinity& vicinity) const;
    /// Null beyond the root.
    world::NodeRef node(world::Vicinity& vicinity) const;
    bool meets(const Box& body) const;

    Int3 at{0};
    bool fine = false;
};

struct Aim {
    /// What would be broken, and the free place in front of it.
    Spot hit;
    std::optional<Spot> free;
    /// What the player sees there. A build in the air, or a piece of something, goes by its grain.
    BlockId seen{};
};

/// At the first grain in reach along the look.
std::optional<Aim> aim(const Pose& pose, world::Vicinity& vicinity, bool fine);

/// From one block to another of the same depth. None if that is over `most` along any axis.
std::optional<Int3> offset_between(const world::Node& from, const world::Node& to, int most);

}  // namespace inward::sim
