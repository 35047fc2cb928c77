#include "course.hpp"

#include "trail.hpp"

namespace inward::sim {
namespace {

/// In grains. The first just fits a hole that is one wide.
constexpr double wide_berth = 0.48;
constexpr double berth_at_a_corner = 0.35;
constexpr int rounds_of_cutting = 3;
/// The cosine of 6°. A slighter bend is left as it is.
constexpr double least_bend = 0.9945;
/// Of the first leg: how far the eye carries on as it was going.
constexpr double carried_on = 0.3;

/// One round of Chaikin's corner cutting, or less of one where a wall is near.
std::vector<Vec3> cut_corners(world::Vicinity& vicinity, const std::vector<Vec3>& points) {
    std::vector<Vec3> cut{points.front()};
    for (std::size_t at = 1; at + 1 < points.size(); ++at) {
        const Vec3 corner = points[at];
        const Vec3 back = points[at - 1] - corner;
        const Vec3 on = points[at + 1] - corner;
        cut.push_back(corner);
        if (-glm::dot(back, on) >= least_bend * glm::length(back) * glm::length(on)) continue;
        for (const double share : {0.3, 0.08}) {
            if (!clear_between(vicinity, corner + back * share, corner + on * share,
                               berth_at_a_corner))
                continue;
            cut.back() = corner + back * share;
            cut.push_back(corner + on * share);
            break;
        }
    }
    cut.push_back(points.back());
    return cut;
}

}  // namespace

bool leads_only_to_planets(BlockId type, const content::Catalog& catalog) {
    const auto is_planet = [&](BlockId id) { return catalog.is_planet(id); };
    const content::Place* const place = catalog.place(type);
    return is_planet(type) || (place != nullptr && !place->onward.empty() &&
                               std::ranges::all_of(place->onward, is_planet));
}

Vec3 off_the_walls(world::Vicinity& vicinity, Int3 grain) {
    Int3 away(0);
    for (int face = 0; face < face_count; ++face)
        away += is_open(vicinity, grain + normal_of(face)) ? normal_of(face) : Int3(0);
    return (centre_of(grain) + Vec3(away) * (is_open(vicinity, grain + away) ? 0.45 : 0)) *
           grain_width;
}

bool clear_between(world::Vicinity& vicinity, Vec3 from, Vec3 to, double clearance) {
    const double length = glm::distance(from, to);
    for (int face = 0; face < face_count && length > 0; ++face) {
        if (cast_ray(vicinity, {from + Vec3(normal_of(face)) * (clearance * grain_width),
                                (to - from) / length, length}))
            return false;
    }
    return true;
}

Course course_through(world::Vicinity& vicinity, Vec3 from, const std::vector<Vec3>& points,
                      Vec3 sight) {
    return {pull_tight(from, points,
                       [&](Vec3 start, Vec3 end) {
                           return clear_between(vicinity, start, end, wide_berth);
                       }),
            sight - points.back()};
}

void smooth(Course& course, world::Vicinity& vicinity, Vec3 from, Vec3 heading) {
    // Looking for walls along a far flight would generate all that it passes.
    constexpr double longest_smoothed = 200;
    if (course.legs.empty() || glm::length(course.legs.front()) > longest_smoothed) return;
    std::vector<Vec3> points{from};
    for (const Vec3 leg : course.legs) points.push_back(points.back() + leg);
    if (glm::dot(heading, course.legs.front()) > 0) {
        const Vec3 ahead =
            from + glm::normalize(heading) * (carried_on * glm::length(course.legs.front()));
        if (clear_between(vicinity, from, ahead) && clear_between(vicinity, ahead, points[1]))
            points.insert(points.begin() + 1, ahead);
    }
    for (int round = 0; round < rounds_of_cutting; ++round) points = cut_corners(vicinity, points);
    course.legs.clear();
    for (std::size_t at = 1; at < points.size(); ++at)
        course.legs.push_back(points[at] - points[at - 1]);
}

}  // namespace inward::sim
