#pragma once

#include <array>
#include <vector>

#include "inward/content/catalog.hpp"

namespace inward::tree {

/// Light loses one level with each cell that it crosses.
inline constexpr int full_light = 15;

/// The levels of red, green and blue that a block gives off.
using LampLevels = std::array<std::uint8_t, 3>;
LampLevels lamp_levels(Cell cell, const content::Catalog& catalog);

/// All that lighting a chunk needs to know of it or of a neighbour, in a quarter of the space.
struct Profile {
    /// Cells of one row that glow alike.
    struct Lamps {
        std::uint8_t row = 0;
        LampLevels levels{};
        CellMask::Row cells = 0;
    };

    Profile(const Blocks& blocks, const content::Catalog& catalog);

    CellMask opaque;
    CellMask air;
    CellMask liquid;
    /// One of the liquids, or air if there is none.
    Cell some_liquid;
    std::vector<Lamps> lamps;
};

/// A chunk and those that touch it. Null stands for air.
using Profiles = Around<const Profile*, 1>;

}  // namespace inward::tree
