// Limits on the numbers that are read from a save.
#pragma once

#include <glm/geometric.hpp>

#include "inward/core/grid.hpp"

namespace inward::sim {

/// It can go on counting, either way.
inline bool is_count(std::int32_t ticks) {
    return ticks > -(1 << 30) && ticks < 1 << 30;
}

/// In blocks: far beyond any aim, which a change of level makes 16 times as long.
inline bool is_way(Vec3 way) {
    return glm::length(way) <= 1e9;
}

}  // namespace inward::sim
