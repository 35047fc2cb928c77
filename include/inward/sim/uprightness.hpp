// Which way is up for a body. It is that of the block that it is in, or on a globe that of the
// side.
#pragma once

#include <optional>

#include "inward/sim/body.hpp"

namespace inward::sim {

/// What a body goes by.
enum class Plumb { from_feet, from_eye };

/// None while its own will do. It must be well past a border, so that it does not fall back over
/// that, and a body that floats keeps the up that it came with.
std::optional<int> new_up_for(const Pose& pose, world::World& world, Plumb plumb);

}  // namespace inward::sim
