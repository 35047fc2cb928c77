#include "inward/generation/algorithms.hpp"

#include "inward/generation/generator.hpp"
#include "inward/generation/guests.hpp"
#include "inward/generation/lua/texels.hpp"
#include "inward/generation/planet/globe_map.hpp"
#include "lua/chunk_bindings.hpp"
#include "lua/generator_run.hpp"
#include "terrain/column_builder.hpp"
#include "terrain/column_planner.hpp"

namespace inward::generation {
namespace {

Planet complete_planet(Map land, Latitudes latitudes, std::uint64_t seed) {
    return {std::move(land), latitudes, seed};
}

void add_no_libraries(Sandbox& /*sandbox*/) {}

constexpr LandscapeCode first_landscapes{plan_column, build_column};
constexpr PlanetCode first_planets{shape_land,     sketch_land, complete_planet,
                                   complete_globe, cave_system, plan_column};
constexpr SculptureCode first_sculptures{define_sculpt_method, paint_sculpture};

}  // namespace

NativeAlgorithms released_versions() {
    return {.brushes = {"brushes", {define_brush_methods}},
            .guests = {"guests", {seat_guests}},
            .heightmaps = {"heightmaps", {define_heightmaps}},
            .landscapes = {"landscapes", {&first_landscapes}},
            .libraries = {"libraries", {add_no_libraries, add_voxelcore_libraries}},
            .lua = {"lua", {define_standard_library}},
            .maths = {"maths", {define_math_functions}},
            .noise = {"noise", {define_noise_methods}},
            .planets = {"planets", {&first_planets}},
            .random = {"random", {define_random_methods}},
            .sculptures = {"sculptures", {&first_sculptures}},
            .seeds = {"seeds", {chunk_seed}},
            .texels = {"texels", {texel_interior}}};
}

content::AlgorithmVersions NativeAlgorithms::newest() const {
    const auto list = [](const auto&... each) -> content::AlgorithmVersions {
        return {{std::string(each.name), static_cast<std::int32_t>(each.versions.size())}...};
    };
    return list(brushes, guests, heightmaps, landscapes, libraries, lua, maths, noise, planets,
                random, sculptures, seeds, texels);
}

bool NativeAlgorithms::has(const content::AlgorithmVersion& needed) const {
    return std::ranges::any_of(newest(), [&](const content::AlgorithmVersion& own) {
        return own.name == needed.name && needed.version >= 1 && needed.version <= own.version;
    });
}

const content::AlgorithmVersions& versions_for(const Surroundings& surroundings,
                                               const content::Catalog& catalog) {
    Cell owner = surroundings.block();
    for (const std::optional<Cell>& ancestor : surroundings.ancestors) {
        if (owner.type >= BlockId::first_from_packs) break;
        owner = ancestor.value_or(owner);
    }
    return catalog.algorithms(catalog[owner].set);
}

}  // namespace inward::generation
