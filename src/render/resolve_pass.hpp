#pragma once

#include "camera.hpp"
#include "shaders.hpp"

namespace inward::render {

/// Blends a frame's rays with where each point was in the frames before. That is temporal
/// anti-aliasing, and upscaling if the rays are fewer than the pixels.
class ResolvePass {
public:
    explicit ResolvePass(const Shaders& shaders);

    /// The rays of `developed` went `offset` of their own pixels from the centres. `figures` has
    /// the nearest in each, and is null if none shows.
    void resolve(const gl::Canvas& developed, const gl::Image* figures, glm::dvec2 offset,
                 const Scene& scene, const Camera& camera);
    /// Null before the first frame.
    const gl::Canvas* shown() const { return histories_.empty() ? nullptr : histories_.data(); }
    /// The next frame has nothing to do with the last.
    void forget() { last_chunks_.clear(); }

private:
    gl::Program coarse_;
    gl::Program fine_;
    /// The first holds the last frame, and the second is written next.
    std::vector<gl::Canvas> histories_;
    bool is_fine_ = false;
    glm::dmat3 last_rays_{1};
    /// Those that held the eye.
    tree::ShownChunks last_chunks_;
};

}  // namespace inward::render
