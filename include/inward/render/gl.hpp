// OpenGL objects behind RAII. A context must be current for as long as any of them lives.
#pragma once

#include <GL/glew.h>

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include <glm/mat3x3.hpp>
#include <glm/vec4.hpp>

#include "inward/render/picture.hpp"

namespace inward::render::gl {

enum class Kind { buffer, texture, framebuffer, vertex_array, program, query };

class Object {
public:
    explicit Object(Kind kind);
    Object(Object&& other) noexcept : kind_(other.kind_), id_(std::exchange(other.id_, 0)) {}
    Object& operator=(Object&& other) noexcept {
        std::swap(kind_, other.kind_);
        std::swap(id_, other.id_);
        return *this;
    }
    ~Object();

    GLuint id() const { return id_; }

private:
    Kind kind_;
    GLuint id_ = 0;
};

class Texture {
public:
    explicit Texture(GLenum target) : target_(target) {}

    GLuint id() const { return texture_.id(); }
    void bind() const { glBindTexture(target_, id()); }

protected:
    void set_filter(GLint filter, GLint wrap = GL_CLAMP_TO_EDGE) const;

private:
    GLenum target_;
    Object texture_{Kind::texture};
};

/// A buffer that shaders read as a texture.
class Table : public Texture {
public:
    explicit Table(GLenum format) : Texture(GL_TEXTURE_BUFFER), format_(format) {}

    /// It keeps what it holds, even after an Error.
    void reserve(std::size_t bytes);
    /// `at` counts in the span's items.
    template <class Item, std::size_t Count>
    void write(std::size_t at, std::span<Item, Count> items) {
        write_bytes(at * sizeof(Item), std::as_bytes(items));
    }

private:
    void write_bytes(std::size_t at, std::span<const std::byte> bytes);

    GLenum format_;
    Object buffer_{Kind::buffer};
    std::size_t capacity_ = 0;
};

/// Bytes in the order that the driver likes for a window. Software OpenGL stretches those fastest.
inline constexpr GLint window_format = GL_RGBA;

class Image : public Texture {
public:
    /// `format` is GL_R32UI, GL_DEPTH_COMPONENT32F or one with four channels.
    Image(Size size, GLint format, GLint filter = GL_NEAREST, const void* bytes = nullptr,
          GLint wrap = GL_CLAMP_TO_EDGE);
};

/// Four bytes a texel, read smoothly.
class Volume : public Texture {
public:
    explicit Volume(glm::ivec3 size);
    void write(glm::ivec3 first, glm::ivec3 size, const void* bytes) const;
    /// It keeps what it holds, by a copy on the card.
    void deepen(int depth);

private:
    glm::ivec3 size_;
};

/// Where drawing goes.
class Target {
public:
    Target(Size size, const Image& colour, const Image* depth = nullptr);

    GLuint id() const { return framebuffer_.id(); }
    void bind() const;
    Picture read() const;
    glm::vec4 read(glm::ivec2 pixel) const;

private:
    Size size_;
    Object framebuffer_{Kind::framebuffer};
};

/// The inputs of the program in use.
class Uniforms {
public:
    explicit Uniforms(GLuint program) : program_(program) {}

    Uniforms& set(const char* name, int value);
    Uniforms& set(const char* name, float value);
    Uniforms& set(const char* name, glm::vec2 value);
    Uniforms& set(const char* name, glm::vec3 value);
    Uniforms& set(const char* name, glm::vec4 value);
    Uniforms& set(const char* name, const glm::mat3& value);
    Uniforms& set(const char* name, const Texture& texture);

private:
    GLint at(const char* name) const { return glGetUniformLocation(program_, name); }

    GLuint program_;
    int next_unit_ = 0;
};

class Program {
public:
    struct Source {
        /// For messages.
        std::string file;
        std::string text;
    };

    Program(Source vertex, Source fragment)
        : vertex_(std::move(vertex)), fragment_(std::move(fragment)) {}

    /// `use` does this if it has not been done.
    void link() const;
    Uniforms use() const;

private:
    Source vertex_;
    Source fragment_;
    mutable std::optional<Object> program_;
};

/// An image, and the means to draw into it.
struct Canvas {
    Canvas(Size pixels, GLint format, GLint filter = GL_NEAREST)
        : size(pixels), image(pixels, format, filter), target(pixels, image) {}

    Size size;
    Image image;
    Target target;
};

/// Times what the card does, without waiting for it.
class Stopwatch {
public:
    template <class Draw>
    void time(Draw&& draw) {
        const bool started = start();
        draw();
        if (started) glQueryCounter(end_.id(), GL_TIMESTAMP);
        running_ = true;
    }
    /// Of the last drawing whose time has come back.
    double seconds() const { return seconds_; }

private:
    bool start();

    Object begin_{Kind::query};
    Object end_{Kind::query};
    bool running_ = false;
    double seconds_ = 0;
};

/// Runs the program in use over all of the target that is bound.
inline void cover_target() {
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

/// An Error if any call has failed since the last check. `doing` is as in "drawing".
void check(std::string_view doing);
/// One of the driver's, such as GL_MAX_TEXTURE_SIZE.
int limit(GLenum name);

/// Loads OpenGL's functions for the current context, which must offer version 3.3.
void load_functions();

bool has_extension(std::string_view name);
/// Whether the processor draws in place of a graphics card.
bool is_software();
std::string renderer_name();

}  // namespace inward::render::gl
