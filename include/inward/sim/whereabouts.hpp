// Where the player is, in words.
#pragma once

#include <string>

#include "inward/world/world.hpp"

namespace inward::sim {

/// The nearest few blocks that a chunk lies in, outermost first: "isles › land › wood". Where that
/// is air, it names what the air lies on.
std::string breadcrumb(world::World& world, world::Node& chunk);

/// How wide a block is, some levels below one of a metre: "6 cm", or "10^-20 m".
std::string block_width(int levels_down);

}  // namespace inward::sim
