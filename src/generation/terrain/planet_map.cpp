#include "inward/generation/terrain/planet_map.hpp"

namespace inward::generation {
namespace {

// In pixels.
constexpr int flat_map_side = 512;
constexpr int globe_map_width = 768;
constexpr int side_picture = 2 * Relief::side;

}  // namespace

PlanetMap::PlanetMap(Terrain& terrain, const Realm& realm) {
    const content::Landscape& landscape = realm.landscape;
    if (landscape.globe() == nullptr) {
        const Latitudes span = latitudes_of(landscape.planet.value());
        north = span.north;
        south = span.south;
        image = draw_map(terrain, realm, Int2(0), flat_map_side, landscape.width() / flat_map_side);
        return;
    }
    const Globe globe(*landscape.globe());
    const int scale = 2 * globe.sea() <= 8 * side_picture ? 8 : 16;
    std::array<content::Image, face_count> sides;
    for (int face = 0; face < face_count; ++face)
        sides[face] = draw_map(terrain, realm, {Globe::middle_of(face), 0}, side_picture, scale);

    image = {globe_map_width, globe_map_width / 2, {}};
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const glm::dvec2 place =
                (glm::dvec2(x, y) + 0.5) / glm::dvec2(image.width, image.height);
            const Int2 column = globe.column_at(coordinates_at(place), planet_sea_level);
            const Int2 pixel =
                (Int2(Globe::across(column.x), column.y) + side_picture / 2 * scale) / scale;
            image.texels.push_back(
                sides[Globe::side_at(column.x)].texels[pixel.y * side_picture + pixel.x]);
        }
    }
}

}  // namespace inward::generation
