#pragma once

#include "inward/sim/body.hpp"

namespace inward::sim {

/// What a body tries to do in one tick, be it at the word of keys or of anything else.
struct Steering {
    bool moves() const { return forward != 0 || right != 0 || jump || sneak; }

    /// Along its look, and across that. Only their direction counts.
    double forward = 0;
    double right = 0;
    /// In water or in flight, these two rise and sink.
    bool jump = false;
    bool sneak = false;
    bool sprint = false;
    /// The factor on its speed, unless it is walking.
    double pace = 1;
    /// The factor on its weight.
    double gravity = 1;
};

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
Footing move_body(Body& body, world::World& world, const Steering& steering,
                  bool weightless = false);

}  // namespace inward::sim
