#include "inward/generation/planet/coordinates.hpp"

#include "inward/core/error.hpp"
#include "inward/generation/terrain/planets.hpp"

namespace inward::generation {

Coordinates coordinates_within(const content::Landscape& planet, Vec3 place) {
    if (planet.globe() != nullptr) return Globe::coordinates_of(place - 0.5);
    const Latitudes span = latitudes_of(planet.planet.value());
    return {span.north + (span.south - span.north) * place.z, 360 * (place.x - 0.5)};
}

glm::ivec2 column_at(const content::Landscape& planet, Coordinates coordinates, int y) {
    if (planet.globe() != nullptr) return Globe(*planet.globe()).column_at(coordinates, y);
    const Latitudes span = latitudes_of(planet.planet.value());
    const double south = span.north == span.south
                             ? 0.5
                             : (span.north - coordinates.latitude) / (span.north - span.south);
    if (south < 0 || south > 1)
        fail("this planet is flat, and runs only from latitude ", span.south, " to ", span.north);
    const Int3 block = cell_at(Vec3(coordinates.longitude / 360, 0, south - 0.5) *
                               static_cast<double>(planet.width()));
    return glm::clamp(glm::ivec2(block.x, block.z), -planet.width() / 2, planet.width() / 2 - 1);
}

}  // namespace inward::generation
