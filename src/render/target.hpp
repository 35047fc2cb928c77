#pragma once

#include "inward/render/gl.hpp"
#include "inward/render/picture.hpp"

namespace inward {

/// Somewhere to draw, with floating-point depth, which a window's own buffer does not have.
class Target {
public:
    /// No samples means no anti-aliasing.
    Target(Size size, int samples);

    Size size() const { return size_; }
    void bind() const;
    /// Into the framebuffer with that name; 0 is the window's.
    void copy_to(GLuint framebuffer) const;
    GLuint framebuffer() const { return framebuffer_.id(); }

private:
    Size size_;
    gl::Object framebuffer_{gl::Kind::framebuffer};
    gl::Object colour_{gl::Kind::renderbuffer};
    gl::Object depth_{gl::Kind::renderbuffer};
};

/// A target's pixels. It must have no samples.
Picture read_picture(const Target& target);

}  // namespace inward
