#include "way_in.hpp"

#include <algorithm>
#include <limits>
#include <queue>

namespace inward {
namespace {

// Costs, in grains of detour.
constexpr int wall_cost = 24;
constexpr int shallow_cost = 4;
constexpr int cramped_cost = 16;
constexpr int blind_cost = 2;
constexpr int wanted_view = 4;

/// Where in its grain the eye ends, so that a body 1.8 grains tall fits that and the one below.
constexpr Vec3 resting_place(0.5, 0.7, 0.5);

/// Dijkstra's search over a block's grains and the layer of grains around it.
class GrainSearch {
public:
    GrainSearch(Vicinity& vicinity, Int3 block, Vec3 look)
        : vicinity_(vicinity),
          block_(block),
          low_(block * chunk_side - 1),
          look_(look),
          visits_(std::size_t{side} * side * side) {}

    /// The grains from `start` to the best place to end. Empty if the block has no space at all.
    std::vector<Int3> run(Int3 start) {
        using Entry = std::pair<int, int>;
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
        visits_[index_of(start)].cost = 0;
        queue.emplace(0, index_of(start));
        int best = none;
        for (int best_score = unreached; !queue.empty() && queue.top().first < best_score;) {
            const auto [cost, index] = queue.top();
            queue.pop();
            const Int3 grain = grain_at(index);
            if (const std::optional<int> fault = fault_of(grain);
                fault && cost + *fault < best_score) {
                best_score = cost + *fault;
                best = index;
            }
            for (int face = 0; face < face_count; ++face) {
                const Int3 next = grain + normal_of(face);
                // A step's cost depends only on where it lands, so the first visit is the cheapest.
                if (glm::clamp(next, low_, low_ + side - 1) != next ||
                    visits_[index_of(next)].cost != unreached)
                    continue;
                const Visit& visit =
                    visits_[index_of(next)] = {cost + (open(next) ? 1 : wall_cost), index};
                queue.emplace(visit.cost, index_of(next));
            }
        }
        std::vector<Int3> trail;
        for (int index = best; index != none; index = visits_[index].from)
            trail.push_back(grain_at(index));
        std::ranges::reverse(trail);
        return trail;
    }

private:
    static constexpr int side = chunk_side + 2;
    static constexpr int none = -1;
    static constexpr int unreached = std::numeric_limits<int>::max();

    struct Visit {
        int cost = unreached;
        int from = none;
    };

    int index_of(Int3 grain) const {
        const Int3 local = grain - low_;
        return local.x + side * (local.z + side * local.y);
    }
    Int3 grain_at(int index) const {
        return low_ + Int3(index % side, index / (side * side), index / side % side);
    }
    bool open(Int3 grain) { return vicinity_.type(vicinity_.grain(grain)).fluid(); }

    /// How poor a place to end a grain is, if it is one at all.
    std::optional<int> fault_of(Int3 grain) {
        if (chunk_of(grain) != block_ || !open(grain)) return std::nullopt;
        int view = 0;
        while (view < wanted_view && open(cell_at(centre_of(grain) + look_ * (view + 1.0)))) ++view;
        return shallow_cost * std::max(0, core_depth - depth_in_block(grain)) +
               (open(grain - Int3(0, 1, 0)) ? 0 : cramped_cost) + blind_cost * (wanted_view - view);
    }

    Vicinity& vicinity_;
    Int3 block_;
    Int3 low_;
    Vec3 look_;
    std::vector<Visit> visits_;
};

/// Whether a straight flight stays a little clear of every wall.
bool clear_between(Vicinity& vicinity, Vec3 from, Vec3 to) {
    constexpr double clearance = 0.2 / chunk_side;
    const double length = glm::distance(from, to);
    for (int face = 0; face < face_count && length > 0; ++face) {
        if (cast_ray(vicinity,
                     {from + Vec3(normal_of(face)) * clearance, (to - from) / length, length}))
            return false;
    }
    return true;
}

}  // namespace

std::vector<Vec3> find_way_in(Vicinity& vicinity, const Ray& ray, const RayHit& hit) {
    const bool hit_a_wall = !vicinity.type(vicinity.grain(hit.grain)).fluid();
    const Int3 start = hit_a_wall ? hit.grain + hit.grain_normal : hit.grain;
    std::vector<Vec3> points;
    for (const Int3 grain : GrainSearch(vicinity, hit.block(), ray.direction).run(start)) {
        points.push_back((Vec3(grain) + resting_place) / double{chunk_side});
    }
    if (points.empty()) return {ray.direction * std::max(0.0, hit.distance - 2.0 / chunk_side)};

    // Pull the trail tight: from each point, fly to the last one in sight.
    std::vector<Vec3> legs;
    Vec3 from = ray.origin;
    for (std::size_t next = 0; next < points.size();) {
        std::size_t farthest = points.size() - 1;
        while (farthest > next && !clear_between(vicinity, from, points[farthest])) --farthest;
        legs.push_back(points[farthest] - from);
        from = points[farthest];
        next = farthest + 1;
    }
    return legs;
}

}  // namespace inward
