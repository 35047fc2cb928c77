#include "ray_pass.hpp"

#include "resolve_pass.hpp"

namespace inward::render {
namespace {

/// Each octave is dithered with the next over this many halvings of the distance.
float octave_blend(const tree::Quality& quality) {
    return quality.fine ? 2 : 0.75F;
}

}  // namespace

RayPass::Programs::Programs(const Shaders& shaders, const std::string& options)
    : fine(shaders.build("screen", "trace", options + " FINE")),
      coarse(shaders.build("screen", "trace", options)),
      coarse_and_shown(shaders.build("screen", "trace", options + " SHOWN")) {}

RayPass::RayPass(const tree::Faces& faces, const Shaders& shaders)
    : chunks_(faces), quads_(shaders), plain_(shaders, ""), with_reliefs_(shaders, "RELIEFS") {}

const RayPass::Programs& RayPass::programs() const {
    const bool reliefs = std::ranges::any_of(chunks_.entries(), [](const ChunkTable::Entry& entry) {
        return (*entry.brick)->has_relief;
    });
    return reliefs ? with_reliefs_ : plain_;
}

void RayPass::prepare(const Scene& scene, const Camera& camera) {
    static const tree::ShownChunks nothing{{nullptr, 0, Step(), 1, Vec3(-1), 1}};
    scene_ = &scene;
    camera_ = camera;
    chunks_.prepare(scene.chunks.empty() ? nothing : scene.chunks, Frustum(camera));
    has_planes_ = quads_.prepare(chunks_, camera);
}

void RayPass::trace(const FrameTargets& targets, const tree::Quality& quality, glm::dvec2 offset,
                    float phase, float share) {
    const Camera camera = camera_.value().cropped(offset, targets.size);
    find_planes(targets, camera);
    targets.for_rays.bind();
    use(quality.fine ? programs().fine : programs().coarse, targets, camera, quality)
        .set("given.dither_phase", phase);
    if (share < 1) {
        glEnable(GL_BLEND);
        glBlendColor(0, 0, 0, share);
        glBlendFunc(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
    }
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glDisable(GL_BLEND);
}

void RayPass::trace_and_show(const FrameTargets& targets, const tree::Quality& quality) {
    const Camera& camera = camera_.value();
    find_planes(targets, camera);
    targets.for_showing.bind();
    gl::Uniforms uniforms = use(programs().coarse_and_shown, targets, camera, quality);
    set_outline(uniforms, *scene_);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

void RayPass::find_planes(const FrameTargets& targets, const Camera& camera) const {
    if (!has_planes_) return;
    targets.for_quads.bind();
    quads_.draw(chunks_, camera);
}

gl::Uniforms RayPass::use(const gl::Program& program, const FrameTargets& targets,
                          const Camera& camera, const tree::Quality& quality) const {
    gl::Uniforms uniforms = program.use();
    chunks_.bind(uniforms);
    uniforms.set("first_planes", targets.first_planes)
        .set("given.has_planes", has_planes_ ? 1 : 0)
        .set("given.rays", glm::mat3(camera.rays))
        .set("given.farthest", static_cast<float>(scene_->distance))
        .set("given.focus", glm::vec3(scene_->focus))
        .set("given.octave_blend", scene_->blends_octaves ? octave_blend(quality) : 0.0F)
        .set("given.octave_pixels", static_cast<float>(quality.octave_pixels))
        .set("given.sky_colour", scene_->atmosphere.sky)
        .set("given.haze_colour", scene_->atmosphere.haze)
        .set("given.daylight_colour", scene_->atmosphere.daylight());
    return uniforms;
}

}  // namespace inward::render
