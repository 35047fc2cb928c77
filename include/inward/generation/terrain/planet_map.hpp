#pragma once

#include "inward/generation/planet/coordinates.hpp"
#include "inward/generation/terrain/terrain.hpp"

namespace inward::generation {

/// A whole planet as one picture, north up. A globe's has even rows and columns of degrees.
struct PlanetMap {
    /// It waits for the planet's simulation.
    PlanetMap(Terrain& terrain, const Realm& realm);

    /// Between coordinates and a place in the picture, from 0 to 1 each way.
    glm::dvec2 place_of(Coordinates coordinates) const {
        return {0.5 + coordinates.longitude / 360,
                (north - coordinates.latitude) / (north - south)};
    }
    Coordinates coordinates_at(glm::dvec2 place) const {
        return {north + (south - north) * place.y, 360 * (place.x - 0.5)};
    }

    /// The latitudes of its upper and lower edges.
    double north = 90;
    double south = -90;
    content::Image image;
};

}  // namespace inward::generation
