#include "ray_pass.hpp"

#include "noise.hpp"

namespace inward::render {
namespace {

/// Each octave is dithered with the next over this many halvings of the distance.
float octave_blend(const tree::Quality& quality) {
    return quality.fine ? 2 : 0.75F;
}

}  // namespace

RayPass::Programs::Programs(const Shaders& shaders, const std::string& options)
    : coarse(shaders.build("trace", "trace", options)),
      fine(shaders.build("trace", "trace", options + " FINE")),
      photo(shaders.build("trace", "trace", options + " FINE PHOTO")) {}

RayPass::RayPass(const tree::Faces& faces, const Shaders& shaders)
    : chunks_(faces, shaders),
      quads_(shaders),
      figures_(shaders),
      plain_(shaders, ""),
      with_reliefs_(shaders, "RELIEFS"),
      noise_({WeatherNoise::side, WeatherNoise::side}, GL_RGBA8, GL_LINEAR,
             WeatherNoise::get().texels().data(), GL_REPEAT) {}

void RayPass::prepare(const Scene& scene, const Camera& camera, double pixel_slope, bool wait) {
    static const tree::ShownChunks nothing{{nullptr, 0, Step(), 1, Vec3(-1), 1}};
    scene_ = &scene;
    lighting_.emplace(scene);
    camera_ = camera;
    pixel_slope_ = pixel_slope;
    chunks_.prepare(scene.chunks.empty() ? nothing : scene.chunks, wait);
    // Quads are drawn from the middle of the lens.
    has_planes_ = !(scene.lens && scene.lens->blur > 0) && quads_.prepare(chunks_, camera);
    figures_.prepare(scene.figures, camera, lighting_->sky.key);
}

void RayPass::warm_up(const FrameTargets& targets) {
    figures_.warm_up(targets);
    figures_.prepare(scene_->figures, camera_.value(), lighting_.value().sky.key);
    targets.for_quads.bind();
    quads_.draw(chunks_, camera_.value());
    targets.traced.target.bind();
    glViewport(0, 0, 1, 1);
    for (const Programs* const programs : {&plain_, &with_reliefs_})
        run(*programs, targets, camera_.value(), Pass::nth(0));
}

void RayPass::trace(const FrameTargets& targets, const Pass& pass, float share) const {
    const Camera camera = camera_.value().cropped(pass.offset, targets.size);
    if (has_planes_) {
        targets.for_quads.bind();
        quads_.draw(chunks_, camera);
    }
    figures_.draw(targets, camera);
    targets.traced.target.bind();
    if (share < 1) {
        glEnable(GL_BLEND);
        glBlendColor(0, 0, 0, share);
        glBlendFunc(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
    }
    run(chunks_.has_reliefs() ? with_reliefs_ : plain_, targets, camera, pass);
    glDisable(GL_BLEND);
}

void RayPass::run(const Programs& programs, const FrameTargets& targets, const Camera& camera,
                  const Pass& pass) const {
    gl::Uniforms uniforms = (scene_->lens           ? programs.photo
                             : scene_->quality.fine ? programs.fine
                                                    : programs.coarse)
                                .use();
    chunks_.bind(uniforms);
    figures_.bind(uniforms, targets);
    set_lighting(uniforms);
    const Lens lens = scene_->lens.value_or(Lens());
    uniforms.set("first_planes", targets.first_planes)
        .set("frame.has_planes", has_planes_ ? 1 : 0)
        .set("frame.rays", glm::mat3(camera.rays))
        .set("frame.pixel_slope", static_cast<float>(pixel_slope_))
        .set("frame.phases", pass.phases)
        .set("frame.farthest",
             static_cast<float>(std::min(scene_->distance, scene_->atmosphere.farthest)))
        .set("frame.focus", glm::vec3(scene_->focus))
        .set("frame.least_range", static_cast<float>(scene_->least_range))
        .set("frame.octave_blend", scene_->blends_octaves ? octave_blend(scene_->quality) : 0.0F)
        .set("frame.octave_pixels", static_cast<float>(scene_->quality.octave_pixels))
        .set("lens", glm::vec2(lens.focus, lens.focus * lens.blur / 2))
        .set("more_phases", pass.more_phases);
    gl::cover_target();
}

void RayPass::set_lighting(gl::Uniforms& uniforms) const {
    const Lighting& lighting = lighting_.value();
    const Sky& sky = lighting.sky;
    uniforms.set("noise", noise_)
        .set("frame.up", sky.up)
        .set("frame.east", lighting.level[0])
        .set("frame.sun", sky.sun)
        .set("frame.key", sky.key)
        .set("frame.key_height", sky.key_height())
        .set("frame.key_light", sky.key_light)
        .set("frame.sky_light", sky.sky_light)
        .set("frame.ground_light", sky.ground_light)
        .set("frame.zenith", sky.zenith)
        .set("frame.horizon", sky.horizon)
        .set("frame.glow", sky.glow)
        .set("frame.disc", sky.disc)
        .set("frame.cloud_light", sky.cloud_light)
        .set("frame.cloud_shade", sky.cloud_shade)
        .set("star_grid", sky.star_grid)
        .set("starlight", sky.starlight)
        .set("frame.cloud_low", lighting.clouds.low)
        .set("frame.cloud_high", lighting.clouds.high)
        .set("frame.cloud_across", lighting.clouds.across)
        .set("frame.cloud_down", lighting.clouds.down)
        .set("frame.cloud_scale", lighting.clouds.scale)
        .set("frame.cloudiness", lighting.clouds.cover)
        .set("frame.from_space", lighting.clouds.from_space)
        .set("rim_shape", lighting.rim_shape)
        .set("rim_colour", lighting.rim_colour)
        .set("frame.ripple_drift", lighting.ripple_drift)
        .set("frame.clear_depth", lighting.clear_depth)
        .set("frame.near_haze", lighting.near_haze)
        .set("frame.dust", lighting.dust)
        .set("frame.gloom", lighting.gloom)
        .set("frame.fine_ripples", lighting.ripples[0])
        .set("frame.broad_ripples", lighting.ripples[1])
        .set("frame.shadow_reach", lighting.shadow_reach)
        .set("frame.enclosed", lighting.enclosed)
        .set("frame.specks", lighting.specks)
        .set("frame.veil", scene_->atmosphere.veil);
}

}  // namespace inward::render
