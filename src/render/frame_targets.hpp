#pragma once

#include "inward/render/gl.hpp"

namespace inward::render {

/// The images that one picture passes through, in order.
struct FrameTargets {
    explicit FrameTargets(Size pixels) : size(pixels) {}

    Size size;

    gl::Image first_planes{size, GL_R32UI};
    gl::Image depth{size, GL_DEPTH_COMPONENT32F};
    gl::Target for_quads{size, {&first_planes}, &depth};

    gl::Image traced{size, GL_RGBA16F};
    gl::Target for_rays{size, {&traced}};

    gl::Image shown{size, GL_RGBA8};
    gl::Target for_showing{size, {&shown}};
};

}  // namespace inward::render
