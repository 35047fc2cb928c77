#pragma once

#include <glm/vec2.hpp>

#include "inward/content/catalog.hpp"
#include "inward/render/gl.hpp"

namespace inward {

/// Every type's baked faces, as tiles of one texture. An array texture would hold too few.
class Atlas {
public:
    static constexpr int tiles_across = 96;

    explicit Atlas(const Catalog& catalog);

    /// For shaders, with each texel's glow or opacity.
    GLuint texture() const { return texture_.id(); }
    /// For icons, with each texel's opacity.
    GLuint icon_texture() const { return icons_.id(); }

    /// A tile's low corner and size, in texture coordinates.
    glm::vec2 corner(BlockId type, int face) const;
    glm::vec2 tile_size() const;

private:
    gl::Object texture_{gl::Kind::texture};
    gl::Object icons_{gl::Kind::texture};
    int tiles_down_;
};

}  // namespace inward
