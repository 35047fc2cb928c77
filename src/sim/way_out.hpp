#pragma once

#include "course.hpp"
#include "inward/sim/body.hpp"

namespace inward::sim {

/// For growing to the next standard size: out of the block that the eye will then be in, and back
/// to where that is in view. None if it cannot be seen from anywhere near.
std::optional<Course> find_way_out(world::World& world, const Body& body, Vec3 heading);

/// The same backwards, for shrinking a level toward a point: to where the block that then holds the
/// point is in view. `goal` is from the eye.
Course find_way_down(world::Vicinity& vicinity, const Body& body, Vec3 goal);

}  // namespace inward::sim
