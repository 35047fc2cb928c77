// A look is baked in its block's own axes, and then turned, so the shaders know of only one way up.
#pragma once

#include "inward/tree/bricks/looks.hpp"

namespace inward::tree {

Brick::Contents turned(const Brick::Contents& contents, Orientation turn);
Octaves turned(const Octaves& octaves, Orientation turn);
CubeTexture turned_faces(const Faces& faces, Cell cell, Orientation turn);
/// A bit for each face.
std::uint8_t turned_face_bits(unsigned faces, Orientation turn);

}  // namespace inward::tree
