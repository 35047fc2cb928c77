#pragma once

#include "inward/render/gl.hpp"

namespace inward::render {

/// The images that a picture's rays start from and end in.
struct FrameTargets {
    /// A sum of many passes needs GL_RGBA32F.
    explicit FrameTargets(Size pixels, GLint format = GL_RGBA16F)
        : size(pixels), traced(pixels, format, GL_LINEAR) {}

    Size size;
    gl::Image first_planes{size, GL_R32UI};
    gl::Image depth{size, GL_DEPTH_COMPONENT32F};
    gl::Target for_quads{size, first_planes, &depth};
    /// The nearest figure in each pixel, as res/shaders/figures.frag writes it. It is made when
    /// there first is one.
    struct Figures {
        gl::Image nearest;
        gl::Target target;
    };
    mutable std::optional<Figures> figures;
    /// Linear light, and ranges.
    gl::Canvas traced;
};

}  // namespace inward::render
