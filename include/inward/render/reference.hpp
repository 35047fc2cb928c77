// The picture that the renderer is tested against. A ray caster on the processor opens real blocks
// until they are a pixel wide, with four rays a pixel, and casts its own shadows and reflections.
// It knows nothing of the active tree, of samples or of octaves. docs/drawing.md lists all that the
// two share.
#pragma once

#include "inward/render/picture.hpp"
#include "inward/render/scene.hpp"

namespace inward::render {

/// It takes the place of a scene, as the reference opens the world's blocks for itself.
struct ReferenceView {
    world::World& world;
    const tree::Faces& faces;
    tree::View view;
    double yaw = 0;
    double pitch = 0;
    glm::dmat3 axes{1};
    double hour = 12;
    double seconds = 0;
};

/// It needs no OpenGL.
Picture reference_picture(const ReferenceView& seen, Size size, int threads);

}  // namespace inward::render
