#include "way_to_globe.hpp"

#include "inward/generation/planet/globe.hpp"

namespace inward::sim {
namespace {

using generation::Globe;

/// In grains. A giant's feet are then clear of any mountain.
constexpr double distance_from_the_spot = 2.8;
/// The sine of the flattest look that it ends with.
constexpr double least_steepness = 0.8;

Globe globe_at(world::Vicinity& vicinity, Int3 block) {
    return Globe(*vicinity.world().catalog().globe_in(vicinity.block(block).cell.type));
}

/// Where a ray meets a cube around the origin, or else the place on that which it passes nearest.
Vec3 point_on_cube(Vec3 from, Vec3 way, double half_width) {
    // Each step is as long as the gap, so it never passes into the cube.
    constexpr int most_steps = 256;
    Vec3 nearest = glm::clamp(from, -half_width, half_width);
    for (int step = 0; step < most_steps; ++step) {
        from += way * glm::dot(nearest - from, way);
        nearest = glm::clamp(from, -half_width, half_width);
    }
    return nearest;
}

/// The spot is in blocks from the globe's middle.
Course way_over(Vec3 from, Vec3 middle, Vec3 spot) {
    const Vec3 upward(normal_of(Globe::side_of(spot)));
    Vec3 back = glm::normalize(from - middle - spot);
    const double steepness = glm::dot(back, upward);
    if (steepness < least_steepness) {
        back = glm::normalize(back - upward * steepness) *
                   std::sqrt(1 - least_steepness * least_steepness) +
               upward * least_steepness;
    }
    // Near an edge, that could end over the next side.
    for (int round = 0; round < 8; ++round) {
        const Vec3 end = spot + back * (distance_from_the_spot * grain_width);
        if (Globe::side_of(end) == Globe::side_of(spot)) break;
        back = glm::normalize(back + upward * 0.5);
    }
    back *= distance_from_the_spot * grain_width;
    return {{middle + spot + back - from}, -back, true};
}

}  // namespace

Course find_way_to_globe(world::Vicinity& vicinity, const Ray& ray, Int3 block) {
    const Globe globe = globe_at(vicinity, block);
    const Vec3 middle = centre_of(block);
    const auto spot_at = [&](int height) {
        return point_on_cube(ray.origin - middle, ray.direction,
                             static_cast<double>(globe.floor() + height) / Globe::width);
    };
    const Vec3 at_sea = spot_at(planet_sea_level);
    const Step cell(cell_at((at_sea + 0.5) * double{chunk_side}));
    const std::vector<generation::Overview::Spot>& ground =
        vicinity.inside(block)->overview->ground;
    const auto under = std::ranges::find_if(ground, [&](const generation::Overview::Spot& spot) {
        return spot.cell == cell && spot.up == Globe::side_of(at_sea);
    });
    return way_over(ray.origin, middle, under != ground.end() ? spot_at(under->height) : at_sea);
}

Course find_way_to_land(world::Vicinity& vicinity, Vec3 from, Int3 block) {
    // Costs, in pillars that have no tree.
    constexpr double sea_cost = 100;
    constexpr double slant_cost = 120;
    const Globe globe = globe_at(vicinity, block);
    const Vec3 middle = centre_of(block);
    Vec3 best = glm::normalize(from - middle);
    double least = std::numeric_limits<double>::infinity();
    for (const generation::Overview::Spot& spot : vicinity.inside(block)->overview->ground) {
        Vec3 place = centre_of(spot.cell.xyz()) * grain_width - 0.5;
        place[axis_of(spot.up)] = 0;
        const Vec3 far = glm::abs(place) * double{Globe::width};
        if (std::max({far.x, far.y, far.z}) > globe.floor()) continue;
        const Vec3 upward(normal_of(spot.up));
        place += upward * (static_cast<double>(globe.floor() + spot.height) / Globe::width);
        const double facing = glm::dot(upward, glm::normalize(from - middle - place));
        const double cost =
            spot.bare + (vicinity.type(spot.top).fluid() ? sea_cost : 0) - slant_cost * facing;
        if (facing <= 0 || cost >= least) continue;
        least = cost;
        best = place;
    }
    return way_over(from, middle, best);
}

}  // namespace inward::sim
