#pragma once

#include "inward/core/grid.hpp"
#include "inward/core/maths.hpp"

namespace inward::inline core {

/// From degrees. Yaw 0 faces -z and 90 faces +x; pitch 90 is straight up.
inline Vec3 look_direction(double yaw, double pitch) {
    const double level = portable::cos_degrees(pitch);
    return {portable::sin_degrees(yaw) * level, portable::sin_degrees(pitch),
            -portable::cos_degrees(yaw) * level};
}

}  // namespace inward::inline core
