#include "inward/render/renderer.hpp"

#include <glm/gtc/type_ptr.hpp>

#include "block_pass.hpp"
#include "target.hpp"

namespace inward {
namespace {

constexpr int smoothing_samples = 4;
/// Larger pictures go without anti-aliasing, which would take gigabytes.
constexpr int most_smoothed_pixels = 3840 * 2160;

bool has_clip_control() {
    GLint count = 0;
    glGetIntegerv(GL_NUM_EXTENSIONS, &count);
    for (int index = 0; index < count; ++index) {
        if (concat(glGetStringi(GL_EXTENSIONS, index)) == "GL_ARB_clip_control") return true;
    }
    return false;
}

/// Compiles programs from res/shaders, with what they all share put in front.
class Shaders {
public:
    Shaders(Resources& resources, bool clip_control)
        : resources_(resources),
          preamble_(concat("#version 330 core\n#define VIEW_DISTANCE ", view_distance,
                           ".0\n#define TILES_ACROSS ", Atlas::tiles_across, "\n",
                           clip_control ? "" : "#define WRITE_DEPTH\n",
                           resources.text("shaders/common.glsl"))) {}

    gl::Program build(const std::string& name, std::string_view defines = "") const {
        const auto stage = [&](const char* extension) {
            return concat(preamble_, defines, "\n#line 1\n",
                          resources_.text("shaders/" + name + extension));
        };
        return {name, stage(".vert"), stage(".frag")};
    }

private:
    Resources& resources_;
    std::string preamble_;
};

void use(const gl::Program& program, const Scene& scene, const Camera& camera) {
    program.use();
    glUniformMatrix3fv(program.uniform("camera"), 1, GL_TRUE, glm::value_ptr(camera.rows()));
    glUniform3fv(program.uniform("sky_colour"), 1, glm::value_ptr(scene.atmosphere.sky));
    glUniform3fv(program.uniform("haze_colour"), 1, glm::value_ptr(scene.atmosphere.haze));
    glUniform1f(program.uniform("murk"), scene.atmosphere.murk);
}

}  // namespace

struct Renderer::Parts {
    Parts(const Catalog& catalog, const Shaders& shaders, bool with_clip_control,
          const Quality& quality)
        : clip_control(with_clip_control),
          smoothed(quality.opening_pixels < low_quality.opening_pixels),
          sky(shaders.build("sky")),
          opaque(shaders.build("blocks")),
          translucent(shaders.build("blocks", "#define TRANSLUCENT")),
          outline(shaders.build("outline")),
          atlas(catalog),
          blocks(catalog) {
        for (const gl::Program* const program : {&opaque, &translucent}) {
            program->use();
            glUniform1i(program->uniform("atlas"), BlockPass::atlas_unit);
            glUniform1i(program->uniform("quads"), BlockPass::quads_unit);
            glUniform1i(program->uniform("looks"), BlockPass::looks_unit);
            glUniform1i(program->uniform("places"), BlockPass::places_unit);
            glUniform2fv(program->uniform("tile_size"), 1, glm::value_ptr(atlas.tile_size()));
        }
    }

    int samples_for(Size size) const {
        return smoothed && size.width * size.height <= most_smoothed_pixels ? smoothing_samples : 0;
    }

    void begin(const Target& target) const {
        target.bind();
        glBindVertexArray(no_attributes.id());
        // Depth is the near distance over the distance, which a float keeps exact at every scale.
        if (clip_control) glClipControl(GL_LOWER_LEFT, GL_ZERO_TO_ONE);
        glEnable(GL_DEPTH_TEST);
        glDepthFunc(GL_GEQUAL);
        glDepthMask(GL_TRUE);
        glClearDepth(0);
        glClear(GL_DEPTH_BUFFER_BIT);
    }

    void draw(const Scene& scene, const Target& target) {
        begin(target);
        const Camera camera(scene, target.size());
        blocks.prepare(scene, camera);
        glActiveTexture(GL_TEXTURE0 + BlockPass::atlas_unit);
        glBindTexture(GL_TEXTURE_2D, atlas.texture());

        glDisable(GL_BLEND);
        glEnable(GL_CULL_FACE);
        use(opaque, scene, camera);
        blocks.draw_opaque();

        glDisable(GL_CULL_FACE);
        glDepthMask(GL_FALSE);
        use(sky, scene, camera);
        glDrawArrays(GL_TRIANGLES, 0, 3);

        glEnable(GL_BLEND);
        glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
        use(translucent, scene, camera);
        blocks.draw_translucent();

        if (!scene.outline) return;
        use(outline, scene, camera);
        glUniform3fv(outline.uniform("low"), 1, glm::value_ptr(glm::vec3(scene.outline->low)));
        glUniform3fv(outline.uniform("high"), 1, glm::value_ptr(glm::vec3(scene.outline->high)));
        glDrawArrays(GL_LINES, 0, 2 * 12);
    }

    bool clip_control;
    bool smoothed;
    gl::Program sky;
    gl::Program opaque;
    gl::Program translucent;
    gl::Program outline;
    Atlas atlas;
    BlockPass blocks;
    gl::Object no_attributes{gl::Kind::vertex_array};
    std::optional<Target> window_target;
    std::optional<Target> window_resolved;
};

Renderer::Renderer(const Catalog& catalog, Resources& resources, const Quality& quality) {
    const bool clip_control = has_clip_control();
    parts_ =
        std::make_unique<Parts>(catalog, Shaders(resources, clip_control), clip_control, quality);
    resources.count_loads(catalog.types().size());
}

Renderer::~Renderer() = default;

void Renderer::draw(const Scene& scene, Size size) {
    std::optional<Target>& target = parts_->window_target;
    std::optional<Target>& resolved = parts_->window_resolved;
    if (!target || target->size() != size) {
        target.emplace(size, parts_->samples_for(size));
        resolved.reset();
        // Samples can be resolved only into the same format, and the window's is not ours to
        // choose.
        if (parts_->samples_for(size) > 0) resolved.emplace(size, 0);
    }
    parts_->draw(scene, *target);
    if (resolved) target->copy_to(resolved->framebuffer());
}

void Renderer::show() const {
    const std::optional<Target>& last =
        parts_->window_resolved ? parts_->window_resolved : parts_->window_target;
    if (last) last->copy_to(0);
}

Picture Renderer::photograph(const Scene& scene, Size size) {
    const Target target(size, parts_->samples_for(size));
    parts_->draw(scene, target);
    if (parts_->samples_for(size) == 0) return read_picture(target);
    const Target resolved(size, 0);
    target.copy_to(resolved.framebuffer());
    return read_picture(resolved);
}

Picture Renderer::photograph(Game& game, Size size) {
    Scene scene;
    compose_scene(game, 0, scene);
    return photograph(scene, size);
}

const Atlas& Renderer::atlas() const {
    return parts_->atlas;
}

std::size_t Renderer::quads_drawn() const {
    return parts_->blocks.quad_count();
}

}  // namespace inward
