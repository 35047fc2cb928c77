// Where the player is, in words.
#pragma once

#include <string>

#include "inward/world/world.hpp"

namespace inward::sim {

/// The nearest few blocks that a chunk lies in, outermost first: "isles › land › wood". Where that
/// is air, it names what the air lies on.
std::string breadcrumb(world::World& world, world::Node& chunk);

/// Against the first size, as in "4,096 times smaller". No unit of length fits a world that loops.
std::string scale_label(int levels_down);

}  // namespace inward::sim
