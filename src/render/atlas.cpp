#include "inward/render/atlas.hpp"

#include <glm/exponential.hpp>

namespace inward::render {
namespace {

constexpr int tiles_across = 96;

std::vector<glm::u8vec4> icon_texels(std::span<const tree::FaceTexture> faces, Size size) {
    std::vector<glm::u8vec4> texels(static_cast<std::size_t>(size.width) * size.height);
    for (int tile = 0; tile < std::ssize(faces); ++tile) {
        const int first = (tile % tiles_across + tile / tiles_across * size.width) * chunk_side;
        for (int texel = 0; texel < chunk_side * chunk_side; ++texel) {
            const tree::Swatch swatch = faces[tile][texel].unpack();
            content::Colour colour =
                (swatch.reflected + swatch.emitted) / std::max(swatch.cover, 1e-3F);
            // What glows keeps its hue.
            colour /= std::max({colour.r, colour.g, colour.b, 1.0F});
            texels[first + texel % chunk_side + texel / chunk_side * size.width] =
                glm::sqrt(glm::min(glm::vec4(colour, swatch.cover), 1.0F)) * 255.0F + 0.5F;
        }
    }
    return texels;
}

}  // namespace

Atlas::Atlas(const tree::Faces& faces)
    : tiles_{tiles_across, static_cast<int>(faces.textures().size()) / tiles_across + 1},
      image_(scaled(tiles_, chunk_side), GL_RGBA8, GL_NEAREST,
             icon_texels(faces.textures(), scaled(tiles_, chunk_side)).data()) {}

glm::vec2 Atlas::corner(BlockId type, int face) const {
    const int tile = static_cast<int>(type) * face_count + face;
    return glm::vec2(glm::ivec2(tile % tiles_across, tile / tiles_across)) * tile_size();
}

glm::vec2 Atlas::tile_size() const {
    return 1.0F / glm::vec2(tiles_.width, tiles_.height);
}

}  // namespace inward::render
