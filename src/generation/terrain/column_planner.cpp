#include "column_planner.hpp"

#include "biomes.hpp"
#include "capsule.hpp"
#include "inward/generation/terrain/relief.hpp"

namespace inward::generation {
namespace {

std::vector<Plot> plots_at(const Planet& planet, const content::Landscape& landscape,
                           const Dots& dots) {
    std::vector<Plot> plots;
    plots.reserve(dots.count());
    for (const Tract& tract : surface_of(planet, landscape).tracts(dots))
        plots.push_back({tract.ground, tract.water,
                         landscape.planet->biomes[static_cast<std::size_t>(tract.habitat)]});
    return plots;
}

/// Sets a column's plots in index order, and draws the structure on each.
class Planner {
public:
    Planner(const Realm& realm, Int2 column, std::vector<Placing> placings)
        : landscape_(realm.landscape),
          corner_(column * chunk_side),
          random_(realm, column, ColumnRandom::Use::structures) {
        plan.placings = std::move(placings);
    }

    void set(int at, const Plot& plot, std::span<const Placing> hollows = {}) {
        plan.heights[at] = static_cast<std::uint8_t>(plot.height);
        plan.sea_levels[at] = static_cast<std::uint8_t>(plot.sea_level);
        plan.biomes[at] = plot.biome;
        const Int3 surface(corner_.x + at % chunk_side, plot.height, corner_.y + at / chunk_side);
        const std::optional<Placing> placing = draw_structure(
            landscape_, landscape_.biomes[plot.biome], surface, plot.sea_level, random_);
        if (placing && bears_things(landscape_, surface) &&
            std::ranges::none_of(hollows,
                                 [&](const Placing& line) { return Capsule(line).holds(surface); }))
            plan.placings.push_back(*placing);
    }

    ColumnPlan plan;

private:
    const content::Landscape& landscape_;
    Int2 corner_;
    ColumnRandom random_;
};

}  // namespace

ColumnPlan plan_column(LandscapeScript& script, const Realm& realm, Int2 column) {
    const content::Landscape& landscape = realm.landscape;
    std::vector<Placing> placings;
    const LandscapeMaps maps = script.survey(realm, column, placings);
    Planner planner(realm, column, std::move(placings));
    const std::vector<std::uint16_t> biomes =
        choose_biomes(landscape, maps.parameters, column_area);
    for (int at = 0; at < column_area; ++at)
        planner.set(at, {block_height(maps.heights.values()[at]), landscape.sea_level, biomes[at]});
    return std::move(planner.plan);
}

ColumnPlan plan_column(LandscapeScript& script, const Realm& realm, Int2 column,
                       const Planet& planet, std::span<const Tunnel> caves) {
    const std::vector<Plot> plots =
        plots_at(planet, realm.landscape, {column * chunk_side, 1, chunk_side});
    Heightmap heights(chunk_side, chunk_side);
    for (int at = 0; at < column_area; ++at)
        heights.values()[at] = static_cast<float>(plots[at].height) / content::landscape_height;
    Planner planner(realm, column, script.placings(realm, column, heights));
    std::vector<Placing> hollows;
    hollows.reserve(caves.size());
    for (const Tunnel& tunnel : caves) hollows.push_back(placing_of(tunnel));
    for (int at = 0; at < column_area; ++at) planner.set(at, plots[at], hollows);
    return std::move(planner.plan);
}

std::vector<Plot> survey_plots(LandscapeScript& script, const Realm& realm, Int2 corner,
                               int spacing) {
    const content::Landscape& landscape = realm.landscape;
    const int apart = std::max(spacing, std::min(landscape.height_maps.blocks_per_dot,
                                                 landscape.biome_maps.blocks_per_dot));
    LandscapeMaps maps =
        script.overview(realm, corner, apart, (Relief::side * spacing - 1) / apart + 2);
    const Dots middles{Int2(spacing / 2), spacing, Relief::side};
    const auto at_middles = [&](const Heightmap& map,
                                const content::Landscape::Resolution& resolution) {
        Heightmap sampled(Relief::side, Relief::side);
        for (int at = 0; at < middles.count(); ++at) {
            const glm::vec2 dot = glm::vec2(middles[at]) / static_cast<float>(apart);
            sampled.values()[at] =
                map.sample(dot.x, dot.y, std::min(resolution.interpolation, Interpolation::linear));
        }
        return sampled;
    };
    for (Heightmap& map : maps.parameters) map = at_middles(map, landscape.biome_maps);
    maps.heights = at_middles(maps.heights, landscape.height_maps);
    std::vector<Plot> plots;
    plots.reserve(middles.count());
    for (const std::uint16_t biome : choose_biomes(landscape, maps.parameters, middles.count()))
        plots.push_back(
            {block_height(maps.heights.values()[plots.size()]), landscape.sea_level, biome});
    return plots;
}

std::vector<Plot> survey_plots(const Planet& planet, const content::Landscape& landscape,
                               Int2 corner, int spacing) {
    return plots_at(planet, landscape, {corner + spacing / 2, spacing, Relief::side});
}

}  // namespace inward::generation
