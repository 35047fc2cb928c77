#pragma once

#include "camera.hpp"
#include "frame_targets.hpp"
#include "shaders.hpp"

namespace inward::render {

/// For res/shaders/show.glsl.
void set_outline(gl::Uniforms& uniforms, const Scene& scene);

/// Turns traced light into the picture that is shown.
class ResolvePass {
public:
    explicit ResolvePass(const Shaders& shaders);

    void resolve(const FrameTargets& targets, const Scene& scene, const Camera& camera) const;
    /// The same, blended with where each point was in the frames before.
    void resolve_with_history(const FrameTargets& targets, const Scene& scene,
                              const Camera& camera);
    /// Must be called when the targets are replaced.
    void forget() { histories_.clear(); }

private:
    struct History {
        gl::Image image;
        gl::Target target;
    };

    gl::Program plain_;
    gl::Program smooth_;
    /// The first holds the last frame, and the second is written next.
    std::vector<History> histories_;
    glm::dmat3 last_rays_{1};
    /// Those that held the eye.
    tree::ShownChunks last_chunks_;
};

}  // namespace inward::render
