#include "draft.hpp"

#include "inward/generation/planet/life_zones.hpp"

namespace inward::generation {
namespace {

/// In blocks for each block, where the soil slides off.
constexpr float cliff_slope = 1.45F;
/// In °C.
constexpr float lasting_ice = -11;

/// `at` is in the map's cells.
void pour_lake(const Planet& planet, Draft& draft, glm::vec2 at) {
    const int left = whole_below(at.x);
    const int top = whole_below(at.y);
    float level = 0;
    float within = 0;
    for (int corner = 0; corner < 4; ++corner) {
        const glm::ivec2 cell(left + corner % 2, top + corner / 2);
        const float lake = planet.drainage.lakes.at(cell.x, cell.y);
        if (lake == 0) continue;
        level = std::max(level, lake);
        within += (1 - std::abs(at.x - static_cast<float>(cell.x))) *
                  (1 - std::abs(at.y - static_cast<float>(cell.y)));
    }
    if (level == 0) return;
    draft.still_water = block_height_of(level);
    // A rim keeps the water in, and a bed keeps it from being a film.
    draft.ground = within < 0.25F ? std::max(draft.ground, draft.still_water)
                                  : draft.ground - 1.5F * ease_between(0.4F, 1, within);
}

void read_batch(const Surface& surface, std::span<Draft> drafts) {
    const Planet& planet = surface.planet;
    const float cell_width = surface.blocks_per_cell();
    MapPlaces places{static_cast<int>(drafts.size())};
    for (int at = 0; at < places.count; ++at) {
        places.x[at] = drafts[at].place.x / cell_width - 0.5F;
        places.y[at] = drafts[at].place.y / cell_width - 0.5F;
    }
    const auto in_blocks = [&](MapPlaces::List heights) {
        for (int at = 0; at < places.count; ++at) heights[at] = block_height_of(heights[at]);
        return heights;
    };
    const auto slopes_along = [&](float x, float y) {
        MapPlaces::List ahead = in_blocks(places.linear(planet.heights, x, y));
        const MapPlaces::List behind = in_blocks(places.linear(planet.heights, -x, -y));
        for (int at = 0; at < places.count; ++at) ahead[at] = (ahead[at] - behind[at]) / cell_width;
        return ahead;
    };
    const MapPlaces::List east = slopes_along(0.5F, 0);
    const MapPlaces::List south = slopes_along(0, 0.5F);
    const MapPlaces::List smooth = in_blocks(places.cubic(planet.heights));
    const MapPlaces::List temperature = places.linear(planet.weather.temperature);
    const MapPlaces::List biotemperature = places.linear(planet.weather.biotemperature);
    const MapPlaces::List rain = places.linear(planet.weather.rain);
    for (int at = 0; at < places.count; ++at) {
        Draft& draft = drafts[at];
        draft.temperature = temperature[at];
        draft.biotemperature = biotemperature[at];
        draft.rain = rain[at];
        draft.slope = std::sqrt(east[at] * east[at] + south[at] * south[at]);
        // Plains are smooth, and crags are rough.
        const float roughness = 0.3F + 0.02F * std::abs(smooth[at] - planet_sea_level) +
                                1.1F * std::min(draft.slope, 2.0F);
        draft.ground = smooth[at] + roughness * draft.grain;
        pour_lake(planet, draft, {places.x[at], places.y[at]});
    }
}

Habitat habitat_of(const Draft& draft, const Tract& tract) {
    const bool frozen = draft.temperature + 1.5F * draft.grain < lasting_ice;
    if (tract.wet()) {
        const bool fresh = tract.water > planet_sea_level || draft.river.from_bank < 0;
        return frozen ? Habitat::frozen_water : fresh ? Habitat::river_bed : Habitat::sea_floor;
    }
    // Near a river, even a desert is green.
    const float watered =
        700 * ease_between(bank_width, 1, draft.river.from_bank + 2 * draft.grain);
    const float warmth = draft.biotemperature * (1 + 0.05F * draft.grain);
    const Habitat zone =
        life_zone(warmth, std::max(draft.rain * (1 - 0.12F * draft.grain), watered));
    // Snow clings where soil would not.
    const float steepest = zone == Habitat{} ? 1.5F * cliff_slope : cliff_slope;
    if (draft.slope + 0.35F * draft.grain > steepest) return Habitat::cliff;
    const bool by_the_sea = tract.ground <= planet_sea_level && draft.river.from_bank > 2 &&
                            draft.ground < planet_sea_level + 0.45F + draft.slope;
    return by_the_sea && zone != Habitat{} ? Habitat::beach : zone;
}

Tract tract_of(const Draft& draft) {
    const RiverReach::Nearest& river = draft.river;
    float ground = std::min(draft.ground, draft.valley);
    int water = whole_below(draft.still_water);
    const bool runs_above = whole_below(river.level) > water;
    if (river.from_bank < 0) {
        water = std::max(water, whole_below(river.level));
        const float depth = 1 + std::min(-river.from_bank * 0.7F, 3.0F);
        ground = std::min(ground, static_cast<float>(water) + 0.99F - depth);
    } else if (runs_above) {
        ground = std::max(
            ground,
            std::min(draft.levee, river.level + 1 - std::max(river.from_bank - 1.5F, 0.0F) * 0.3F));
    }
    Tract tract{std::clamp(whole_below(ground), 1, 250), water, {}};
    tract.habitat = habitat_of(draft, tract);
    return tract;
}

}  // namespace

void read_maps(const Surface& surface, std::span<Draft> drafts) {
    for (std::size_t first = 0; first < drafts.size(); first += MapPlaces::most)
        read_batch(surface, drafts.subspan(first, std::min<std::size_t>(MapPlaces::most,
                                                                        drafts.size() - first)));
}

void cut_river(const RiverReach& reach, Draft& draft) {
    const RiverReach::Nearest here = reach.nearest_to(draft.place);
    if (here.from_bank >= bank_width) return;
    if (here.from_bank < draft.river.from_bank) draft.river = here;
    draft.valley = std::min(draft.valley, mix_of(here.level, draft.ground,
                                                 ease_between(-1, bank_width, here.from_bank)));
    draft.levee = std::max(draft.levee, mix_of(here.level, draft.ground,
                                               ease_between(1.5F, bank_width, here.from_bank)));
}

std::vector<Tract> finish_drafts(std::span<const Draft> drafts) {
    std::vector<Tract> tracts(drafts.size());
    std::ranges::transform(drafts, tracts.begin(), tract_of);
    return tracts;
}

}  // namespace inward::generation
