// The native code that generated worlds rest on. A save holds only changes, so each of these is
// part of its format: once a version is released its output never changes. A better algorithm gets
// the next version, and the old one stays for the saves that name it.
#pragma once

#include <array>
#include <string_view>

namespace inward::generation {

struct Algorithm {
    std::string_view name;
    /// The newest. This program has every version from 1 up to it.
    int version = 0;
};

inline constexpr auto native_algorithms = std::to_array<Algorithm>({
    {"brushes", 1},     // The painting methods of a script's chunk.
    {"guests", 1},      // Where a rule of guests.toml puts its block.
    {"heightmaps", 1},  // Heightmap and its noise.
    {"landscapes", 1},  // From a generator's files and maps to a realm's blocks.
    {"lua", 1},         // The sandbox's library, operators and limits.
    {"maths", 1},       // core/maths.hpp.
    {"noise", 1},       // SeamlessNoise.
    {"planets", 1},     // From a seed or a heightmap to a planet's ground, water and caves.
    {"random", 1},      // Random, and the streams that a script draws from.
    {"seeds", 1},       // From a path, its lineage and its neighbours to a script's Surroundings.
    {"texels", 1},      // From a PNG and a shape to the interior of a textured block.
});

}  // namespace inward::generation
