#include "target.hpp"

#include <algorithm>

#include "inward/core/error.hpp"

namespace inward {

Target::Target(Size size, int samples) : size_(size) {
    GLint most_samples = 0;
    glGetIntegerv(GL_MAX_SAMPLES, &most_samples);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
    const auto attach = [&](const gl::Object& storage, GLenum format, GLenum role) {
        glBindRenderbuffer(GL_RENDERBUFFER, storage.id());
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, std::min(samples, most_samples), format,
                                         size.width, size.height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, role, GL_RENDERBUFFER, storage.id());
    };
    attach(colour_, GL_RGBA8, GL_COLOR_ATTACHMENT0);
    attach(depth_, GL_DEPTH_COMPONENT32F, GL_DEPTH_ATTACHMENT);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        fail("the graphics driver cannot draw a picture of ", size.width, "x", size.height);
    }
}

void Target::bind() const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
    glViewport(0, 0, size_.width, size_.height);
}

void Target::copy_to(GLuint framebuffer) const {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.id());
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    glBlitFramebuffer(0, 0, size_.width, size_.height, 0, 0, size_.width, size_.height,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
}

Picture read_picture(const Target& target) {
    const Size size = target.size();
    const std::ptrdiff_t row_bytes = std::ptrdiff_t{3} * size.width;
    Picture picture{size, std::vector<std::uint8_t>(row_bytes * size.height)};
    target.bind();
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, size.width, size.height, GL_RGB, GL_UNSIGNED_BYTE, picture.pixels.data());
    const auto row = [&](int y) { return picture.pixels.begin() + y * row_bytes; };
    for (int y = 0; y < size.height / 2; ++y)
        std::swap_ranges(row(y), row(y + 1), row(size.height - 1 - y));
    return picture;
}

}  // namespace inward
