#pragma once

#include "inward/generation/planet/field.hpp"

namespace inward::generation {

/// The step of a stored height. Land falls by at least this from one cell to the next downstream.
inline constexpr float metres_per_grey = 0.3125F;

/// Rivers, and lakes at the height where they spill. All land drains to the sea.
struct Drainage {
    Drainage() = default;
    /// Silts up the hollows in `heights` that are too small to be lakes.
    Drainage(Map& heights, const Map& rain, std::uint64_t seed);

    bool is_sea(int cell) const { return receivers[cell] == cell; }

    /// The cell that each drains to. One of the sea has itself.
    Field<int> receivers;
    /// The neighbour that gives each the most water, or itself.
    Field<int> main_sources;
    /// As the share of the map that gives so much water, under a metre of rain a year.
    Map discharge;
    /// A lake's surface, and 0 elsewhere.
    Map lakes;
};

}  // namespace inward::generation
