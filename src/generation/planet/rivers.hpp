#pragma once

#include "inward/generation/planet/surface.hpp"

namespace inward::generation {

/// How far from the water a river still shapes its banks, in blocks.
inline constexpr float bank_width = 7;

/// A river from one cell of the map to the next. Places are in blocks from the map's corner.
struct RiverReach {
    struct Nearest {
        /// Negative in the water.
        float from_bank;
        /// The y of the water there.
        float level;
    };
    Nearest nearest_to(glm::vec2 place) const;

    std::array<glm::vec2, 2> ends;
    std::array<float, 2> half_widths;
    std::array<float, 2> levels;
};

/// In blocks, or 0 where there is too little water for a river.
float river_half_width(const Planet& planet, int cell);

/// All that may shape a box, in an order that does not depend on the box.
std::vector<RiverReach> rivers_near(const Surface& surface, glm::vec2 low, glm::vec2 high);

}  // namespace inward::generation
