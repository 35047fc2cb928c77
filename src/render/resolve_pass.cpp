#include "resolve_pass.hpp"

namespace inward::render {
namespace {

constexpr float history_share = 0.88F;

void draw_resolved(gl::Uniforms& uniforms, const FrameTargets& targets, const Scene& scene,
                   const Camera& camera) {
    set_outline(uniforms, scene);
    uniforms.set("traced", targets.traced).set("given.rays", glm::mat3(camera.rays));
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

}  // namespace

void set_outline(gl::Uniforms& uniforms, const Scene& scene) {
    const Box outline = scene.outline.value_or(Box{Vec3(0), Vec3(0)});
    uniforms.set("given.outline_low", glm::vec3(outline.low))
        .set("given.outline_high", glm::vec3(outline.high));
}

ResolvePass::ResolvePass(const Shaders& shaders)
    : plain_(shaders.build("screen", "resolve")),
      smooth_(shaders.build("screen", "resolve", "SMOOTH")) {}

void ResolvePass::resolve(const FrameTargets& targets, const Scene& scene,
                          const Camera& camera) const {
    targets.for_showing.bind();
    gl::Uniforms uniforms = plain_.use();
    draw_resolved(uniforms, targets, scene, camera);
}

void ResolvePass::resolve_with_history(const FrameTargets& targets, const Scene& scene,
                                       const Camera& camera) {
    const std::optional<Motion> motion =
        histories_.empty() ? std::nullopt : motion_between(last_chunks_, scene.chunks);
    while (histories_.size() < 2) {
        gl::Image image(targets.size, GL_RGBA16F, GL_LINEAR);
        gl::Target target(targets.size, {&targets.shown, &image});
        histories_.push_back({std::move(image), std::move(target)});
    }
    histories_[1].target.bind();
    gl::Uniforms uniforms = smooth_.use();
    uniforms.set("history", histories_[0].image)
        .set("history_share", motion ? history_share : 0)
        .set("to_last_pixel", glm::mat3(glm::inverse(last_rays_)))
        .set("last_eye", glm::vec3(motion.value_or(Motion()).shift));
    draw_resolved(uniforms, targets, scene, camera);

    std::swap(histories_[0], histories_[1]);
    last_rays_ = camera.rays;
    last_chunks_.clear();
    std::ranges::copy_if(
        scene.chunks, std::back_inserter(last_chunks_),
        [](const tree::ShownChunk& chunk) { return inside_chunk(cell_at(chunk.eye())); });
}

}  // namespace inward::render
