#include "resolve_pass.hpp"

namespace inward::render {

ResolvePass::ResolvePass(const Shaders& shaders)
    : coarse_(shaders.build("resolve", "resolve")),
      fine_(shaders.build("resolve", "resolve", "FINE")) {}

void ResolvePass::make_images(Size size, bool fine) {
    forget();
    histories_.clear();
    const gl::Canvas& shown = shown_.emplace(size, gl::window_format, GL_LINEAR);
    is_fine_ = fine;
    while (histories_.size() < 2) {
        // Small steps toward each new frame would be lost in bytes.
        gl::Image image(size, fine ? GL_RGBA16F : GL_RGBA8, GL_LINEAR);
        gl::Target target(size, {&shown.image, &image});
        // What a driver leaves in it may not be a number.
        target.bind();
        glClear(GL_COLOR_BUFFER_BIT);
        histories_.push_back({std::move(image), std::move(target)});
    }
}

void ResolvePass::resolve(const gl::Canvas& developed, glm::dvec2 offset, const Scene& scene,
                          const Camera& camera) {
    const Size size = camera.size;
    if (!shown_ || shown_->size != size || is_fine_ != scene.quality.fine)
        make_images(size, scene.quality.fine);
    const std::optional<Motion> motion = motion_between(last_chunks_, scene.chunks);
    const Box outline = scene.outline.value_or(Box{Vec3(0), Vec3(0)});
    const glm::dvec2 share = glm::dvec2(developed.size.width, developed.size.height) /
                             glm::dvec2(size.width, size.height);
    histories_[1].target.bind();
    (is_fine_ ? fine_ : coarse_)
        .use()
        .set("developed", developed.image)
        .set("history", histories_[0].image)
        .set("frame.rays", glm::mat3(camera.rays))
        .set("frame.to_rays", glm::vec4(share, -offset))
        .set("frame.has_history", motion ? 1.0F : 0.0F)
        .set("frame.to_last_pixel", glm::mat3(glm::inverse(last_rays_)))
        .set("frame.last_eye", glm::vec3(motion.value_or(Motion()).shift))
        .set("frame.outline_low", glm::vec3(outline.low))
        .set("frame.outline_high", glm::vec3(outline.high));
    gl::cover_target();

    std::swap(histories_[0], histories_[1]);
    last_rays_ = camera.rays;
    last_chunks_.clear();
    std::ranges::copy_if(scene.chunks, std::back_inserter(last_chunks_),
                         &tree::ShownChunk::holds_eye);
}

}  // namespace inward::render
