// A generator's files, read and checked: all of a landscape but what its script does.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "inward/content/elevation.hpp"
#include "inward/content/fragment.hpp"
#include "inward/content/pack_set.hpp"
#include "inward/core/habitat.hpp"
#include "inward/core/interpolation.hpp"

namespace inward::content {

inline constexpr int landscape_height = 256;
inline constexpr int max_biome_parameters = 4;
inline constexpr int max_realm_levels = 6;

struct Layer {
    static constexpr int filler = -1;

    Cell block;
    int height = 0;
    bool below_sea_level = true;
};

/// Things of which one may stand on each surface block. The heaviest come first.
template <class Thing>
struct Lottery {
    /// `draw` is from 0 to 1.
    std::optional<Thing> pick(float draw) const {
        if (entries.empty() || draw > chance || chance < 1e-6F) return std::nullopt;
        draw = draw / chance * total_weight;
        for (const auto& [thing, weight] : entries) {
            draw -= weight;
            if (draw <= 0) return thing;
        }
        return entries.back().first;
    }

    float chance = 0;
    float total_weight = 0;
    std::vector<std::pair<Thing, float>> entries;
};

struct Biome {
    struct Parameter {
        float value = 0;
        float weight = 1;
    };

    std::string name;
    std::vector<Parameter> parameters;
    std::vector<Layer> layers;
    std::vector<Layer> sea_layers;
    Lottery<Cell> plants;
    /// Places in the landscape's list.
    Lottery<std::size_t> structures;
};

struct Structure {
    std::string name;
    Fragment fragment;
    int lowering = 0;
};

/// For a planet that is a whole body, with its map wrapped round six sides.
struct GlobeSettings {
    static constexpr int most_radius = 6;

    /// From its middle to the floor of each side, in the cells of its block.
    int radius = 4;
    /// Those cells, from the outermost layer in. The last goes on to the middle.
    std::vector<Cell> interior;
    /// In metres: how far its seas stand above those that shaped it.
    float flood = 0;
    /// The factor on its heights.
    float ruggedness = 1;
    /// Against the Earth: in °C, and as a factor on the rain.
    float warmth = 0;
    float wetness = 1;
    int craters = 0;
    /// From 0 to 1. No block rests on it.
    float clouds = 1;
};

/// For a landscape whose ground is simulated, or read from a picture, and not drawn by its script.
struct PlanetSettings {
    int size = usual_planet_size;
    std::optional<Elevation> elevation;
    std::optional<GlobeSettings> globe;
    /// By habitat: places in the landscape's list.
    std::array<std::uint16_t, habitat_names.size()> biomes{};
};

struct Landscape {
    /// How finely the script draws a map, and what is done between its dots.
    struct Resolution {
        int blocks_per_dot = 4;
        Interpolation interpolation = Interpolation::linear;
    };

    /// In blocks.
    int width() const { return 1 << 4 * levels; }
    /// Null if it is flat.
    const GlobeSettings* globe() const {
        return planet && planet->globe ? &*planet->globe : nullptr;
    }
    std::string script() const { return folder + "/script.lua"; }
    std::optional<std::size_t> find_structure(std::string_view wanted) const;

    std::string name;
    /// Those of its pack set.
    AlgorithmVersions algorithms;
    std::size_t edition = 0;
    std::size_t pack = 0;
    /// Of its files, in each pack.
    std::string folder;
    bool has_script = false;

    int parameter_count = 0;
    int sea_level = 0;
    Resolution biome_maps;
    Resolution height_maps;
    /// The parameters, from 0, that the script's heights are given.
    std::vector<int> height_inputs;
    /// In columns.
    int wide_radius = 3;
    /// By name.
    std::vector<Biome> biomes;
    std::vector<Structure> structures;
    /// The one that is built where a new player starts.
    std::optional<std::size_t> start_structure;

    /// Uses every bit of the seed and of coordinates, where VoxelCore rounds or drops some.
    bool full_precision = false;
    int levels = 3;
    /// How many layers of the realm block's own chunk lie under the landscape, and of what.
    int floor = 0;
    Cell beneath;
    std::optional<PlanetSettings> planet;
};

}  // namespace inward::content
