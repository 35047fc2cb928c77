// A small pack in VoxelCore's form, for tests to add a generator's files to.
#pragma once

#include "inward/generation/terrain/terrain.hpp"
#include "support/packs.hpp"
#include "support/pngs.hpp"

namespace inward::test {

inline const std::string in_generator = "generators/land.files/";

/// Its blocks are numbered from 3: rock, soil, turf, water, herb, log, door.
inline Pack::Files voxelcore_files() {
    return {
        {"package.json", R"({"id": "vc", "dependencies": ["?absent", "!core"]})"},
        {"content.json", R"({"blocks": ["rock", "soil", "turf", "water", "herb", "log"]})"},
        {"blocks/rock.json", R"({"texture": "grey"})"},
        {"blocks/soil.json", R"({"parent": "vc:rock", "surface-replacement": "vc:turf"})"},
        {"blocks/turf.json",
         R"({"texture-faces": ["grey", "grey", "grey", "green", "grey", "grey"]})"},
        {"blocks/water.json",
         R"({"texture": "blue", "obstacle": false, "selectable": false, "replaceable": true})"},
        {"blocks/herb.json", R"({"texture": "green", "model": "X", "obstacle": false})"},
        {"blocks/log.json", R"({"parent": "vc:turf", "rotation": "pipe"})"},
        {"blocks/door.json",
         R"({"texture": "grey", "model": "aabb", "rotation": "pane", "size": [2, 2, 1], "hitbox": [0, 0, 0.75, 2, 1.5, 0.25]})"},
        {"textures/blocks/grey.png", plain_png(16, 0x808080)},
        {"textures/blocks/green.png", plain_png(16, 0x20c020)},
        {"textures/blocks/blue.png", plain_png(16, 0x2040e0)},
        {"generators/land.toml", ""},
        {in_generator + "biomes.toml", "[plain]\nlayers = [{height = -1, block = 'vc:rock'}]\n"},
    };
}

/// The files of `more` whose names have no folder go into the generator's own.
inline Pack voxelcore_pack(const Pack::Files& more = {}) {
    Pack::Files files = voxelcore_files();
    for (const auto& [name, bytes] : more) {
        const bool own = name.find('/') == std::string::npos || name.starts_with("fragments/");
        files[name == "land.toml" ? "generators/land.toml"
              : own               ? in_generator + name
                                  : name] = bytes;
    }
    return {std::move(files), "vc"};
}

/// A script whose ground is level.
inline std::string level_at(int height) {
    return concat("function generate_heightmap(x, y, w, h) local map = Heightmap(w, h) map:add(",
                  height, " / 256) return map end\n");
}

inline std::string vox_of(Int3 size, const std::function<std::string(Int3)>& name_at) {
    const Catalog catalog({voxelcore_pack()});
    return encode_fragment({size, [&](Int3 at) { return catalog.parse(name_at(at)); }}, catalog);
}

struct Land {
    explicit Land(const Pack::Files& more, std::int64_t seed = 0)
        : Land(Edition{voxelcore_pack(more)}, "vc:land", seed) {}
    Land(Edition packs, std::string_view name, std::int64_t seed)
        : catalog(std::move(packs)), realm{catalog.landscape(name), WorldSeed{seed}} {}

    std::string operator()(int x, int y, int z) {
        return catalog.name((*terrain.column(realm, Int2(x, z) >> 4))[Int3(x & 15, y, z & 15)]);
    }

    /// How many of each block lie in a box.
    std::map<std::string, int> census(Int3 low, Int3 high) {
        std::map<std::string, int> counts;
        for_each_cell(Int3(low.x, 0, low.z), Int3(high.x, 0, high.z), [&](Int3 at) {
            for (int y = low.y; y <= high.y; ++y) ++counts[(*this)(at.x, y, at.z)];
        });
        return counts;
    }

    Catalog catalog;
    Realm realm;
    Terrain terrain{catalog};
};

}  // namespace inward::test
