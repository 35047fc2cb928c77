#include "inward/render/reference.hpp"

#include <atomic>
#include <future>

#include "camera.hpp"
#include "film.hpp"
#include "reference_ray.hpp"

namespace inward::render {
namespace {

constexpr int reference_tile = 32;
constexpr int reference_rays = 4;

/// The horizon, as the cells of one chunk.
RealLevel top_level(RealChunk& chunk, const world::Horizon& horizon, const tree::View& view) {
    RealLevel top{chunk, view.eye.offset, 1 / view.body_height, nullptr};
    for (const world::Node* node = view.eye.chunk.get();; node = node->parent()) {
        const bool centre = node == horizon[Int3(0)];
        top.eye = top.eye / double{chunk_side} + (centre ? Vec3(1) : Vec3(node->step().xyz()));
        top.cell_size *= chunk_side;
        if (centre) return top;
    }
}

tree::Light real_light_at_eye(const RealLevel& level) {
    const Int3 cell = cell_at(level.eye);
    const double inner_size = level.cell_size / chunk_side;
    if ((inner_size < 1 && light_share_at_eye(inner_size) == 0) || !level.chunk.opens(Step(cell)))
        return level.light_at(Vec3(0), light_share_at_eye);
    return real_light_at_eye({level.chunk.child(Step(cell)),
                              (level.eye - Vec3(cell)) * double{chunk_side}, inner_size, &level});
}

/// The rays of each 4×4 pixels fill the range of each number evenly.
glm::vec4 chance_for(Int3 pixel, int ray) {
    const double count = ray + reference_rays * (pixel.x % 4 + 4 * (pixel.y % 4));
    return glm::fract(0.5 +
                      count * glm::dvec4(0.6180339887, 0.7548776662, 0.5698402910, 0.4142135624));
}

}  // namespace

Picture reference_picture(const ReferenceView& seen, Size size, int threads) {
    const tree::View& view = seen.view;
    const world::Horizon horizon = seen.world.focus(*view.eye.chunk);
    SharedWorld shared{seen.world, {}};
    Scene scene;
    scene.yaw = seen.yaw;
    scene.pitch = seen.pitch;
    scene.axes = seen.axes;
    scene.hour = seen.hour;
    scene.seconds = seen.seconds;
    scene.atmosphere = atmosphere_at(seen.world, view);
    {
        RealChunk outermost(shared, horizon);
        scene.light_at_eye = real_light_at_eye(top_level(outermost, horizon, view));
    }
    const Lighting lighting(scene);
    scene.exposure = lighting.sky.exposure(scene.light_at_eye);
    const Camera camera(scene, size);

    std::vector<content::Colour> light(static_cast<std::size_t>(size.width) * size.height);
    const auto draw_pixel = [&](const ReferenceRay::Setting& setting, Int3 pixel) {
        for (int ray = 0; ray < reference_rays; ++ray) {
            const Vec3 through = camera.through(
                glm::dvec2(pixel.x + 0.5, size.height - pixel.y - 0.5) + Pass::nth(ray).offset);
            light[pixel.x + static_cast<std::size_t>(size.width) * pixel.y] +=
                ReferenceRay(setting, camera.pixel_slope() / glm::length(through),
                             chance_for(pixel, ray))
                    .cast(through) /
                float{reference_rays};
        }
    };

    const int across = (size.width + reference_tile - 1) / reference_tile;
    std::atomic<int> next_tile = 0;
    const auto draw_tiles = [&] {
        RealChunk outermost(shared, horizon);
        const RealLevel top = top_level(outermost, horizon, view);
        const ReferenceRay::Setting setting{top, seen.faces, scene.atmosphere, lighting};
        for (int tile = next_tile++; tile / across * reference_tile < size.height;
             tile = next_tile++) {
            const Int3 low = Int3(tile % across, tile / across, 0) * reference_tile;
            const Int3 high = glm::min(low + reference_tile, Int3(size.width, size.height, 1)) - 1;
            for_each_cell(low, high, [&](Int3 pixel) { draw_pixel(setting, pixel); });
            outermost.forget_unused();
        }
    };
    std::vector<std::future<void>> workers(threads);
    for (std::future<void>& worker : workers) worker = std::async(std::launch::async, draw_tiles);
    for (std::future<void>& worker : workers) worker.get();
    return develop(light, size, scene);
}

}  // namespace inward::render
