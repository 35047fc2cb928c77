#include <algorithm>

#include "inward/core/error.hpp"
#include "inward/core/platform.hpp"
#include "inward/render/gl.hpp"

namespace inward::render::gl {

void Texture::set_filter(GLint filter, GLint wrap) const {
    bind();
    for (const GLenum name : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
        glTexParameteri(target_, name, filter);
    for (const GLenum name : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R})
        glTexParameteri(target_, name, wrap);
}

void Table::reserve(std::size_t bytes) {
    if (bytes <= capacity_) return;
    // Under software OpenGL it comes fresh from the system, on top of what the heap holds idle.
    if (is_software()) platform::return_free_memory();
    Object larger(Kind::buffer);
    glBindBuffer(GL_COPY_WRITE_BUFFER, larger.id());
    glBufferData(GL_COPY_WRITE_BUFFER, static_cast<GLsizeiptr>(bytes), nullptr, GL_DYNAMIC_DRAW);
    check("making room for chunks");
    if (capacity_ > 0) {
        glBindBuffer(GL_COPY_READ_BUFFER, buffer_.id());
        glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, 0, 0,
                            static_cast<GLsizeiptr>(capacity_));
    }
    buffer_ = std::move(larger);
    capacity_ = bytes;
    bind();
    glTexBuffer(GL_TEXTURE_BUFFER, format_, buffer_.id());
}

void Table::write_bytes(std::size_t at, std::span<const std::byte> bytes) {
    if (bytes.empty()) return;
    if (at + bytes.size() > capacity_)
        reserve(std::max(at + bytes.size(), capacity_ + capacity_ / 2));
    glBindBuffer(GL_COPY_WRITE_BUFFER, buffer_.id());
    glBufferSubData(GL_COPY_WRITE_BUFFER, static_cast<GLintptr>(at), std::ssize(bytes),
                    bytes.data());
}

Image::Image(Size size, GLint format, GLint filter, const void* bytes, GLint wrap)
    : Texture(GL_TEXTURE_2D) {
    if (const int most = limit(GL_MAX_TEXTURE_SIZE); std::max(size.width, size.height) > most)
        fail("the graphics driver cannot draw a picture of ", size.width, "x", size.height,
             ", only of ", most, " a side");
    set_filter(filter, wrap);
    const GLenum channels = format == GL_R32UI                ? GL_RED_INTEGER
                            : format == GL_DEPTH_COMPONENT32F ? GL_DEPTH_COMPONENT
                            : format == window_format         ? GL_BGRA
                                                              : GL_RGBA;
    glTexImage2D(GL_TEXTURE_2D, 0, format, size.width, size.height, 0, channels, GL_UNSIGNED_BYTE,
                 bytes);
}

Volume::Volume(glm::ivec3 size) : Texture(GL_TEXTURE_3D), size_(size) {
    set_filter(GL_LINEAR);
    glTexImage3D(GL_TEXTURE_3D, 0, GL_RGBA8, size.x, size.y, size.z, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 nullptr);
    check("making room for chunks");
}

void Volume::write(glm::ivec3 first, glm::ivec3 size, const void* bytes) const {
    bind();
    glTexSubImage3D(GL_TEXTURE_3D, 0, first.x, first.y, first.z, size.x, size.y, size.z, GL_RGBA,
                    GL_UNSIGNED_BYTE, bytes);
}

void Volume::deepen(int depth) {
    const Volume old = std::exchange(*this, Volume({size_.x, size_.y, depth}));
    const Object reader(Kind::framebuffer);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, reader.id());
    for (int layer = 0; layer < old.size_.z; ++layer) {
        glFramebufferTextureLayer(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, old.id(), 0, layer);
        glCopyTexSubImage3D(GL_TEXTURE_3D, 0, 0, 0, layer, 0, 0, size_.x, size_.y);
    }
}

Target::Target(Size size, const Image& colour, const Image* depth) : size_(size) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
    glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, colour.id(), 0);
    if (depth != nullptr) glFramebufferTexture(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, depth->id(), 0);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
        fail("the graphics driver cannot draw a picture of ", size.width, "x", size.height);
}

void Target::bind() const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
    glViewport(0, 0, size_.width, size_.height);
}

glm::vec4 Target::read(glm::ivec2 pixel) const {
    glm::vec4 value(0);
    bind();
    glReadPixels(pixel.x, pixel.y, 1, 1, GL_RGBA, GL_FLOAT, &value);
    return value;
}

Picture Target::read() const {
    Picture picture(size_);
    bind();
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, size_.width, size_.height, GL_RGB, GL_UNSIGNED_BYTE, picture.pixels.data());
    for (int y = 0; y < size_.height / 2; ++y)
        std::ranges::swap_ranges(picture.row(y), picture.row(size_.height - 1 - y));
    return picture;
}

}  // namespace inward::render::gl
