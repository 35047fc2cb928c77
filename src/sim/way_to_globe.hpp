// The level of a dive that comes down from space to a globe.
#pragma once

#include "course.hpp"
#include "inward/sim/ray.hpp"

namespace inward::sim {

/// To above the spot that a ray points at, or the nearest to that, facing it.
Course find_way_to_globe(world::Vicinity& vicinity, const Ray& ray, Int3 block);
/// The same for the best land on the sides that show from a point.
Course find_way_to_land(world::Vicinity& vicinity, Vec3 from, Int3 block);

}  // namespace inward::sim
