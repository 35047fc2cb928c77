// A square of a landscape as it looks from above, worked out at low resolution. No block rests on
// it, but the autopilot steers by it, and so a recorded dive does.
#pragma once

#include <algorithm>
#include <vector>

#include "inward/generation/terrain/terms.hpp"

namespace inward::generation {

struct Relief {
    static constexpr int side = 128;

    /// Heights are those of upper faces: one more than a block's y.
    struct Pillar {
        int top() const { return std::max({ground_height, sea_height, canopy_height}); }

        Cell surface;
        /// What a cliff shows.
        Cell subsoil;
        /// Air if it is dry.
        Cell sea;
        /// The top of the structures on it, and the share of it that they hide.
        Cell canopy;
        float canopy_share = 0;
        std::int16_t ground_height = 0;
        std::int16_t sea_height = 0;
        std::int16_t canopy_height = 0;
    };

    const Pillar& operator[](Int2 at) const { return pillars[at.y * side + at.x]; }
    Pillar& operator[](Int2 at) { return pillars[at.y * side + at.x]; }

    /// The width of a pillar, in blocks.
    int spacing = 1;
    /// How far above the ground something that a script places may reach.
    int headroom = 0;
    std::vector<Pillar> pillars = std::vector<Pillar>(std::size_t{side} * side);
};

}  // namespace inward::generation
