#include "resolve_pass.hpp"

namespace inward::render {

ResolvePass::ResolvePass(const Shaders& shaders)
    : coarse_(shaders.build("resolve", "resolve")),
      fine_(shaders.build("resolve", "resolve", "FINE")) {}

void ResolvePass::resolve(const gl::Canvas& developed, const gl::Image* figures, glm::dvec2 offset,
                          const Scene& scene, const Camera& camera) {
    const Size size = camera.size;
    if (std::exchange(is_fine_, scene.quality.fine) != scene.quality.fine ||
        (shown() != nullptr && shown()->size != size))
        histories_.clear();
    while (histories_.size() < 2) {
        forget();
        // A fine picture's small steps toward each new frame would be lost in bytes.
        histories_.emplace_back(size, is_fine_ ? GL_RGBA16F : gl::window_format, GL_LINEAR);
    }
    const std::optional<Motion> motion = motion_between(last_chunks_, scene.chunks);
    const Vec3 shift = motion.value_or(Motion()).shift;
    // In body heights. Less is only rounding.
    constexpr double least_travel = 1e-5;
    const glm::dvec2 share = glm::dvec2(developed.size.width, developed.size.height) /
                             glm::dvec2(size.width, size.height);
    histories_[1].target.bind();
    (is_fine_ ? fine_ : coarse_)
        .use()
        .set("developed", developed.image)
        .set("history", histories_[0].image)
        .set("nearest_figures", figures != nullptr ? *figures : developed.image)
        .set("frame.has_figures", figures != nullptr ? 1.0F : 0.0F)
        .set("frame.rays", glm::mat3(camera.rays))
        .set("frame.to_rays", glm::vec4(share, -offset))
        .set("frame.has_history", motion ? 1.0F : 0.0F)
        .set("frame.to_last_pixel", glm::mat3(glm::inverse(last_rays_)))
        .set("frame.last_eye", glm::vec3(glm::length(shift) > least_travel ? shift : Vec3(0)));
    gl::cover_target();

    std::swap(histories_[0], histories_[1]);
    last_rays_ = camera.rays;
    last_chunks_.clear();
    std::ranges::copy_if(scene.chunks, std::back_inserter(last_chunks_),
                         &tree::ShownChunk::holds_eye);
}

}  // namespace inward::render
