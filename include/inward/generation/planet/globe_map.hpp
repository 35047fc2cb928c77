// From the land that the plates made to the map of one kind of globe.
#pragma once

#include "inward/content/landscape.hpp"
#include "inward/generation/planet/planet.hpp"

namespace inward::generation {

/// `sketch` is the same land at any size, and must be the same for every size of `land`.
Planet complete_globe(const Map& land, const Map& sketch, const content::GlobeSettings& settings,
                      std::uint64_t seed);

}  // namespace inward::generation
