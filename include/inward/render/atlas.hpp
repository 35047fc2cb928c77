#pragma once

#include <glm/vec2.hpp>

#include "inward/render/gl.hpp"
#include "inward/tree/bricks/faces.hpp"

namespace inward::render {

/// Every type's faces as tiles of one texture, for icons.
class Atlas {
public:
    explicit Atlas(const tree::Faces& faces);

    GLuint icon_texture() const { return image_.id(); }

    /// A tile's low corner and size, in texture coordinates.
    glm::vec2 corner(BlockId type, int face) const;
    glm::vec2 tile_size() const;

private:
    Size tiles_;
    gl::Image image_;
};

}  // namespace inward::render
