// Plates that drift, turn, rift, subduct and fold, through several cycles of breaking and welding.
#pragma once

#include <optional>

#include "inward/core/error.hpp"
#include "inward/generation/planet/field.hpp"

namespace inward::generation {

inline constexpr int tectonic_cycles = 3;
inline constexpr int steps_per_cycle = 40;

/// In map widths a step, and radians a step.
struct PlateMotion {
    float x = 0;
    float y = 0;
    float spin = 0;
};

/// Each plate's motion at each step. Collisions are chaotic, so only a small map works these out.
/// A larger one follows them, and so grows the same continents in more detail.
using Drift = std::vector<std::vector<PlateMotion>>;

struct Crust {
    /// In metres above a level that has no meaning yet: the crust floats, and sinks as it cools.
    Map heights() const;

    /// In kilometres.
    Map thickness;
    /// In millions of years.
    Map age;
    /// Of the last cycle.
    Field<std::uint8_t> plates;
    /// From 0 to 1, where sea floor is going under.
    Map trenches;
};

/// Continents with a fractal coastline, on one plate.
Crust first_crust(std::uint64_t seed, int size);

/// An empty `drift` is filled in. Any other is followed.
Crust move_plates(Crust crust, std::uint64_t seed, Drift& drift, const Progress& progress = {});

}  // namespace inward::generation
