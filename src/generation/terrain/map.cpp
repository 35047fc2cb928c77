#include <algorithm>
#include <cmath>

#include "inward/generation/terrain/terrain.hpp"

namespace inward::generation {
namespace {

content::Colour colour_from_above(Cell cell, const content::Catalog& catalog) {
    const content::BlockType& type = catalog[cell];
    const std::optional<std::uint32_t> top =
        type.textured() ? type.textures[face_towards(1, 1)].texture->mean() : std::nullopt;
    return top ? content::colour_from_srgb(*top) : type.colour * catalog.tint(cell);
}

content::Colour pillar_colour(const Relief::Pillar& pillar, const content::Catalog& catalog) {
    content::Colour colour = pillar.surface == air_cell
                                 ? content::Colour(0)
                                 : colour_from_above(pillar.surface, catalog);
    if (pillar.sea != air_cell) {
        const auto depth = static_cast<float>(pillar.sea_height - pillar.ground_height);
        colour = glm::mix(colour, colour_from_above(pillar.sea, catalog), 1 - 1 / (2 + depth)) *
                 (0.5F + 4 / (8 + depth));
    }
    return glm::mix(colour, colour_from_above(pillar.canopy, catalog), pillar.canopy_share);
}

}  // namespace

content::Image draw_map(Terrain& terrain, const Realm& realm, Int2 centre, int size, int scale) {
    const auto pixels = static_cast<std::size_t>(size) * size;
    content::Image image{size, size, std::vector<content::Texel>(pixels)};
    std::vector<std::int16_t> heights(pixels);
    const Int2 first = Int2(glm::floor(glm::dvec2(centre) / static_cast<double>(scale))) - size / 2;
    const Int2 first_tile = first & -Relief::side;
    for (int top = first_tile.y; top < first.y + size; top += Relief::side) {
        for (int left = first_tile.x; left < first.x + size; left += Relief::side) {
            const std::shared_ptr<const Relief> relief =
                terrain.relief(realm, Int2(left, top) * scale, scale);
            for (int at = 0; at < Relief::side * Relief::side; ++at) {
                const Int2 pixel = Int2(left + at % Relief::side, top + at / Relief::side) - first;
                if (glm::clamp(pixel, 0, size - 1) != pixel) continue;
                const std::size_t index = static_cast<std::size_t>(pixel.y) * size + pixel.x;
                const int height = heights[index] =
                    static_cast<std::int16_t>(relief->pillars[at].top());
                // Lit from the north-west.
                const int rise = (pixel.x > 0 ? height - heights[index - 1] : 0) +
                                 (pixel.y > 0 ? height - heights[index - size] : 0);
                const float slope =
                    static_cast<float>(rise) / std::pow(static_cast<float>(scale), 0.7F);
                const content::Colour lit = pillar_colour(relief->pillars[at], terrain.catalog()) *
                                            (0.95F + 0.6F * slope / (2 + std::abs(slope)));
                const glm::u8vec3 shown(
                    glm::pow(glm::min(lit, 1.0F), content::Colour(1 / 2.2F)) * 255.0F + 0.5F);
                image.texels[index] = {shown.r, shown.g, shown.b, 255};
            }
        }
    }
    return image;
}

}  // namespace inward::generation
