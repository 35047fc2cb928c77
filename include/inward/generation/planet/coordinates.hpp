// Latitude and longitude on any planet, be it flat or a globe.
#pragma once

#include "inward/generation/planet/globe.hpp"

namespace inward::generation {

/// The place is from 0 to 1 within the planet's block, in its own axes.
Coordinates coordinates_within(const content::Landscape& planet, Vec3 place);
/// The landscape's x and z of a place at the height `y`. An Error if a flat planet ends short of
/// it.
glm::ivec2 column_at(const content::Landscape& planet, Coordinates coordinates, int y);

}  // namespace inward::generation
