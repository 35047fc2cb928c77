#include "trail.hpp"

#include <algorithm>
#include <limits>
#include <queue>

namespace inward::sim {

std::vector<Int3> cheapest_trail(const TrailSearch& search, Int3 start) {
    constexpr int side = chunk_side + 2;
    constexpr int none = -1;
    constexpr int unreached = std::numeric_limits<int>::max();
    struct Visit {
        int cost = unreached;
        int from = none;
    };
    const Int3 low = search.corner - 1;
    const auto index_of = [&](Int3 cell) {
        const Int3 local = cell - low;
        return local.x + side * (local.z + side * local.y);
    };
    const auto cell_of = [&](int index) {
        return low + Int3(index % side, index / (side * side), index / side % side);
    };

    using Entry = std::pair<int, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    std::vector<Visit> visits(std::size_t{side} * side * side);
    visits[index_of(start)].cost = 0;
    queue.emplace(0, index_of(start));
    int best = none;
    for (int best_score = unreached; !queue.empty() && queue.top().first < best_score;) {
        const auto [cost, index] = queue.top();
        queue.pop();
        const Int3 cell = cell_of(index);
        if (const std::optional<int> fault = search.fault(cell);
            fault && cost + *fault < best_score) {
            best_score = cost + *fault;
            best = index;
        }
        for (int face = 0; face < face_count; ++face) {
            const Int3 next = cell + normal_of(face);
            // A step's cost depends only on where it lands, so the first visit is the cheapest.
            if (glm::clamp(next, low, low + side - 1) != next ||
                visits[index_of(next)].cost != unreached)
                continue;
            const Visit& visit =
                visits[index_of(next)] = {cost + (search.open(next) ? 1 : wall_cost), index};
            queue.emplace(visit.cost, index_of(next));
        }
    }
    std::vector<Int3> trail;
    for (int index = best; index != none; index = visits[index].from)
        trail.push_back(cell_of(index));
    std::ranges::reverse(trail);
    return trail;
}

std::vector<Vec3> pull_tight(Vec3 from, const std::vector<Vec3>& points,
                             const std::function<bool(Vec3, Vec3)>& in_sight) {
    std::vector<Vec3> legs;
    for (std::size_t next = 0; next < points.size();) {
        std::size_t farthest = points.size() - 1;
        while (farthest > next && !in_sight(from, points[farthest])) --farthest;
        legs.push_back(points[farthest] - from);
        from = points[farthest];
        next = farthest + 1;
    }
    return legs;
}

}  // namespace inward::sim
