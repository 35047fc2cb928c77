#pragma once

#include <array>
#include <optional>

#include "inward/core/hash.hpp"
#include "inward/core/neighbourhood.hpp"
#include "inward/noise/seamless_noise.hpp"

namespace inward {

inline constexpr int known_ancestors = 8;

/// All that a block's interior may depend on.
struct Surroundings {
    Cell block() const { return neighbours[Int3(0)]; }

    Hash seed;
    Neighbourhood neighbours;
    /// Nearest first. There are none beyond the root.
    std::array<std::optional<Cell>, known_ancestors> ancestors;
    CornerSeeds corners{};
    /// Whether a player put the block there.
    bool placed = false;
};

}  // namespace inward
