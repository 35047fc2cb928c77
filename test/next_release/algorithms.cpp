// Takes the place of src/generation/native_algorithms.cpp. The algorithm that SECOND names gains a
// second version with other output. The one that CHANGED names gives that output as its first.
#include "inward/generation/algorithms.hpp"

#include <cstdlib>

#include <lua.hpp>

namespace inward::generation {
namespace {

const NativeAlgorithms& first() {
    static const NativeAlgorithms released = released_versions();
    return released;
}

/// Defines what version 1 does, and then lets some Lua change the table.
void define_and_change(lua_State* lua, const Algorithm<DefineInLua>& algorithm,
                       const char* change) {
    algorithm.versions[0](lua);
    luaL_loadstring(lua, change);
    lua_pushvalue(lua, -2);
    lua_call(lua, 1, 0);
}

void other_brushes(lua_State* lua) {
    define_and_change(lua, first().brushes, "local it = ... it.box = function() end");
}

void other_guests(Blocks& /*blocks*/, const Surroundings& /*around*/,
                  const content::Catalog& /*catalog*/) {}

void other_heightmaps(lua_State* lua) {
    define_and_change(lua, first().heightmaps, R"(
        local it = ...
        local make = it.Heightmap
        it.Heightmap = function(w, h) local map = make(w, h) map:add(0.02) return map end)");
}

Column build_flat(const Realm& realm, Int2 column, const ColumnPlan& plan,
                  std::span<const Placing> placings, const content::Catalog& catalog) {
    ColumnPlan flat = plan;
    flat.heights.fill(3);
    return first().landscapes.versions[0]->build(realm, column, flat, placings, catalog);
}

void other_lua(lua_State* lua) {
    define_and_change(lua, first().lua, "local it = ... it.tonumber = function() return 9 end");
}

void other_maths(lua_State* lua) {
    define_and_change(lua, first().maths, "local it = ... it.sin = it.cos");
}

void other_noise(lua_State* lua) {
    define_and_change(lua, first().noise, "local it = ... it.noise = function() end");
}

Greys shape_other_land(std::uint64_t seed, int size, const Progress& progress, Geology* geology) {
    return shape_land(seed + 1, size, progress, geology);
}

void other_random(lua_State* lua) {
    define_and_change(lua, first().random,
                      "local it = ... it.random = function(_, low) return low or 0 end");
}

Blocks paint_upside_down(const Sculpture& sculpture, std::span<const Step> path,
                         const content::Catalog& catalog) {
    const Blocks upright = paint_sculpture(sculpture, path, catalog);
    Blocks blocks;
    for (int index = 0; index < chunk_cells; ++index)
        blocks.set(Step(index), upright[Step(chunk_cells - 1 - index)]);
    return blocks;
}

Hash other_seeds(WorldSeed world, const PathHash& path, const LineageHash& lineage,
                 const Hash& neighbours) {
    return hash_of(neighbours, lineage, path, world);
}

Blocks other_texels(const Surroundings& /*around*/, const content::Catalog& /*catalog*/) {
    return Blocks(air_cell);
}

template <class Code>
void vary(Algorithm<Code>& algorithm, std::type_identity_t<Code>* other) {
    const auto is_named_in = [&](const char* variable) {
        const char* const name = std::getenv(variable);
        return name != nullptr && name == algorithm.name;
    };
    if (is_named_in("SECOND")) algorithm.versions.push_back(other);
    if (is_named_in("CHANGED")) algorithm.versions[0] = other;
}

NativeAlgorithms varied() {
    NativeAlgorithms all = first();
    static LandscapeCode other_landscapes = *all.landscapes.versions[0];
    other_landscapes.build = build_flat;
    static PlanetCode other_planets = *all.planets.versions[0];
    other_planets.shape = shape_other_land;
    static SculptureCode other_sculptures = *all.sculptures.versions[0];
    other_sculptures.paint = paint_upside_down;
    vary(all.brushes, other_brushes);
    vary(all.guests, other_guests);
    vary(all.heightmaps, other_heightmaps);
    vary(all.landscapes, &other_landscapes);
    vary(all.lua, other_lua);
    vary(all.maths, other_maths);
    vary(all.noise, other_noise);
    vary(all.planets, &other_planets);
    vary(all.random, other_random);
    vary(all.sculptures, &other_sculptures);
    vary(all.seeds, other_seeds);
    vary(all.texels, other_texels);
    return all;
}

}  // namespace

const NativeAlgorithms& native_algorithms() {
    static const NativeAlgorithms all = varied();
    return all;
}

}  // namespace inward::generation
