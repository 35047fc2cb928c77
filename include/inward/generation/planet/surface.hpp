// A planet in blocks. Below its map, all detail is a local function of position, so any place can
// be made alone and agrees with its neighbours.
#pragma once

#include <glm/vec2.hpp>

#include "inward/core/habitat.hpp"
#include "inward/generation/planet/globe.hpp"
#include "inward/generation/planet/planet.hpp"

namespace inward::generation {

/// The y of the ground at a height in metres. Lowlands are stretched, so that they have hills.
float block_height_of(float metres);

struct Tract {
    bool wet() const { return ground < water; }
    bool operator==(const Tract&) const = default;

    // The y of each one's top block. Water that is not above the ground is not there.
    int ground = 0;
    int water = planet_sea_level;
    Habitat habitat{};
};

/// A square of places, `spacing` blocks apart.
struct Dots {
    glm::ivec2 operator[](int dot) const {
        return first + glm::ivec2(dot % side, dot / side) * spacing;
    }
    int count() const { return side * side; }

    glm::ivec2 first{0};
    int spacing = 1;
    int side = 1;
};

/// Unless it lies on a globe, the middle of the map is at (0, 0), and beyond its edges it repeats.
struct Surface {
    /// Row by row. Rivers are left out where the dots are over 8 blocks apart. It is slow
    /// across the edge of the map.
    std::vector<Tract> tracts(const Dots& dots) const;
    /// A mild, green valley with mountains to its north, if there is one.
    glm::ivec2 pleasant_place() const;

    float blocks_per_cell() const {
        return static_cast<float>(width) / static_cast<float>(planet.heights.size);
    }

    const Planet& planet;
    /// Of the map, in blocks. For a flat planet it is a power of two.
    int width;
    std::optional<Globe> globe{};
};

Surface surface_of(const Planet& planet, const content::Landscape& landscape);

}  // namespace inward::generation
