#include <algorithm>
#include <cmath>

#include "inward/content/catalog.hpp"
#include "inward/core/text.hpp"

namespace inward::content {

Colour colour_from_srgb(std::uint32_t rgb) {
    const auto channel = [&](int shift) {
        return std::pow(static_cast<float>(rgb >> shift & 255) / 255, 2.2F);
    };
    return {channel(16), channel(8), channel(0)};
}

std::optional<Colour> parse_colour(std::string_view text) {
    const bool well_formed = text.size() == 7 && text.starts_with('#');
    const std::optional<std::uint32_t> rgb = well_formed ? parse_hex(text.substr(1)) : std::nullopt;
    return rgb ? std::optional(colour_from_srgb(*rgb)) : std::nullopt;
}

void BlockType::set_textures(FaceTextures faces) {
    textures = std::move(faces);
    Colour sum(0);
    float cover = 0;
    for (const TextureFile& face : textures) {
        const auto share = static_cast<float>(face.texture->cover());
        sum += colour_from_srgb(face.texture->mean().value_or(0)) * share;
        cover += share;
    }
    if (cover > 0) colour = sum / cover;
    rgb = textures[0].texture->mean().value_or(rgb);
    opacity = see_through() ? std::clamp(cover / face_count, 0.01F, 0.99F) : 1;
}

bool BlockType::see_through() const {
    return textured() && std::ranges::any_of(textures, [](const TextureFile& face) {
               return face.texture->cover() < 1;
           });
}

Air BlockType::air_inside() const {
    if (air || !sky) return air.value_or(Air::open);
    if (std::max({sky->r, sky->g, sky->b}) < 0.03F) return Air::space;
    return realm || (sky->b > 0.5F && sky->b > sky->g && sky->g > sky->r) ? Air::open
                                                                          : Air::enclosed;
}

}  // namespace inward::content
