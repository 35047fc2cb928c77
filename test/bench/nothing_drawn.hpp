#pragma once

#include "inward/render/gl.hpp"

namespace inward::bench {

/// While it lives, OpenGL does every upload, and drops what a card would draw.
class NothingDrawn {
public:
    NothingDrawn() {
        glGenQueries(1, &empty_query_);
        glBeginQuery(GL_SAMPLES_PASSED, empty_query_);
        glEndQuery(GL_SAMPLES_PASSED);
        glBeginConditionalRender(empty_query_, GL_QUERY_WAIT);
    }
    ~NothingDrawn() {
        glEndConditionalRender();
        glDeleteQueries(1, &empty_query_);
    }
    NothingDrawn(const NothingDrawn&) = delete;
    NothingDrawn& operator=(const NothingDrawn&) = delete;

private:
    GLuint empty_query_ = 0;
};

}  // namespace inward::bench
