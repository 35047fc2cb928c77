#pragma once

#include "frame_targets.hpp"
#include "quad_pass.hpp"

namespace inward::render {

/// Sends a ray through each pixel of a scene.
class RayPass {
public:
    RayPass(const tree::Faces& faces, const Shaders& shaders);

    /// The scene must outlive the tracing.
    void prepare(const Scene& scene, const Camera& camera);
    /// Into `targets.traced`, where it takes a `share` of what is there. The rays go `offset`
    /// pixels from their centres, and `phase` turns the dither.
    void trace(const FrameTargets& targets, const tree::Quality& quality, glm::dvec2 offset,
               float phase, float share);
    /// One coarse ray through the centre of each pixel, straight into `targets.shown`.
    void trace_and_show(const FrameTargets& targets, const tree::Quality& quality);

    std::size_t quad_count() const { return quads_.quad_count(); }
    std::size_t chunk_count() const { return chunks_.entries().size(); }

private:
    struct Programs {
        Programs(const Shaders& shaders, const std::string& options);

        gl::Program fine;
        gl::Program coarse;
        gl::Program coarse_and_shown;
    };

    const Programs& programs() const;
    void find_planes(const FrameTargets& targets, const Camera& camera) const;
    gl::Uniforms use(const gl::Program& program, const FrameTargets& targets, const Camera& camera,
                     const tree::Quality& quality) const;

    ChunkTable chunks_;
    QuadPass quads_;
    /// Software OpenGL pays even for code that no ray runs.
    Programs plain_;
    Programs with_reliefs_;

    const Scene* scene_ = nullptr;
    std::optional<Camera> camera_;
    bool has_planes_ = false;
};

}  // namespace inward::render
