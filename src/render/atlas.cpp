#include "inward/render/atlas.hpp"

#include <glm/exponential.hpp>
#include <glm/ext/vector_uint4_sized.hpp>

#include "inward/render/faces.hpp"

namespace inward {
namespace {

/// From 16 texels a side down to one.
constexpr int mip_levels = 5;

/// The mean of a square of texels, in linear light.
glm::vec4 mean_of(const FaceTexture& face, int column, int row, int side) {
    glm::vec4 sum(0);
    for (int texel = 0; texel < side * side; ++texel) {
        sum += face[column * side + texel % side + chunk_side * (row * side + texel / side)];
    }
    return sum / static_cast<float>(side * side);
}

/// Colours are stored as square roots, which keeps dark ones smooth and is cheap to undo.
void upload_level(std::span<const FaceTexture> faces, int tiles_down, int level) {
    const int side = chunk_side >> level;
    const int width = Atlas::tiles_across * side;
    std::vector<glm::u8vec4> texels(static_cast<std::size_t>(width) * tiles_down * side);
    for (int tile = 0; tile < std::ssize(faces); ++tile) {
        const int first =
            tile % Atlas::tiles_across * side + tile / Atlas::tiles_across * side * width;
        for (int texel = 0; texel < side * side; ++texel) {
            const glm::vec4 mean = mean_of(faces[tile], texel % side, texel / side, 1 << level);
            texels[first + texel % side + texel / side * width] =
                glm::vec4(glm::sqrt(Colour(mean)), mean.a) * 255.0F + 0.5F;
        }
    }
    glTexImage2D(GL_TEXTURE_2D, level, GL_RGBA8, width, tiles_down * side, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, texels.data());
}

void upload(const gl::Object& texture, std::span<const FaceTexture> faces, int tiles_down,
            int levels) {
    glBindTexture(GL_TEXTURE_2D, texture.id());
    for (int level = 0; level < levels; ++level) upload_level(faces, tiles_down, level);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, levels - 1);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST_MIPMAP_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}

}  // namespace

Atlas::Atlas(const Catalog& catalog)
    : tiles_down_(static_cast<int>(catalog.types().size()) * face_count / tiles_across + 1) {
    std::vector<FaceTexture> faces = bake_faces(catalog);
    upload(texture_, faces, tiles_down_, mip_levels);
    for (std::size_t tile = 0; tile < faces.size(); ++tile) {
        const bool opaque = catalog.types()[tile / face_count].opaque();
        for (glm::vec4& texel : faces[tile]) texel.a = opaque ? 1 : std::sqrt(texel.a);
    }
    upload(icons_, faces, tiles_down_, 1);
}

glm::vec2 Atlas::corner(BlockId type, int face) const {
    const int tile = static_cast<int>(type) * face_count + face;
    return glm::vec2(glm::ivec2(tile % tiles_across, tile / tiles_across)) * tile_size();
}

glm::vec2 Atlas::tile_size() const {
    return 1.0F / glm::vec2(tiles_across, tiles_down_);
}

}  // namespace inward
