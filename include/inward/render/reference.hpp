// The picture that the renderer is tested against. A ray caster on the processor opens real blocks
// until they are a pixel wide, with four rays a pixel. It knows nothing of the active tree, of
// samples or of octaves.
#pragma once

#include "inward/render/picture.hpp"
#include "inward/render/scene.hpp"

namespace inward::render {

/// What the player sees. It needs no OpenGL.
Picture reference_picture(game::Game& game, Size size, int threads);

}  // namespace inward::render
