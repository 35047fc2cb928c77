// OpenGL objects behind RAII. A context must be current for as long as any of them lives.
#pragma once

#include <GL/glew.h>

#include <string>
#include <string_view>
#include <utility>

namespace inward::gl {

enum class Kind { buffer, texture, framebuffer, renderbuffer, vertex_array, program };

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

class Program {
public:
    /// `name` is for messages.
    Program(std::string_view name, const std::string& vertex, const std::string& fragment);

    void use() const { glUseProgram(program_.id()); }
    GLint uniform(const char* name) const { return glGetUniformLocation(program_.id(), name); }

private:
    Object program_{Kind::program};
};

/// A buffer that shaders read as a texture.
struct Table {
    void bind(GLenum format, int unit) const;

    Object buffer{Kind::buffer};
    Object texture{Kind::texture};
};

/// Loads OpenGL's functions for the current context, which must offer version 3.3.
void load_functions();

/// Whether the processor draws in place of a graphics card.
bool is_software();
std::string renderer_name();

}  // namespace inward::gl
