#include "inward/render/gl.hpp"

#include <array>

#include "inward/core/error.hpp"

namespace inward::gl {
namespace {

using Log = std::array<char, 4096>;

void attach(GLuint program, GLenum stage, const std::string& source, std::string_view name) {
    const GLuint shader = glCreateShader(stage);
    const char* const text = source.c_str();
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);  // It lasts as long as the program does.
    GLint compiled = 0;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled != 0) return;
    Log log{};
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    fail("res/shaders/", name, stage == GL_VERTEX_SHADER ? ".vert: " : ".frag: ", log.data());
}

}  // namespace

Object::Object(Kind kind) : kind_(kind) {
    switch (kind) {
        case Kind::buffer:
            glGenBuffers(1, &id_);
            break;
        case Kind::texture:
            glGenTextures(1, &id_);
            break;
        case Kind::framebuffer:
            glGenFramebuffers(1, &id_);
            break;
        case Kind::renderbuffer:
            glGenRenderbuffers(1, &id_);
            break;
        case Kind::vertex_array:
            glGenVertexArrays(1, &id_);
            break;
        case Kind::program:
            id_ = glCreateProgram();
            break;
    }
}

Object::~Object() {
    switch (kind_) {
        case Kind::buffer:
            glDeleteBuffers(1, &id_);
            break;
        case Kind::texture:
            glDeleteTextures(1, &id_);
            break;
        case Kind::framebuffer:
            glDeleteFramebuffers(1, &id_);
            break;
        case Kind::renderbuffer:
            glDeleteRenderbuffers(1, &id_);
            break;
        case Kind::vertex_array:
            glDeleteVertexArrays(1, &id_);
            break;
        case Kind::program:
            glDeleteProgram(id_);
            break;
    }
}

Program::Program(std::string_view name, const std::string& vertex, const std::string& fragment) {
    attach(program_.id(), GL_VERTEX_SHADER, vertex, name);
    attach(program_.id(), GL_FRAGMENT_SHADER, fragment, name);
    glLinkProgram(program_.id());
    GLint linked = 0;
    glGetProgramiv(program_.id(), GL_LINK_STATUS, &linked);
    if (linked != 0) return;
    Log log{};
    glGetProgramInfoLog(program_.id(), log.size(), nullptr, log.data());
    fail("res/shaders/", name, ": ", log.data());
}

void Table::bind(GLenum format, int unit) const {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_BUFFER, texture.id());
    glTexBuffer(GL_TEXTURE_BUFFER, format, buffer.id());
}

void load_functions() {
    glewExperimental = GL_TRUE;
    // Under EGL, GLEW loads everything and then complains that there is no X display.
    const GLenum status = glewInit();
    if (status != GLEW_OK && status != GLEW_ERROR_NO_GLX_DISPLAY) {
        fail("cannot load OpenGL: ", glewGetErrorString(status));
    }
    GLint major = 0;
    GLint minor = 0;
    glGetIntegerv(GL_MAJOR_VERSION, &major);
    glGetIntegerv(GL_MINOR_VERSION, &minor);
    if (std::pair(major, minor) < std::pair(3, 3)) {
        fail("Inward needs OpenGL 3.3, and this driver offers ", glGetString(GL_VERSION));
    }
}

std::string renderer_name() {
    return concat(glGetString(GL_RENDERER));
}

bool is_software() {
    const std::string name = renderer_name();
    return name.starts_with("llvmpipe") || name.starts_with("softpipe");
}

}  // namespace inward::gl
