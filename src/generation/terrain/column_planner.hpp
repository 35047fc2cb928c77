// The ground of a landscape, from its script's maps or from its planet.
#pragma once

#include "inward/generation/planet/caves.hpp"
#include "inward/generation/terrain/column.hpp"

namespace inward::generation {

/// What a biome is laid on.
struct Plot {
    bool operator==(const Plot&) const = default;

    /// The y of the top block of the ground, and of any water above it.
    int height = 0;
    int sea_level = 0;
    std::uint16_t biome = 0;
};

inline Placing placing_of(const Tunnel& tunnel) {
    return {Placing::Kind::line, 0, tunnel.from, tunnel.to, tunnel.radius, 0, 0, air_cell};
}

/// Runs a column's script, and draws its biomes' structures.
ColumnPlan plan_column(LandscapeScript& script, const Realm& realm, Int2 column);
/// Here the script only places things. `caves` are those of the column's tile.
ColumnPlan plan_column(LandscapeScript& script, const Realm& realm, Int2 column,
                       const Planet& planet, std::span<const Tunnel> caves);

/// One for each pillar of a relief.
std::vector<Plot> survey_plots(LandscapeScript& script, const Realm& realm, Int2 corner,
                               int spacing);
std::vector<Plot> survey_plots(const Planet& planet, const content::Landscape& landscape,
                               Int2 corner, int spacing);

}  // namespace inward::generation
