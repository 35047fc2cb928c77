#include "way_in.hpp"

#include <algorithm>
#include <numeric>

#include "inward/sim/body.hpp"
#include "trail.hpp"
#include "way_to_globe.hpp"

namespace inward::sim {
namespace {

// Costs, in grains of detour.
constexpr double misplaced_cost = 6;
constexpr double shallow_cost = 14;
constexpr double cramped_cost = 16;
constexpr double beside_a_wall_cost = 5;
constexpr double blind_cost = 10;
constexpr double turned_cost = 10;
constexpr double steep_cost = 30;

// In grains.
constexpr int wanted_view = 4;
constexpr int least_depth = 2;
constexpr double distance_beside = 2.8;
/// From nearer, it would be one flat wall.
constexpr double distance_from_a_sculpture = 9;
/// A trail ends in the middle of a grain, and a last leg goes on from there.
constexpr double trail_end_from_a_globe = 2.5;
constexpr double distance_from_a_globe = 1.3;

/// Where in its grain the eye ends, so that a body 1.8 grains tall fits that and the one below.
constexpr Vec3 resting_place(0.5, 0.7, 0.5);
/// A look that falls this steeply shows a floor and the far wall together.
constexpr double best_slope = -0.25;
/// A build is still aimed at when it is this many levels finer than grains.
constexpr int finest_aim = 2;
/// And the aim reaches what is so many levels too far off.
constexpr int farthest_aim_levels = 3;

/// The middles of the grains in a block that pass a test.
template <class Test>
std::vector<Vec3> grains_in(world::Vicinity& vicinity, Int3 block, Test&& test) {
    std::vector<Vec3> grains;
    const world::Chunk* const chunk = vicinity.inside(block);
    const CellMask mask = chunk != nullptr ? chunk->apparent->where(test) : CellMask();
    for (int index = 0; index < chunk_cells; ++index) {
        if (mask[Step(index)]) grains.push_back(centre_of(block * chunk_side + Step(index).xyz()));
    }
    return grains;
}

Vec3 mean_of(const std::vector<Vec3>& points) {
    return std::accumulate(points.begin(), points.end(), Vec3(0)) /
           static_cast<double>(points.size());
}

/// The middle of all that is in a block, in grains, but nearer to its sculpture than to its walls.
/// In a liquid, the speck that is nearest to that.
Vec3 focus_of(world::Vicinity& vicinity, Int3 block) {
    const std::vector<Vec3> filled =
        grains_in(vicinity, block, [&](Cell cell) { return !vicinity.type(cell).fluid(); });
    if (filled.empty()) return centre_of(block) * double{chunk_side};
    const Vec3 mean = mean_of(filled);
    if (vicinity.type(vicinity.block(block).cell).fluid())
        return std::ranges::min(filled, {}, [&](Vec3 speck) { return glm::distance(speck, mean); });
    const std::vector<Vec3> parts =
        grains_in(vicinity, block, [](Cell cell) { return is_part(cell.type); });
    return parts.empty() ? mean : glm::mix(mean, mean_of(parts), 0.55);
}

/// From the focus, in grains. A room is seen from within, and what stands free from a corner.
double viewing_distance(const content::BlockType& type) {
    if (type.fluid()) return 2;
    if (type.landmark && !type.opaque()) return 11;
    return type.opacity >= 0.5F ? 5 : 9;
}

/// What there is to see in a block, and from how far, in grains.
struct Subject {
    Vec3 focus;
    double distance = 0;
    bool is_globe = false;
};

Subject subject_of(world::Vicinity& vicinity, Int3 block) {
    if (const std::optional<Vec3> globe = globe_afloat_in(vicinity, block))
        return {*globe, trail_end_from_a_globe, true};
    return {focus_of(vicinity, block), viewing_distance(vicinity.type(vicinity.block(block).cell))};
}

/// The grains from `start` to the best place to end. Empty if the block has no space at all.
std::vector<Int3> trail_into(world::Vicinity& vicinity, Int3 block, Int3 start, Vec3 look,
                             const Subject& subject) {
    const content::BlockType& type = vicinity.type(vicinity.block(block).cell);
    const auto open = [&](Int3 grain) { return is_open(vicinity, grain); };
    const Int3 upward = normal_of(vicinity.orientation(block).up());
    const auto fault = [&](Int3 grain) -> std::optional<int> {
        if (chunk_of(grain) != block || !open(grain)) return std::nullopt;
        const double distance = std::max(glm::distance(centre_of(grain), subject.focus), 1.0);
        const Vec3 sight = (subject.focus - centre_of(grain)) / distance;
        int view = 0;
        while (view < wanted_view &&
               (view + 1.5 > distance || open(cell_at(centre_of(grain) + sight * (view + 1.0)))))
            ++view;
        double cost = misplaced_cost * std::abs(distance - subject.distance) +
                      blind_cost * (wanted_view - view) +
                      turned_cost * (1 - glm::dot(sight, look)) +
                      steep_cost * std::abs(glm::dot(sight, Vec3(upward)) - best_slope) +
                      (open(grain - upward) ? 0 : cramped_cost);
        if (type.opaque()) cost += shallow_cost * std::max(0, least_depth - depth_in_block(grain));
        for (int face = 0; face < face_count; ++face)
            cost += open(grain + normal_of(face)) ? 0 : beside_a_wall_cost;
        return static_cast<int>(cost);
    };
    return cheapest_trail({block * chunk_side, open, fault}, start);
}

/// Like a stem on a lawn.
bool stands_out(world::Vicinity& vicinity, Int3 grain) {
    const Orientation axes = vicinity.orientation(chunk_of(grain));
    return std::ranges::all_of(std::to_array<Int3>({{1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}}),
                               [&](Int3 side) { return is_open(vicinity, grain + axes(side)); });
}

bool is_built(world::Vicinity& vicinity, const RayHit& hit) {
    const world::Chunk* const chunk = vicinity.inside(hit.block());
    if (chunk == nullptr) return false;
    const changes::Change change = world::change_at(chunk->changes, Step(hit.grain));
    return change.replaced() || change.filled();
}

bool is_at_a_build(world::Vicinity& vicinity, const Ray& ray, const RayHit& hit) {
    // A shot that just misses something built on a table is not meant for the table.
    const world::Vicinity::Block before = vicinity.block(
        cell_at(ray.origin + ray.direction * std::max(hit.distance - grain_width, 0.0)));
    return is_built(vicinity, hit) || (before.marked && before.cell == air_cell);
}

bool is_a_thing(world::Vicinity& vicinity, const Ray& ray, const RayHit& hit) {
    const world::Vicinity::Block block = vicinity.block(hit.block());
    const content::BlockType& type = vicinity.type(block.cell);
    const world::NodeRef node = vicinity.node(hit.block());
    if (type.part || vicinity.type(vicinity.world().block(*node)).realm) return true;
    if (is_at_a_build(vicinity, ray, hit)) return true;
    return type.opaque() && vicinity.grain(hit.grain).type != block.cell.type &&
           !is_open(vicinity, hit.grain) && stands_out(vicinity, hit.grain);
}

/// In blocks: how far it is surely clear along the look, if something lies beyond that.
std::optional<double> far_clear_way(world::World& world, Body giant) {
    giant.size = 0;
    double scale = 1;
    for (int level = 0; level < farthest_aim_levels && giant.depth() > 1; ++level) {
        giant.resize(size_per_level);
        scale *= chunk_side;
        world::Vicinity vicinity(world, giant.eye.chunk);
        if (const std::optional<RayHit> hit =
                cast_ray(vicinity, {giant.eye.offset, giant.look(), aim_range}))
            return std::max((hit->distance - grain_width) * scale, 0.0);
    }
    return std::nullopt;
}

/// With nothing in it but more of itself.
bool is_clear_liquid(world::Vicinity& vicinity, Int3 block) {
    const world::Chunk* const chunk = vicinity.inside(block);
    return chunk != nullptr && std::ranges::all_of(chunk->apparent->palette(), [&](Cell cell) {
               return vicinity.type(cell).matter == content::Matter::liquid;
           });
}

/// In space, the walls of what that lies in are black, and so nothing to aim at.
bool is_behind_the_stars(world::Vicinity& vicinity, const Ray& ray, Int3 block) {
    world::World& world = vicinity.world();
    const auto identity_at = [&](Int3 at) { return world.identify(*vicinity.node(at)->parent()); };
    const auto is_space = [&](BlockId type) {
        return world.catalog()[type].air_inside() == content::Air::space;
    };
    if (chunk_of(block) == chunk_of(cell_at(ray.origin)) ||
        !is_space(identity_at(cell_at(ray.origin)).atmosphere))
        return false;
    const world::Identity there = identity_at(block);
    return !is_space(there.atmosphere) || world.catalog()[there.enclosing].opaque();
}

}  // namespace

std::optional<Vec3> globe_afloat_in(world::Vicinity& vicinity, Int3 block) {
    if (vicinity.type(vicinity.block(block).cell).air_inside() != content::Air::space)
        return std::nullopt;
    const std::vector<Vec3> globes = grains_in(vicinity, block, [&](Cell cell) {
        return vicinity.world().catalog().globe_in(cell.type) != nullptr;
    });
    if (globes.empty()) return std::nullopt;
    const Vec3 middle = centre_of(block) * double{chunk_side};
    return std::ranges::min(globes, {}, [&](Vec3 globe) { return glm::distance(globe, middle); });
}

Course find_way_in(world::Vicinity& vicinity, const Ray& ray, const RayHit& hit) {
    const bool hit_a_wall = !is_open(vicinity, hit.grain);
    const Int3 start = hit_a_wall ? hit.grain + hit.grain_normal : hit.grain;
    const Subject subject = subject_of(vicinity, hit.block());
    const std::vector<Int3> trail =
        trail_into(vicinity, hit.block(), start, ray.direction, subject);
    if (trail.empty()) return find_way_beside(vicinity, ray, hit.distance, distance_beside);
    std::vector<Vec3> points;
    points.reserve(trail.size() + 2);
    for (const Int3 grain : trail) points.push_back(off_the_walls(vicinity, grain));
    points.back() =
        (Vec3(trail.back()) + vicinity.orientation(hit.block()).point(resting_place, 1)) *
        grain_width;
    const Vec3 focus = subject.focus * grain_width;
    if (subject.is_globe)
        points.push_back(focus + glm::normalize(points.back() - focus) *
                                     (distance_from_a_globe * grain_width));
    // A hole is entered from right before it, unless something deeper is in sight.
    if (!hit_a_wall && hit.grain_normal != Int3(0))
        points.insert(points.begin(), points.front() + Vec3(hit.grain_normal) * grain_width);
    return course_through(vicinity, ray.origin, points, focus);
}

Course find_way_beside(world::Vicinity& vicinity, const Ray& ray, double distance,
                       double grains_before) {
    const Vec3 aimed = ray.origin + ray.direction * distance;
    Vec3 end = aimed - ray.direction * std::min(grains_before * grain_width, distance / 2);
    // The feet must not end in the floor, or the body would have to find room elsewhere.
    constexpr double legs = (eye_level * standard_height + 0.05) * grain_width;
    const Vec3 upward(normal_of(vicinity.orientation(cell_at(end)).up()));
    if (const std::optional<RayHit> floor = cast_ray(vicinity, {end, -upward, legs})) {
        const Vec3 lifted = end + upward * (legs - floor->distance);
        if (clear_between(vicinity, ray.origin, lifted)) end = lifted;
    }
    return {{end - ray.origin}, aimed - end};
}

std::optional<Course> find_aimed_way(world::Vicinity& vicinity, const Ray& ray) {
    const std::optional<RayHit> hit = cast_ray(vicinity, ray, RayStop::surface_or_core, finest_aim);
    if (!hit) return std::nullopt;
    if (vicinity.world().catalog().globe_in(vicinity.block(hit->block()).cell.type) != nullptr &&
        hit->block() != cell_at(ray.origin))
        return find_way_to_globe(vicinity, ray, hit->block());
    if (!is_a_thing(vicinity, ray, *hit)) {
        if (is_behind_the_stars(vicinity, ray, hit->block()) ||
            is_clear_liquid(vicinity, hit->block()))
            return std::nullopt;
        return find_way_in(vicinity, ray, *hit);
    }
    // From above a landscape it is the sea that is aimed at, and not the floor far under it.
    const bool from_above =
        (*vicinity.world().load(*vicinity.node(hit->block())->parent()))[Step(hit->block())] ==
            realm_cell &&
        vicinity.grain(cell_at(ray.origin * double{chunk_side})) == air_cell;
    const RayHit surface =
        cast_ray(vicinity, ray, from_above ? RayStop::surface_or_water : RayStop::surface,
                 finest_aim)
            .value_or(*hit);
    const bool is_wall = is_part(vicinity.block(surface.block()).cell.type) &&
                         !is_built(vicinity, surface) && !stands_out(vicinity, surface.grain);
    Course course = find_way_beside(vicinity, ray, surface.distance,
                                    is_wall ? distance_from_a_sculpture : distance_beside);
    course.ends_beside_a_build = is_at_a_build(vicinity, ray, *hit);
    return course;
}

std::optional<Course> find_far_way(world::World& world, const Body& body) {
    Body scout = body;
    double gone = 0;
    for (int round = 0; round < farthest_aim_levels; ++round) {
        const std::optional<double> clear = far_clear_way(world, scout);
        if (!clear) break;
        scout.move(body.look() * *clear);
        gone += *clear;
        world::Vicinity vicinity(world, scout.eye.chunk);
        if (std::optional<Course> course =
                find_aimed_way(vicinity, {scout.eye.offset, body.look(), aim_range})) {
            course->legs.front() += body.look() * gone;
            return course;
        }
    }
    return std::nullopt;
}

}  // namespace inward::sim
