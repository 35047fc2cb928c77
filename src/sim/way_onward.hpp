#pragma once

#include "course.hpp"
#include "inward/sim/body.hpp"

namespace inward::sim {

/// Into the handiest block of the eye's chunk that its place leads on to. In a landscape seen from
/// afar, that is the piece with such a block on top. None if the chunk has no such block.
std::optional<Course> find_way_onward(world::Vicinity& vicinity, const Player& player,
                                      bool may_land);

}  // namespace inward::sim
