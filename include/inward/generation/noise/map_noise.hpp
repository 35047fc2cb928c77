// Noise for heightmaps: OpenSimplex2 and cellular, with VoxelCore's values. It runs on the widest
// vectors that the processor has, and gives the same bits on all of them.
#pragma once

#include <cstdint>

#include <glm/vec2.hpp>

#include "inward/generation/noise/heightmap.hpp"

namespace inward::generation {

inline constexpr int max_octaves = 31;

struct MapNoise {
    enum class Kind { simplex, cellular };

    Kind kind = Kind::simplex;
    std::int32_t seed = 0;
    glm::dvec2 offset{0};
    float scale = 1;
    int octaves = 1;
    float multiplier = 1;
    /// Each is null, or the size of the map.
    const Heightmap* shift_x = nullptr;
    const Heightmap* shift_y = nullptr;
    /// The map's dots stand for those that are this many apart.
    float stride = 1;
    /// Keeps the offset from being rounded to a float, which makes steps far from the origin.
    bool full_precision = false;
};

void add_noise(const MapNoise& noise, Heightmap& map);

/// The instruction set in use.
const char* noise_instruction_set();

}  // namespace inward::generation
