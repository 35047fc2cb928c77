#pragma once

#include "camera.hpp"
#include "shaders.hpp"

namespace inward::render {

/// Puts a finished picture into the framebuffer that is bound.
class ShowPass {
public:
    explicit ShowPass(const Shaders& shaders)
        : stretch_(shaders.build("stretch", "stretch")),
          outline_(shaders.build("outline", "outline")) {}

    void stretch(const gl::Image& picture, Size window) const {
        glViewport(0, 0, window.width, window.height);
        stretch_.use().set("picture", picture);
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    }

    /// In the window's own pixels, so it is sharp at any render scale. `developed` says what hides
    /// it.
    void outline(const Box& box, const Camera& camera, const gl::Image& developed,
                 Size window) const {
        constexpr int vertices = 12 * 6;
        const double pixels = std::max(1.0, window.height / 720.0);
        outline_.use()
            .set("low", glm::vec3(box.low))
            .set("high", glm::vec3(box.high))
            .set("to_clip", glm::mat3(camera.to_clip()))
            .set("half_width", static_cast<float>(pixels * camera.resized(window).pixel_slope()))
            .set("developed", developed)
            .set("window", glm::vec2(window.width, window.height));
        glEnable(GL_BLEND);
        glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
        glDrawArrays(GL_TRIANGLES, 0, vertices);
        glDisable(GL_BLEND);
    }

private:
    gl::Program stretch_;
    gl::Program outline_;
};

}  // namespace inward::render
