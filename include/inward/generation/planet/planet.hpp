// The native algorithm `planets`, from a seed to maps. It uses one thread and plain arithmetic, so
// the bits are the same everywhere.
#pragma once

#include "inward/generation/planet/drainage.hpp"
#include "inward/generation/planet/erosion.hpp"
#include "inward/generation/planet/tectonics.hpp"
#include "inward/generation/planet/weather.hpp"

namespace inward::generation {

/// The side of the small map that leads the plates, and that a far planet is drawn from.
inline constexpr int sketch_size = 128;

inline constexpr int sea_level_grey = 32768;
/// Heights as they are stored: steps of `metres_per_grey`, with the sea at `sea_level_grey`.
using Greys = Field<std::uint16_t>;
Greys to_greys(const Map& metres);
Map to_metres(const Greys& greys);

/// What the land looked like on the way. Heights are in metres above the sea.
struct Geology {
    Map coastline;
    Crust crust;
    Map uplands;
    ErosionLedger ledger;
};

/// Coastline and plates on the small map. It takes a fiftieth of the time of a whole planet.
Map sketch_land(std::uint64_t seed);
/// The fraction that `shape_land` reports when the plates have done.
inline constexpr double plates_moved = 0.5;
/// Coastline, plates and erosion. One seed gives the same continents at any size.
Greys shape_land(std::uint64_t seed, int size, const Progress& progress = {},
                 Geology* geology = nullptr);

/// Land, with all that follows from its shape.
struct Planet {
    Planet(Map land, Latitudes latitudes, std::uint64_t planet_seed, Climate climate = {});

    std::uint64_t seed;
    /// In metres above the sea.
    Map heights;
    Weather weather;
    Drainage drainage;
};

}  // namespace inward::generation
