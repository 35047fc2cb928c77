#pragma once

#include "course.hpp"
#include "inward/sim/zoom.hpp"

namespace inward::sim {

/// In grains: the globe that is nearest to the middle of a block of space.
std::optional<Vec3> globe_afloat_in(world::Vicinity& vicinity, Int3 block);

/// Along `ray` to the block that it hit, in through the nearest opening, and on to where a body one
/// level smaller has room and a view. Into a sealed block it goes through the thinnest wall.
Course find_way_in(world::Vicinity& vicinity, const Ray& ray, const RayHit& hit);

/// To some grains before the point so far along a ray, facing it.
Course find_way_beside(world::Vicinity& vicinity, const Ray& ray, double distance,
                       double grains_before);

/// Where a shrink along a ray leads: beside a small thing or a piece of something larger, and into
/// any other block. None if the ray meets nothing.
std::optional<Course> find_aimed_way(world::Vicinity& vicinity, const Ray& ray);

/// The same for what a body looks at beyond `aim_range`, as the levels above see it.
std::optional<Course> find_far_way(world::World& world, const Body& body);

}  // namespace inward::sim
