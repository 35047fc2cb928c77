#include "inward/render/renderer.hpp"

#include "ray_pass.hpp"
#include "resolve_pass.hpp"

namespace inward::render {
namespace {

/// A larger still is drawn in tiles, which bounds its memory and the length of a draw call.
constexpr int largest_tile_side = 2048;

/// A series that fills the square evenly however soon it is cut off.
glm::dvec2 moving_offset(int frame) {
    return glm::fract(glm::dvec2(0.7548776662, 0.5698402910) * static_cast<double>(frame)) - 0.5;
}

float moving_phase(int frame) {
    return static_cast<float>(glm::fract(0.6180339887 * frame));
}

}  // namespace

struct Renderer::Parts {
    /// All that is made from one set of block types.
    struct ForTypes {
        ForTypes(std::shared_ptr<const tree::Faces> used, const Shaders& shaders)
            : faces(std::move(used)), ray_pass(*faces, shaders), atlas(*faces) {}

        std::shared_ptr<const tree::Faces> faces;
        RayPass ray_pass;
        Atlas atlas;
    };

    explicit Parts(content::Resources& from)
        : resources(from), shaders(from), resolve_pass(shaders) {}

    RayPass& prepare(const Scene& scene, const Camera& camera) {
        if (!types || types->faces != scene.faces) {
            types = std::make_unique<ForTypes>(scene.faces, shaders);
            resolve_pass.forget();
            resources.count_loads(scene.faces->catalog().types().size());
        }
        glBindVertexArray(no_attributes.id());
        types->ray_pass.prepare(scene, camera);
        return types->ray_pass;
    }

    Picture photograph_tile(const Scene& scene, const Camera& camera, int rays) {
        const FrameTargets still(camera.size);
        RayPass& ray_pass = prepare(scene, camera);
        for (int ray = 0; ray < rays; ++ray) {
            const auto before = static_cast<float>(ray);
            ray_pass.trace(still, scene.quality, still_offsets.at(ray),
                           before / still_offsets.size(), 1 / (before + 1));
        }
        resolve_pass.resolve(still, scene, camera);
        return still.for_showing.read();
    }

    content::Resources& resources;
    Shaders shaders;
    std::unique_ptr<ForTypes> types;
    ResolvePass resolve_pass;
    gl::Object no_attributes{gl::Kind::vertex_array};
    std::optional<FrameTargets> targets;
    int frame = 0;
};

Renderer::Renderer(content::Resources& resources) : parts_(std::make_unique<Parts>(resources)) {}

Renderer::~Renderer() = default;

void Renderer::draw(const Scene& scene, Size size) {
    std::optional<FrameTargets>& targets = parts_->targets;
    if (!targets || targets->size != size) {
        parts_->resolve_pass.forget();
        targets.emplace(size);
    }
    const Camera camera(scene, size);
    const tree::Quality& quality = scene.quality;
    RayPass& ray_pass = parts_->prepare(scene, camera);
    if (quality.fine) {
        constexpr int period = 64;
        const int frame = parts_->frame = (parts_->frame + 1) % period;
        ray_pass.trace(*targets, quality, moving_offset(frame), moving_phase(frame), 1);
        parts_->resolve_pass.resolve_with_history(*targets, scene, camera);
    } else {
        ray_pass.trace_and_show(*targets, quality);
    }
}

void Renderer::show(Size window, GLuint framebuffer) const {
    if (parts_->targets) parts_->targets->for_showing.stretch_over(framebuffer, window);
}

Picture Renderer::last_frame(Size window) const {
    const gl::Image image(window, GL_RGBA8);
    const gl::Target target(window, {&image});
    show(window, target.id());
    return target.read();
}

Picture Renderer::photograph(const Scene& scene, Size size, int rays) {
    const Camera whole(scene, size);
    Picture picture(size);
    for (int top = 0; top < size.height; top += largest_tile_side) {
        for (int left = 0; left < size.width; left += largest_tile_side) {
            const Size part{std::min(size.width - left, largest_tile_side),
                            std::min(size.height - top, largest_tile_side)};
            Picture tile = parts_->photograph_tile(
                scene, whole.cropped({left, size.height - top - part.height}, part), rays);
            for (int y = 0; y < part.height; ++y)
                std::ranges::copy(tile.row(y), &picture.pixels[picture.index(left, top + y)]);
        }
    }
    return picture;
}

const Atlas& Renderer::atlas() const {
    return parts_->types->atlas;
}

std::size_t Renderer::quads_drawn() const {
    return parts_->types->ray_pass.quad_count();
}

std::size_t Renderer::chunks_in_view() const {
    return parts_->types->ray_pass.chunk_count();
}

}  // namespace inward::render
