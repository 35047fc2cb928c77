#pragma once

#include "inward/core/grid.hpp"

namespace inward::inline core {

/// Its sides lie along the axes.
struct Box {
    Box operator+(Vec3 by) const { return {low + by, high + by}; }

    Vec3 low;
    Vec3 high;
};

}  // namespace inward::inline core
