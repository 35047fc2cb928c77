#pragma once

#include <array>
#include <memory>
#include <optional>

#include "inward/core/hash.hpp"
#include "inward/core/neighbourhood.hpp"
#include "inward/core/orientation.hpp"
#include "inward/core/random.hpp"
#include "inward/generation/noise/seamless_noise.hpp"

namespace inward::generation {

inline constexpr int known_ancestors = 8;
inline constexpr int known_steps = 2;

/// Where a block lies in a realm.
struct RealmPlace {
    WorldSeed seed{};
    /// How many levels up the realm block is: 0 for that block itself.
    int depth = 0;
    /// Of its least corner, in the landscape's blocks.
    Int3 corner{0};
};

/// All that a block's interior may depend on, in the block's own axes.
struct Surroundings {
    Cell block() const { return neighbours[Int3(0)]; }
    Cell realm_block(const RealmPlace& place) const {
        return place.depth == 0 ? block() : ancestors[place.depth - 1].value_or(air_cell);
    }

    Hash seed;
    Neighbourhood neighbours;
    /// Nearest first. There are none beyond the root.
    std::array<std::optional<Cell>, known_ancestors> ancestors;
    /// The end of its path, last step first: one for each ancestor, as far as they go.
    std::array<Step, known_steps> steps;
    CornerSeeds corners{};
    /// Whether a player put the block there.
    bool placed = false;
    /// For a realm block, for `core:realm`, and for the blocks of a landscape.
    std::optional<RealmPlace> realm;
    /// For a part: those of the block whose sculpture it belongs to.
    std::shared_ptr<const Surroundings> whole;
    /// No script sees this. What one has painted is turned by it.
    Orientation orientation{};
};

}  // namespace inward::generation
