#include "inward/render/gl.hpp"

#include <array>

#include <glm/gtc/type_ptr.hpp>

#include "inward/core/error.hpp"

namespace inward::render::gl {
namespace {

using Log = std::array<char, 4096>;

void attach(GLuint program, GLenum stage, const Program::Source& source) {
    const GLuint shader = glCreateShader(stage);
    const char* const text = source.text.c_str();
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);  // It lasts as long as the program does.
    GLint compiled = 0;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled != 0) return;
    Log log{};
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    fail("res/shaders/", source.file, ": ", log.data());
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
        case Kind::vertex_array:
            glGenVertexArrays(1, &id_);
            break;
        case Kind::program:
            id_ = glCreateProgram();
            break;
        case Kind::query:
            glGenQueries(1, &id_);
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
        case Kind::vertex_array:
            glDeleteVertexArrays(1, &id_);
            break;
        case Kind::program:
            // One that is in use would linger, and the interface would try to restore it once it
            // had gone.
            glUseProgram(0);
            glDeleteProgram(id_);
            break;
        case Kind::query:
            glDeleteQueries(1, &id_);
            break;
    }
}

void Program::link() const {
    Object program(Kind::program);
    attach(program.id(), GL_VERTEX_SHADER, vertex_);
    attach(program.id(), GL_FRAGMENT_SHADER, fragment_);
    glLinkProgram(program.id());
    GLint linked = 0;
    glGetProgramiv(program.id(), GL_LINK_STATUS, &linked);
    if (linked == 0) {
        Log log{};
        glGetProgramInfoLog(program.id(), log.size(), nullptr, log.data());
        fail("res/shaders/", fragment_.file, ": ", log.data());
    }
    program_ = std::move(program);
}

Uniforms Program::use() const {
    if (!program_) link();
    const GLuint id = program_.value().id();
    glUseProgram(id);
    return Uniforms(id);
}

Uniforms& Uniforms::set(const char* name, int value) {
    glUniform1i(at(name), value);
    return *this;
}

Uniforms& Uniforms::set(const char* name, float value) {
    glUniform1f(at(name), value);
    return *this;
}

Uniforms& Uniforms::set(const char* name, glm::vec2 value) {
    glUniform2fv(at(name), 1, glm::value_ptr(value));
    return *this;
}

Uniforms& Uniforms::set(const char* name, glm::vec4 value) {
    glUniform4fv(at(name), 1, glm::value_ptr(value));
    return *this;
}

Uniforms& Uniforms::set(const char* name, glm::vec3 value) {
    glUniform3fv(at(name), 1, glm::value_ptr(value));
    return *this;
}

Uniforms& Uniforms::set(const char* name, const glm::mat3& value) {
    glUniformMatrix3fv(at(name), 1, GL_FALSE, glm::value_ptr(value));
    return *this;
}

Uniforms& Uniforms::set(const char* name, const Texture& texture) {
    glActiveTexture(GL_TEXTURE0 + next_unit_);
    texture.bind();
    return set(name, next_unit_++);
}

bool Stopwatch::start() {
    if (running_) {
        GLint over = 0;
        glGetQueryObjectiv(end_.id(), GL_QUERY_RESULT_AVAILABLE, &over);
        if (over == 0) return false;
        GLuint64 began = 0;
        GLuint64 ended = 0;
        glGetQueryObjectui64v(begin_.id(), GL_QUERY_RESULT, &began);
        glGetQueryObjectui64v(end_.id(), GL_QUERY_RESULT, &ended);
        seconds_ = 1e-9 * static_cast<double>(ended - began);
    }
    glQueryCounter(begin_.id(), GL_TIMESTAMP);
    return true;
}

void check(std::string_view doing) {
    const GLenum error = glGetError();
    if (error == GL_OUT_OF_MEMORY)
        fail("the graphics card ran out of memory while ", doing, "; try a lower quality");
    if (error != GL_NO_ERROR) fail("OpenGL gave error 0x", std::hex, error, " while ", doing);
}

int limit(GLenum name) {
    GLint most = 0;
    glGetIntegerv(name, &most);
    return most;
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
    // GLEW asks a core context a question that it no longer answers.
    glGetError();
}

bool has_extension(std::string_view name) {
    GLint count = 0;
    glGetIntegerv(GL_NUM_EXTENSIONS, &count);
    for (int index = 0; index < count; ++index) {
        if (concat(glGetStringi(GL_EXTENSIONS, index)) == name) return true;
    }
    return false;
}

std::string renderer_name() {
    return concat(glGetString(GL_RENDERER));
}

bool is_software() {
    const std::string name = renderer_name();
    return name.starts_with("llvmpipe") || name.starts_with("softpipe");
}

}  // namespace inward::render::gl
