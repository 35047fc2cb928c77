#pragma once

#include <vector>

#include "inward/sim/ray.hpp"

namespace inward::sim {

/// Straight legs, in blocks and first to last, that take the eye along `ray` to the block that it
/// hit, in through the nearest opening, and on to somewhere a body one level smaller has room.
/// That is `depth` grains in if it can be.
/// Into a sealed block they go through the thinnest wall.
std::vector<Vec3> find_way_in(world::Vicinity& vicinity, const Ray& ray, const RayHit& hit,
                              int depth = core_depth);

}  // namespace inward::sim
