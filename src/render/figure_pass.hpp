#pragma once

#include "camera.hpp"
#include "frame_targets.hpp"
#include "shaders.hpp"

namespace inward::render {

/// Rasterises a scene's figures, from the eye and from the sun. A ray then ends at the figure in
/// its pixel, which is lit as any block is, and a ray to the sun looks into the shadow map.
class FigurePass {
public:
    explicit FigurePass(const Shaders& shaders);

    /// `key` is the way to the sun or the moon.
    void prepare(std::span<const Figure> figures, const Camera& camera, glm::vec3 key);
    void draw(const FrameTargets& targets, const Camera& camera) const;
    /// Null if none is in view.
    const gl::Image* nearest(const FrameTargets& targets) const;
    void bind(gl::Uniforms& uniforms, const FrameTargets& targets) const;
    /// So that no program is first compiled when a creature comes into view.
    void warm_up(const FrameTargets& targets);

private:
    struct Row {
        glm::vec4 centre_and_cell;
        /// Beside the half sides: the colour's bytes as one number, the glow, and nothing.
        std::array<glm::vec4, 3> sides;
    };

    void draw_shadows() const;
    void draw_boxes(const gl::Program& program, const glm::mat3& view, int first, int count) const;

    gl::Program from_eye_;
    gl::Program from_sun_;
    gl::Table table_{GL_RGBA32F};
    gl::Image shadow_colours_;
    gl::Image shadow_heights_;
    gl::Target shadow_target_;

    /// Those that only cast a shadow, then those that are seen too, then those that are only seen.
    std::array<std::vector<const Figure*>, 3> sorts_;
    std::vector<Row> rows_;
    int first_seen_ = 0;
    int casting_ = 0;
    glm::mat3 to_sun_{1};
};

}  // namespace inward::render
