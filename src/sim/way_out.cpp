#include "way_out.hpp"

#include <algorithm>

#include "inward/sim/collision.hpp"
#include "trail.hpp"

namespace inward::sim {
namespace {

/// In blocks.
constexpr std::array viewing_distances{2.8, 1.9, 1.2};
/// Against turning the head, where a right angle costs 1.
constexpr double cost_of_a_block_nearer = 0.3;
/// The sine of the flattest angle at which a face still shows well.
constexpr double least_facing = 0.3;

struct Viewpoint {
    double cost;
    Vec3 look;
    double distance;
};

/// A globe fills only the middle of its block, and the side that was left should show.
Viewpoint viewpoint_on_a_globe(const Pose& pose) {
    constexpr double pitch = -42;
    constexpr double distance = 1.25;
    return {0, pose.axes()(look_direction(pose.yaw, pitch)), distance};
}

std::vector<Viewpoint> viewpoints_for(const Pose& pose) {
    std::vector<Vec3> looks{pose.look()};
    for (const double turn : {0, 25, -25, 55, -55, 90, -90, 135, -135, 180}) {
        for (const double pitch : {-20, -40, -70, 0, 30, 65})
            looks.push_back(pose.axes()(look_direction(pose.yaw + turn, pitch)));
    }
    for (int face = 0; face < face_count; ++face) looks.emplace_back(normal_of(face));
    std::vector<Viewpoint> all;
    for (const Vec3 look : looks) {
        for (const double distance : viewing_distances)
            all.push_back({1 - glm::dot(look, pose.look()) - cost_of_a_block_nearer * distance,
                           look, distance});
    }
    std::ranges::stable_sort(all, {}, &Viewpoint::cost);
    return all;
}

/// Just inside the uncovered face that is most turned to a look. A block in a floor shows no other.
std::optional<Vec3> face_toward(world::Vicinity& vicinity, Int3 block, Vec3 look) {
    if (!vicinity.type(vicinity.block(block).cell).opaque()) return centre_of(block);
    std::optional<Vec3> best;
    double best_facing = least_facing;
    for (int face = 0; face < face_count; ++face) {
        const double facing = -glm::dot(Vec3(normal_of(face)), look);
        if (facing <= best_facing ||
            vicinity.type(vicinity.block(block + normal_of(face)).cell).opaque())
            continue;
        best_facing = facing;
        best = centre_of(block) + Vec3(normal_of(face)) * (0.5 - grain_width);
    }
    return best;
}

/// A place with room for a body of the standard size, from which a block is in plain sight.
std::optional<Vec3> vantage_on(world::Vicinity& vicinity, Int3 block, const Pose& pose) {
    std::vector<Viewpoint> viewpoints = viewpoints_for(pose);
    if (vicinity.world().catalog().globe_in(vicinity.block(block).cell.type) != nullptr)
        viewpoints.insert(viewpoints.begin(), viewpoint_on_a_globe(pose));
    for (const auto& [cost, look, distance] : viewpoints) {
        const std::optional<Vec3> sight = face_toward(vicinity, block, look);
        if (!sight) continue;
        const Vec3 eye = *sight - look * distance;
        const content::BlockType& around = vicinity.type(vicinity.block(cell_at(eye)).cell);
        if (around.opaque() || !is_open(vicinity, cell_at(eye * double{chunk_side}))) continue;
        const std::optional<RayHit> hit = cast_ray(vicinity, {eye, look, distance});
        if (hit && hit->block() != block) continue;
        if (!Obstacles(vicinity).overlap(box_of({{nullptr, eye}, 0, 0, 0, pose.up}))) return eye;
    }
    return std::nullopt;
}

/// From a point inside a block, by the handiest opening, to one outside it.
std::vector<Vec3> points_out(world::Vicinity& vicinity, Vec3 inside, Vec3 outside) {
    if (clear_between(vicinity, inside, outside)) return {inside, outside};
    const Int3 block = cell_at(inside);
    const auto open = [&](Int3 grain) { return is_open(vicinity, grain); };
    const auto fault = [&](Int3 grain) -> std::optional<int> {
        if (chunk_of(grain) == block || !open(grain)) return std::nullopt;
        // A way on that starts behind the block would have to go through it.
        const Vec3 onward = outside * double{chunk_side} - centre_of(grain);
        const bool behind = glm::dot(onward, Vec3(chunk_of(grain) - block)) < 0;
        return static_cast<int>(glm::length(onward)) + (behind ? 4 * wall_cost : 0);
    };
    std::vector<Vec3> points{inside};
    for (const Int3 grain :
         cheapest_trail({block * chunk_side, open, fault}, cell_at(inside * double{chunk_side})))
        points.push_back(off_the_walls(vicinity, grain));
    points.push_back(outside);
    return points;
}

/// From the eye, in blocks: a point of what was built nearby, if that is aimed at.
std::optional<Vec3> build_in_sight(world::World& world, const Body& body) {
    constexpr double farthest = 8;
    world::Vicinity vicinity(world, body.eye.chunk);
    const std::optional<RayHit> hit = cast_ray(vicinity, {body.eye.offset, body.look(), farthest});
    if (!hit || !world.identify(*vicinity.node(hit->block())).site->placed()) return std::nullopt;
    return centre_of(hit->block()) - body.eye.offset;
}

}  // namespace

std::optional<Course> find_way_out(world::World& world, const Body& body, Vec3 heading) {
    Body grown = body;
    const int levels_down = grown.resize(body.size < 0 ? -body.size : size_per_level - body.size);
    world::Vicinity vicinity(world, grown.eye.chunk);
    const Vec3 eye = grown.eye.offset;
    const std::optional<Vec3> end = vantage_on(vicinity, cell_at(eye), body);
    if (!end) return std::nullopt;
    // With the crosshair left on a build, shrinking again goes back to it.
    const std::optional<Vec3> build = levels_down != 0 ? build_in_sight(world, body) : std::nullopt;
    Course course = course_through(vicinity, eye, points_out(vicinity, eye, *end),
                                   build ? eye + *build * grain_width : centre_of(cell_at(eye)));
    smooth(course, vicinity, eye, heading);
    if (levels_down != 0) course.scale(chunk_side);
    return course;
}

Course find_way_down(world::Vicinity& vicinity, const Body& body, Vec3 goal) {
    const Vec3 eye = body.eye.offset;
    const Int3 holder = cell_at(eye + goal);
    const world::NodeRef node = vicinity.node(holder);
    if (!node) return {{goal}};
    world::Vicinity inner(vicinity.world(), node);
    const Int3 block = cell_at((eye + goal - Vec3(holder)) * double{chunk_side});
    const std::optional<Vec3> vantage = vantage_on(inner, block, body);
    if (!vantage) return {{goal}};
    std::vector<Vec3> points = points_out(vicinity, Vec3(holder) + *vantage * grain_width, eye);
    std::ranges::reverse(points);
    return course_through(vicinity, eye, points, Vec3(holder) + centre_of(block) * grain_width);
}

}  // namespace inward::sim
