#pragma once

#include <optional>
#include <vector>

#include "inward/sim/body.hpp"
#include "inward/world/vicinity.hpp"

namespace inward::sim {

struct Course {
    /// Straight, in blocks and first to last.
    std::vector<Vec3> legs;
    /// What to look at on the way, from its end.
    Vec3 sight{0};
    bool lands_on_a_planet = false;
};

/// Into the handiest block of the eye's chunk that its place leads on to. In a landscape seen from
/// afar, that is the piece with such a block on top. None if the chunk has no such block.
std::optional<Course> find_way_onward(world::Vicinity& vicinity, const Player& player,
                                      bool may_land);

}  // namespace inward::sim
