#include "way_in.hpp"

#include <algorithm>

#include "trail.hpp"

namespace inward::sim {
namespace {

// Costs, in grains of detour.
constexpr int shallow_cost = 4;
constexpr int cramped_cost = 16;
constexpr int blind_cost = 2;
constexpr int wanted_view = 4;

/// Where in its grain the eye ends, so that a body 1.8 grains tall fits that and the one below.
constexpr Vec3 resting_place(0.5, 0.7, 0.5);

/// The grains from `start` to the best place to end. Empty if the block has no space at all.
std::vector<Int3> trail_into(world::Vicinity& vicinity, Int3 block, Int3 start, Vec3 look,
                             int depth) {
    const auto open = [&](Int3 grain) { return vicinity.type(vicinity.grain(grain)).fluid(); };
    const auto fault = [&](Int3 grain) -> std::optional<int> {
        if (chunk_of(grain) != block || !open(grain)) return std::nullopt;
        int view = 0;
        while (view < wanted_view && open(cell_at(centre_of(grain) + look * (view + 1.0)))) ++view;
        return shallow_cost * std::max(0, depth - depth_in_block(grain)) +
               (open(grain - Int3(0, 1, 0)) ? 0 : cramped_cost) + blind_cost * (wanted_view - view);
    };
    return cheapest_trail({block * chunk_side, open, fault}, start);
}

/// Whether a straight flight stays a little clear of every wall.
bool clear_between(world::Vicinity& vicinity, Vec3 from, Vec3 to) {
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

std::vector<Vec3> find_way_in(world::Vicinity& vicinity, const Ray& ray, const RayHit& hit,
                              int depth) {
    const bool hit_a_wall = !vicinity.type(vicinity.grain(hit.grain)).fluid();
    const Int3 start = hit_a_wall ? hit.grain + hit.grain_normal : hit.grain;
    std::vector<Vec3> points;
    for (const Int3 grain : trail_into(vicinity, hit.block(), start, ray.direction, depth)) {
        points.push_back((Vec3(grain) + resting_place) / double{chunk_side});
    }
    if (points.empty()) return {ray.direction * std::max(0.0, hit.distance - 2.0 / chunk_side)};
    // A hole is entered from right before it, unless something deeper is in sight.
    if (!hit_a_wall && hit.grain_normal != Int3(0))
        points.insert(points.begin(), points.front() + Vec3(hit.grain_normal) / double{chunk_side});
    return pull_tight(ray.origin, points,
                      [&](Vec3 from, Vec3 to) { return clear_between(vicinity, from, to); });
}

}  // namespace inward::sim
