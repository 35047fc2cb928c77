// A closed block's faces are baked from what is inside it, so packs need no art.
#pragma once

#include <array>
#include <vector>

#include <glm/vec4.hpp>

#include "inward/content/catalog.hpp"

namespace inward {

/// A texel for each cell, at index column + 16 * row, along the face's width and height axes. The
/// colour is linear. The fourth value is the glow of an opaque block, or the opacity of another.
using FaceTexture = std::array<glm::vec4, static_cast<std::size_t>(chunk_side) * chunk_side>;

/// Six faces for each of the catalog's types, in order.
std::vector<FaceTexture> bake_faces(const Catalog& catalog);

}  // namespace inward
