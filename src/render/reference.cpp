#include "inward/render/reference.hpp"

#include <atomic>
#include <cmath>
#include <future>

#include <glm/gtc/color_space.hpp>

#include "camera.hpp"
#include "real_chunk.hpp"

namespace inward::render {
namespace {

constexpr int reference_tile = 32;
constexpr float spent_ray = 0.004F;
/// In body heights. Nothing counts as nearer, or the block that holds the eye would open for ever.
constexpr double nearest_reference_range = 0.02;

/// A chunk, and the chunks that it lies in.
struct Level {
    RealChunk& chunk;
    /// In its cells, which are `cell_size` body heights.
    Vec3 eye;
    double cell_size;
    const Level* outer;
};

class ReferenceRay {
public:
    ReferenceRay(const tree::Faces& faces, const Atmosphere& air, Vec3 through_pixel,
                 double pixel_slope)
        : faces_(faces),
          air_(air),
          direction_(glm::normalize(through_pixel)),
          pixel_angle_(pixel_slope / glm::length(through_pixel)) {
        for (int axis = 0; axis < 3; ++axis) {
            if (direction_[axis] == 0) direction_[axis] = 1e-12;
        }
    }

    content::Colour cast(const Level& top) {
        walk(top, std::nullopt);
        const float sky = left_ > spent_ray ? left_ : 0;
        colour_ +=
            air_.sky_toward(direction_) * (hazed_ + sky) + sun_toward(direction_) * (sunlit_ + sky);
        return tone_mapped(colour_ / (1 - left_ + sky));
    }

private:
    /// From `range_` to the far side of a chunk. With no `face`, the ray starts inside.
    void walk(const Level& level, std::optional<int> face) {
        const Vec3 ahead = glm::step(0.0, direction_);
        const Vec3 point = level.eye + direction_ * (range_ / level.cell_size);
        Int3 cell = glm::clamp(Int3(glm::mix(glm::ceil(point) - 1.0, glm::floor(point), ahead)), 0,
                               chunk_side - 1);
        while (left_ > spent_ray && range_ < tree::view_distance && inside_chunk(cell)) {
            const double pixel = std::max(range_, nearest_reference_range) * pixel_angle_;
            if (level.cell_size > pixel && level.chunk.opens(Step(cell))) {
                walk({level.chunk.child(Step(cell)), (level.eye - Vec3(cell)) * double{chunk_side},
                      level.cell_size / chunk_side, &level},
                     face);
            } else if (level.chunk.block(Step(cell)) != medium_) {
                meet(level, level.chunk.block(Step(cell)), face);
            }
            const Vec3 ranges = (Vec3(cell) + ahead - level.eye) * level.cell_size / direction_;
            const int axis = ranges.x <= std::min(ranges.y, ranges.z) ? 0
                             : ranges.y <= ranges.z                   ? 1
                                                                      : 2;
            const int sign = direction_[axis] > 0 ? 1 : -1;
            range_ = std::max(range_, ranges[axis]);
            cell[axis] += sign;
            face = face_towards(axis, -sign);
        }
    }

    void meet(const Level& level, Cell block, std::optional<int> face) {
        const auto range = static_cast<float>(range_);
        const Cell before = medium_;
        const tree::Swatch met = faces_.meet(block, face.value_or(0), medium_);
        tree::Swatch seen =
            murk_ * (left_ * murk_between(std::exchange(last_range_, range), range));
        if (face || medium_ == before) seen += met.tinted(liquid_tint_) * (left_ - seen.cover);
        if (medium_ != before) {
            murk_ = faces_.catalog()[block].matter == content::Matter::liquid
                        ? tree::Swatch{met.reflected / met.cover, content::Colour(0), 1}
                        : tree::Swatch();
            if (murk_.cover > 0) liquid_tint_ = tree::tint_through(murk_.reflected);
        }

        const float haze = haze_at(range);
        colour_ += (seen.reflected * air_.brightness(light_at(level)) + seen.emitted) * (1 - haze);
        hazed_ += seen.cover * haze;
        sunlit_ += seen.cover * std::max(haze * 8 - 7, 0.0F);
        left_ -= seen.cover;
    }

    tree::Light light_at(const Level& level) const {
        const float share = light_share(level.cell_size);
        if (level.outer == nullptr || share == 0) return tree::open_daylight;
        const Vec3 point = glm::clamp(level.eye + direction_ * (range_ / level.cell_size), 0.0,
                                      double{chunk_side});
        return tree::light_within(
            light_at(*level.outer),
            glm::mix(tree::open_daylight, level.chunk.light().at(point), share));
    }

    const tree::Faces& faces_;
    const Atmosphere& air_;
    Vec3 direction_;
    double pixel_angle_;

    double range_ = 0;
    float last_range_ = 0;
    Cell medium_ = air_cell;
    tree::Swatch murk_;
    content::Colour liquid_tint_{1};
    float left_ = 1;
    content::Colour colour_{0};
    float hazed_ = 0;
    float sunlit_ = 0;
};

/// The horizon, as the cells of one chunk.
Level top_level(RealChunk& chunk, const world::Horizon& horizon, const tree::View& view) {
    Level top{chunk, view.eye.offset, 1 / view.body_height, nullptr};
    for (const world::Node* node = view.eye.chunk.get();; node = node->parent()) {
        const bool centre = node == horizon[Int3(0)];
        top.eye = top.eye / double{chunk_side} + (centre ? Vec3(1) : Vec3(node->step().xyz()));
        top.cell_size *= chunk_side;
        if (centre) return top;
    }
}

}  // namespace

Picture reference_picture(const ReferenceView& seen, Size size, int threads) {
    const tree::View& view = seen.view;
    const world::Horizon horizon = seen.world.focus(*view.eye.chunk);
    const Atmosphere air = atmosphere_at(seen.world, view);
    Scene scene;
    scene.yaw = seen.yaw;
    scene.pitch = seen.pitch;
    const Camera camera(scene, size);

    Picture picture(size);
    const auto draw_pixel = [&](const Level& top, int x, int y) {
        content::Colour sum(0);
        for (const glm::dvec2 offset : still_offsets) {
            const Vec3 through =
                camera.through(glm::dvec2(x + 0.5, size.height - y - 0.5) + offset);
            sum += ReferenceRay(seen.faces, air, through, camera.pixel_slope()).cast(top);
        }
        const content::Colour shown =
            glm::convertLinearToSRGB(sum / float{still_offsets.size()}) * 255.0F + 0.5F;
        for (int channel = 0; channel < 3; ++channel)
            picture.pixels[picture.index(x, y) + channel] =
                static_cast<std::uint8_t>(shown[channel]);
    };

    SharedWorld shared{seen.world, {}};
    const int across = (size.width + reference_tile - 1) / reference_tile;
    std::atomic<int> next_tile = 0;
    const auto draw_tiles = [&] {
        RealChunk outermost(shared, horizon);
        const Level top = top_level(outermost, horizon, view);
        for (int tile = next_tile++; tile / across * reference_tile < size.height;
             tile = next_tile++) {
            const Int3 low = Int3(tile % across, tile / across, 0) * reference_tile;
            const Int3 high = glm::min(low + reference_tile, Int3(size.width, size.height, 1)) - 1;
            for_each_cell(low, high, [&](Int3 pixel) { draw_pixel(top, pixel.x, pixel.y); });
            outermost.forget_unused();
        }
    };
    std::vector<std::future<void>> workers(threads);
    for (std::future<void>& worker : workers) worker = std::async(std::launch::async, draw_tiles);
    for (std::future<void>& worker : workers) worker.get();
    return picture;
}

}  // namespace inward::render
