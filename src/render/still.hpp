#pragma once

#include "ray_pass.hpp"

namespace inward::render {

/// A picture of a scene at rest, as the mean of many passes.
struct Still {
    Still(Size size, GLint format) : targets(size, format) {
        targets.traced.target.bind();
        glClear(GL_COLOR_BUFFER_BIT);
    }

    void add_rows(const RayPass& ray_pass, int count) {
        const int before = rows / targets.size.height;
        const int first = rows % targets.size.height;
        count = std::min(count, targets.size.height - first);
        glEnable(GL_SCISSOR_TEST);
        glScissor(0, first, targets.size.width, count);
        ray_pass.trace(targets, Pass::nth(before), 1 / static_cast<float>(before + 1));
        glDisable(GL_SCISSOR_TEST);
        rows += count;
    }

    FrameTargets targets;
    /// Of all passes together.
    int rows = 0;
};

}  // namespace inward::render
