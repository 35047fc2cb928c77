// What a biome makes of one place. Columns and reliefs both ask here, so they agree.
#pragma once

#include <boost/container/small_vector.hpp>

#include "column_random.hpp"

namespace inward::generation {

/// For each of `count` places, from a map of each parameter. Of equals, the first by name.
std::vector<std::uint16_t> choose_biomes(const content::Landscape& landscape,
                                         std::span<const Heightmap> parameters, std::size_t count);

/// The y of the top block, from a dot of the map of heights.
std::uint8_t block_height(float height);

/// Blocks from `bottom` to `top`, both included.
struct Stratum {
    Cell block;
    int top = 0;
    int bottom = 0;
};
using Strata = boost::container::small_vector<Stratum, 8>;

/// Each from the top down. The ground takes the sea's place where they overlap.
Strata ground_strata(const content::Biome& biome, int height, int sea_level);
Strata sea_strata(const content::Biome& biome, int height, int sea_level);

/// Draws for one surface block. A column's blocks must draw in index order.
std::optional<Placing> draw_structure(const content::Landscape& landscape,
                                      const content::Biome& biome, Int3 surface, int sea_level,
                                      ColumnRandom& random);

}  // namespace inward::generation
