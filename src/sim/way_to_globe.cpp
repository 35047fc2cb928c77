#include "way_to_globe.hpp"

#include "inward/generation/planet/surface.hpp"

namespace inward::sim {
namespace {

using generation::Globe;

/// In grains. A giant's feet are then clear of any mountain.
constexpr double height_over_the_spot = 2.3;
/// The sine of the flattest look that it ends with.
constexpr double least_steepness = 0.7;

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
    const auto from_spot = [&] {
        return back * (height_over_the_spot * grain_width / glm::dot(back, upward));
    };
    // Near an edge, that could end over the next side.
    for (int round = 0; round < 8 && Globe::side_of(spot + from_spot()) != Globe::side_of(spot);
         ++round)
        back = glm::normalize(back + upward * 0.5);
    back = from_spot();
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
    // The sketch will do for the height there, and the whole planet may not be ready.
    generation::Generator& generator = vicinity.world().generator();
    const generation::Site& site = *vicinity.world().identify(*vicinity.node(block)).site;
    const generation::Realm realm = generator.realm_in(site);
    const generation::SharedPlanet sketch = generator.planets().sketch(realm);
    Vec3 spot = spot_at(planet_sea_level);
    for (int round = 0; round < 2; ++round) {
        const Vec3 own = site.orientation().inverse()(spot) * double{Globe::width};
        const Int3 column = globe.to_landscape(cell_at(own), 1, Globe::side_of(own));
        const generation::Tract tract =
            generation::surface_of(*sketch, realm.landscape).tracts({{column.x, column.z}})[0];
        spot = spot_at(std::max(tract.ground, tract.water));
    }
    return way_over(ray.origin, middle, spot);
}

Course find_way_to_land(world::Vicinity& vicinity, Vec3 from, Int3 block) {
    // Costs, in pillars that have no tree.
    constexpr double sea_cost = 100;
    constexpr double slant_cost = 120;
    // The clock tells the time of the top side. Any other may have night in the middle of the day.
    constexpr double other_side_cost = 120;
    const int top = vicinity.orientation(block).up();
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
        const double cost = spot.bare + (vicinity.type(spot.top).fluid() ? sea_cost : 0) +
                            (spot.up == top ? 0 : other_side_cost) - slant_cost * facing;
        if (facing <= 0 || cost >= least) continue;
        least = cost;
        best = place;
    }
    return way_over(from, middle, best);
}

}  // namespace inward::sim
