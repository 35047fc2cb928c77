#pragma once

#include "inward/sim/input.hpp"
#include "inward/sim/player.hpp"

namespace inward::sim {

/// How a tick of movement left the body.
struct Footing {
    /// It stands, swims, floats or flies.
    bool supported = false;
    bool swimming = false;
    bool under_water = false;
    /// If it has just landed, from how many blocks, counted at the standard size.
    double fall = 0;
    Cell ground;
};

/// One tick of walking, swimming or flying. Gravity rests if the body is `weightless`.
Footing move_body(Player& player, world::World& world, const Actions& held, bool weightless);

}  // namespace inward::sim
