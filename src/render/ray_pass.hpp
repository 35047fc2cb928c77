#pragma once

#include "figure_pass.hpp"
#include "lighting.hpp"
#include "quad_pass.hpp"

namespace inward::render {

/// Sends a ray through each pixel of a scene.
class RayPass {
public:
    RayPass(const tree::Faces& faces, const Shaders& shaders);

    /// The scene must outlive the tracing. Its detail suits pixels of `pixel_slope`, which may be
    /// smaller than the camera's. Unless it is to `wait`, chunks that are not uploaded stay closed.
    void prepare(const Scene& scene, const Camera& camera, double pixel_slope, bool wait);
    /// Into `targets.traced`, where it takes a `share` of what is there.
    void trace(const FrameTargets& targets, const Pass& pass, float share = 1) const;

    /// Draws a pixel with each program that the scene's quality may need. A driver compiles at the
    /// first draw, which would otherwise be a hitch in the first dive.
    void warm_up(const FrameTargets& targets);

    ChunkTable& chunks() { return chunks_; }
    const FigurePass& figures() const { return figures_; }
    std::size_t quad_count() const { return quads_.quad_count(); }

private:
    struct Programs {
        Programs(const Shaders& shaders, const std::string& options);

        gl::Program coarse;
        gl::Program fine;
        gl::Program photo;
    };

    void run(const Programs& programs, const FrameTargets& targets, const Camera& camera,
             const Pass& pass) const;
    void set_lighting(gl::Uniforms& uniforms) const;

    ChunkTable chunks_;
    QuadPass quads_;
    FigurePass figures_;
    /// Software OpenGL pays even for code that no ray runs.
    Programs plain_;
    Programs with_reliefs_;
    gl::Image noise_;

    const Scene* scene_ = nullptr;
    std::optional<Lighting> lighting_;
    std::optional<Camera> camera_;
    double pixel_slope_ = 0;
    bool has_planes_ = false;
};

}  // namespace inward::render
