#include "inward/sim/weather.hpp"

#include "inward/generation/planet/globe.hpp"

namespace inward::sim {
namespace {

constexpr std::uint64_t ticks_of_a_spell = std::uint64_t{150} * ticks_per_second;
/// A new world begins in fine weather.
constexpr std::uint64_t dry_spells = 3;
/// In millimetres a year: a climate in which it rains half the time.
constexpr double wettest = 4000;
/// In °C of the year's mean.
constexpr double snow_below = 3;

/// From a place in the planet's block, 0 to 1 in its own axes, to one on its maps.
glm::vec2 on_map(const content::Landscape& planet, Vec3 place) {
    if (planet.globe() == nullptr) return {place.x, place.z};
    const Orientation side = Orientation::upright(generation::Globe::side_of(place - 0.5));
    const Vec3 own = side.inverse()(place - 0.5);
    return generation::Globe::on_map(side, glm::dvec2(own.x, own.z) / std::max(own.y, 1e-9));
}

}  // namespace

double shower_strength(double yearly_rain, std::uint64_t seed, std::uint64_t ticks) {
    const auto in_spell = [&](std::uint64_t spell) {
        const double wet_share = yearly_rain / (yearly_rain + wettest);
        const double draw = Random(scramble(seed) + spell).fraction();
        return spell < dry_spells
                   ? 0
                   : std::clamp(5 * (1 - draw / std::max(wet_share, 1e-9)), 0.0, 1.0);
    };
    const double done = static_cast<double>(ticks % ticks_of_a_spell) / ticks_of_a_spell;
    return glm::mix(in_spell(ticks / ticks_of_a_spell), in_spell(ticks / ticks_of_a_spell + 1),
                    glm::smoothstep(0.85, 1.0, done));
}

std::optional<Weather> weather_at(world::World& world, const world::Position& position,
                                  const DayClock& clock, bool wait) {
    Vec3 place = position.offset / double{chunk_side};
    world::Node* node = position.chunk.get();
    int levels = 1;
    for (; !world.catalog().is_planet(world.identify(*node).site->cell().type);
         node = node->parent(), ++levels) {
        if (node->parent() == nullptr || levels > content::max_realm_levels) return std::nullopt;
        place = (Vec3(node->step().xyz()) + place) / double{chunk_side};
    }
    const generation::Site& site = *node->identity.site;
    const generation::Realm realm = world.generator().realm_in(site);
    const int levels_down = levels - realm.landscape.levels;
    const content::GlobeSettings* const globe = realm.landscape.globe();
    generation::Planets& planets = world.generator().planets();
    if (levels_down < 0 || levels_down > 1 || (globe != nullptr && globe->clouds == 0) ||
        (!wait && planets.prepare(realm)))
        return std::nullopt;

    const generation::SharedPlanet planet = planets.whole(realm);
    const glm::vec2 cell = on_map(realm.landscape, site.orientation().inverse().point(place, 1)) *
                               static_cast<float>(planet->heights.size) -
                           0.5F;
    const double temperature = sample_linear(planet->weather.temperature, cell.x, cell.y);
    const double rain = sample_linear(planet->weather.rain, cell.x, cell.y);
    return Weather{shower_strength(rain, planet->seed, clock.ticks), temperature < snow_below,
                   temperature, rain, levels_down};
}

}  // namespace inward::sim
