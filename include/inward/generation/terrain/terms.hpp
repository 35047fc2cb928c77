// What terrain's native code and its scripts both speak of.
#pragma once

#include <glm/vec2.hpp>

#include "inward/content/catalog.hpp"
#include "inward/core/random.hpp"
#include "inward/generation/noise/heightmap.hpp"

namespace inward::generation {

struct ScriptTrace;
struct Workshop;

/// An x and a z.
using Int2 = glm::ivec2;

/// Coordinates are in blocks, and no farther from the origin than this.
inline constexpr int farthest_block = 1 << 30;

/// Something that a script or a biome puts into a landscape.
struct Placing {
    enum class Kind { structure, line, block };

    Kind kind = Kind::structure;
    int priority = 0;
    /// A structure's least corner, or a line's first end.
    Int3 from{0};
    Int3 to{0};
    int radius = 0;
    int turns = 0;
    std::size_t structure = 0;
    Cell block;
};

struct LandscapeMaps {
    std::vector<Heightmap> parameters;
    /// From 0 to 1.
    Heightmap heights{1, 1};
};

/// One landscape with one seed.
struct Realm {
    const content::Landscape& landscape;
    WorldSeed seed{};
    Workshop* workshop = nullptr;
    /// Gets each run of the script that is made for this realm.
    ScriptTrace* trace = nullptr;
};

}  // namespace inward::generation
