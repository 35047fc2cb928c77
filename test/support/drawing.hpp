#pragma once

#include "support/pictures.hpp"
#include "support/playing.hpp"
#include "support/system.hpp"

namespace inward::test {

inline constexpr Size small{320, 180};

/// Holds Mesa to OpenGL 3.3, which it would otherwise exceed.
struct PlainOpenGl {
    PlainOpenGl() {
        set_variable("MESA_GL_VERSION_OVERRIDE", "3.3");
        set_variable("MESA_GLSL_VERSION_OVERRIDE", "330");
    }
};

inline Int3 middle_of(const Picture& picture) {
    return pixel(picture, picture.size.width / 2, picture.size.height / 2);
}

}  // namespace inward::test
