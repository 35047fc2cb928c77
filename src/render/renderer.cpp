#include "inward/render/renderer.hpp"

#include "film.hpp"
#include "ray_pass.hpp"
#include "resolve_pass.hpp"
#include "show_pass.hpp"
#include "still.hpp"

namespace inward::render {
namespace {

/// A larger still is drawn in tiles, which bounds its memory and the length of a draw call.
constexpr int largest_tile_side = 2048;
constexpr int passes_in_a_cycle = 64;

/// A coarse frame has a ray for one pixel of each 2×2, and takes them in turn.
Size rays_for(Size size, const tree::Quality& quality) {
    return quality.fine ? size : Size{(size.width + 1) / 2, (size.height + 1) / 2};
}

/// A scene may have a finer preset's chunks than it is drawn with.
std::size_t budget_for(const Scene& scene) {
    const std::size_t least = std::max(scene.quality.chunk_budget, scene.chunks.size());
    for (const tree::Quality& quality : tree::qualities) {
        if (quality.chunk_budget >= least) return quality.chunk_budget;
    }
    return least;
}

Pass moving_pass(int frame, const tree::Quality& quality) {
    Pass pass = Pass::nth(frame + 4);
    if (!quality.fine) {
        const glm::dvec2 pixel(frame % 2, (frame + frame / 2) % 2);
        pass.offset = (pixel - 0.5 + Pass::nth(frame / 4).offset * 0.5) / 2.0;
    }
    return pass;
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
        bool warm_when_coarse = false;
        bool warm_when_fine = false;
    };

    Parts(content::Resources& from, Driver kind)
        : resources(from),
          driver(kind),
          shaders(from, kind),
          film(shaders),
          resolve_pass(shaders) {}

    RayPass& ray_pass_for(const Scene& scene) {
        if (!types || types->faces != scene.faces) {
            types.reset();
            types = std::make_unique<ForTypes>(scene.faces, shaders);
            resolve_pass.forget();
            resources.count_loads(scene.faces->catalog().types().size());
        }
        glBindVertexArray(no_attributes.id());
        return types->ray_pass;
    }

    Still take_still(const Scene& scene, const Camera& camera, int rays) {
        constexpr int most_in_half_floats = 8;
        Still still(camera.size, rays > most_in_half_floats ? GL_RGBA32F : GL_RGBA16F);
        RayPass& ray_pass = ray_pass_for(scene);
        ray_pass.prepare(scene, camera, camera.pixel_slope(), true);
        for (int ray = 0; ray < rays; ++ray) {
            still.add_rows(ray_pass, camera.size.height);
            // A driver may take a long run of passes for a hang.
            glFlush();
        }
        return still;
    }

    content::Resources& resources;
    Driver driver;
    Shaders shaders;
    std::unique_ptr<ForTypes> types;
    Film film;
    ResolvePass resolve_pass;
    ShowPass show_pass{shaders};
    gl::Object no_attributes{gl::Kind::vertex_array};
    std::optional<FrameTargets> targets;
    std::optional<gl::Canvas> developed;
    std::optional<Still> gathered;
    /// The last whole pass of that, or of one in another size.
    std::optional<gl::Canvas> photo;
    /// Of the last frame.
    std::optional<Camera> last_camera;
    std::optional<Box> outline;
    int frame = 0;
};

Renderer::Renderer(content::Resources& resources, Driver driver)
    : parts_(std::make_unique<Parts>(resources, driver)) {}

Renderer::~Renderer() = default;

void Renderer::draw(const Scene& scene, Size size) {
    Parts& parts = *parts_;
    parts.gathered.reset();
    parts.photo.reset();
    const Size rays = rays_for(size, scene.quality);
    if (!parts.targets || !parts.developed || parts.targets->size != rays) {
        parts.targets.emplace(rays);
        parts.developed.emplace(rays, GL_RGBA8);
    }
    const Camera& camera = parts.last_camera.emplace(scene, size);
    parts.outline = scene.outline;
    RayPass& ray_pass = parts.ray_pass_for(scene);
    if (parts.driver == Driver::card) ray_pass.chunks().reserve(budget_for(scene));
    ray_pass.prepare(scene, camera.resized(rays), camera.pixel_slope(), false);

    const bool first = !std::exchange(
        scene.quality.fine ? parts.types->warm_when_fine : parts.types->warm_when_coarse, true);
    if (first) ray_pass.warm_up(*parts.targets);

    parts.frame = (parts.frame + 1) % passes_in_a_cycle;
    const Pass pass = moving_pass(parts.frame, scene.quality);
    ray_pass.trace(*parts.targets, pass);
    // A bloom that is a frame old does not show.
    if (scene.quality.fine || parts.frame % 2 == 1 || first)
        parts.film.take_bloom(parts.targets->traced, scene);
    parts.film.develop(parts.targets->traced, *parts.developed, scene, rays);
    parts.resolve_pass.resolve(*parts.developed, ray_pass.figures().nearest(*parts.targets),
                               pass.offset, scene, camera);
    gl::check("drawing");
}

void Renderer::show(Size window, GLuint framebuffer) const {
    const Parts& parts = *parts_;
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glBindVertexArray(parts.no_attributes.id());
    if (parts.photo) return parts.show_pass.stretch(parts.photo->image, window);
    if (const gl::Canvas* const shown = parts.resolve_pass.shown())
        parts.show_pass.stretch(shown->image, window);
    if (parts.outline && parts.last_camera && parts.developed)
        parts.show_pass.outline(*parts.outline, *parts.last_camera, parts.developed->image, window);
}

Picture Renderer::last_frame(Size window) const {
    const gl::Canvas canvas(window, GL_RGBA8);
    show(window, canvas.target.id());
    return canvas.target.read();
}

Picture Renderer::photograph(const Scene& scene, Size size, int rays) {
    const Camera whole(scene, size);
    const int longest = std::max(size.width, size.height);
    const bool tiled = longest > largest_tile_side;
    if (tiled) {
        const Camera smaller = whole.resized(scaled(size, 0.5 * largest_tile_side / longest));
        parts_->film.take_bloom(parts_->take_still(scene, smaller, 1).targets.traced, scene);
    }
    Picture picture(size);
    for (int top = 0; top < size.height; top += largest_tile_side) {
        for (int left = 0; left < size.width; left += largest_tile_side) {
            const Size part{std::min(size.width - left, largest_tile_side),
                            std::min(size.height - top, largest_tile_side)};
            const glm::ivec2 corner(left, size.height - top - part.height);
            const Still still = parts_->take_still(scene, whole.cropped(corner, part), rays);
            if (!tiled) parts_->film.take_bloom(still.targets.traced, scene);
            const gl::Canvas developed(part, GL_RGBA8);
            parts_->film.develop(still.targets.traced, developed, scene, size, corner);
            Picture tile = developed.target.read();
            for (int y = 0; y < part.height; ++y)
                std::ranges::copy(tile.row(y), &picture.pixels[picture.index(left, top + y)]);
        }
    }
    gl::check("taking a picture");
    return picture;
}

double Renderer::gather(const Scene& scene, Size size, int rows) {
    std::optional<Still>& gathered = parts_->gathered;
    Still& still =
        gathered && gathered->targets.size == size ? *gathered : gathered.emplace(size, GL_RGBA32F);
    const Camera camera(scene, size);
    RayPass& ray_pass = parts_->ray_pass_for(scene);
    ray_pass.prepare(scene, camera, camera.pixel_slope(), true);
    still.add_rows(ray_pass, rows);
    if (still.rows % size.height == 0) {
        std::optional<gl::Canvas>& photo = parts_->photo;
        parts_->film.take_bloom(still.targets.traced, scene);
        parts_->film.develop(still.targets.traced,
                             photo && photo->size == size
                                 ? *photo
                                 : photo.emplace(size, gl::window_format, GL_LINEAR),
                             scene, size);
    }
    gl::check("taking a picture");
    return static_cast<double>(still.rows) / size.height;
}

const Atlas& Renderer::atlas() const {
    return parts_->types->atlas;
}

bool Renderer::settled() const {
    return parts_->types->ray_pass.chunks().settled();
}

std::size_t Renderer::quads_drawn() const {
    return parts_->types->ray_pass.quad_count();
}

std::size_t Renderer::chunks_drawn() const {
    return parts_->types->ray_pass.chunks().entries().size();
}

std::size_t Renderer::bytes_uploaded() const {
    return parts_->types->ray_pass.chunks().bytes_uploaded();
}

double Renderer::range_at_centre() const {
    const gl::Canvas& traced = parts_->targets.value().traced;
    return traced.target.read({traced.size.width / 2, traced.size.height / 2}).a;
}

}  // namespace inward::render
