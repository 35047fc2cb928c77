// Moving about in the space around a globe.
#pragma once

#include <vector>

#include "inward/sim/motion.hpp"

namespace inward::sim {

struct PlanetInSight {
    /// From the eye, in blocks.
    Vec3 offset;
    BlockId type;
};

/// Those in the eye's chunk, and those that are alone in one of its blocks. None unless that chunk
/// is space.
std::vector<PlanetInSight> planets_in_sight(const Pose& pose, world::World& world);

/// As `move_body`. But beside a planet that it faces, a body is slower and keeps facing it, so that
/// going sideways takes it round.
Footing move_or_orbit(Body& body, world::World& world, Steering steering, bool weightless);

}  // namespace inward::sim
