#pragma once

#include <array>
#include <memory>

#include "inward/core/blocks.hpp"
#include "inward/generation/lua/landscape_script.hpp"

namespace inward::generation {

inline constexpr int column_area = chunk_side * chunk_side;
/// In columns. Its blocks, and those that can reach it, stay within `farthest_block`.
inline constexpr int farthest_column = farthest_block / chunk_side - 64;

/// What a column's own script and biomes say, before anything is built. Lists are by x + 16 * z.
struct ColumnPlan {
    /// The y of the top block.
    std::array<std::uint8_t, column_area> heights{};
    /// The y of the top of the water, where that is above the ground. Only a planet's differ.
    std::array<std::uint8_t, column_area> sea_levels{};
    /// Places in the landscape's list.
    std::array<std::uint16_t, column_area> biomes{};
    std::vector<Placing> placings;
};

/// 16×256×16 blocks of a landscape.
struct Column {
    Cell operator[](Int3 at) const { return (*chunks[at.y / chunk_side])[Step(at)]; }

    /// From the bottom up.
    std::array<std::shared_ptr<const Blocks>, content::landscape_height / chunk_side> chunks;
};

}  // namespace inward::generation
