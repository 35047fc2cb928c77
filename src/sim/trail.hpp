// Dijkstra's search over 16×16×16 cells and the layer around them, be they blocks or grains.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "inward/core/grid.hpp"

namespace inward::sim {

/// In cells of detour, as all costs here are.
inline constexpr int wall_cost = 24;

struct TrailSearch {
    /// The least corner of the 16×16×16.
    Int3 corner{0};
    std::function<bool(Int3)> open;
    /// How poor a place to end a cell is, if it is one at all.
    std::function<std::optional<int>(Int3)> fault;
};

/// The cells from `start` to the best place to end. Empty if there is none.
std::vector<Int3> cheapest_trail(const TrailSearch& search, Int3 start);

/// The legs that join `from` to the last of some points, each to the last one in sight.
std::vector<Vec3> pull_tight(Vec3 from, const std::vector<Vec3>& points,
                             const std::function<bool(Vec3, Vec3)>& in_sight);

}  // namespace inward::sim
