#include "inward/render/atmosphere.hpp"

#include <cmath>

#include "inward/tree/bricks/swatch.hpp"
#include "inward/world/vicinity.hpp"

namespace inward::render {
namespace {

constexpr std::uint32_t plain_sky = 0x3f7fe0;
constexpr std::uint32_t plain_haze = 0xcfe3f5;
constexpr float least_daylight = 0.06F;

// In body heights.
/// A block's palette takes over as the block grows from the least width that the eye's chunk can
/// have to its width at the standard size.
constexpr double palette_begins = 2.3;
constexpr double palette_ends = 9;
/// It gives way to its neighbour's within this distance of their border.
constexpr double palette_border = 1;

Atmosphere palette_of(const content::BlockType& type) {
    return {type.sky.value_or(content::colour_from_srgb(plain_sky)),
            type.haze.value_or(content::colour_from_srgb(plain_haze))};
}

Atmosphere blend(const Atmosphere& from, const Atmosphere& to, double share) {
    return {glm::mix(from.sky, to.sky, share), glm::mix(from.haze, to.haze, share)};
}

/// Of a block and those beside it. `within` is from 0 to 1, and the block is `width` body heights.
Atmosphere palette_around(world::World& world, world::Node& block, Vec3 within, double width) {
    const Int3 toward = Int3(glm::step(0.5, within)) * 2 - 1;
    const Vec3 other_share = 1.0 - glm::smoothstep(-palette_border, palette_border,
                                                   glm::min(within, 1.0 - within) * width);
    Atmosphere sum;
    double total = 0;
    for_each_cell(Int3(0), Int3(1), [&](Int3 side) {
        const Vec3 shares = glm::mix(1.0 - other_share, other_share, Vec3(side));
        const double share = shares.x * shares.y * shares.z;
        const world::NodeRef node = share > 0 ? block.beside(side * toward) : nullptr;
        if (!node) return;
        total += share;
        sum = blend(sum, palette_of(world.catalog()[world.identify(*node).atmosphere]),
                    share / total);
    });
    return sum;
}

}  // namespace

Atmosphere atmosphere_at(world::World& world, const tree::View& view) {
    world::Vicinity vicinity(world, view.eye.chunk);
    const content::BlockType& around =
        vicinity.type(vicinity.grain(cell_at(view.eye.offset * double{chunk_side})));
    if (around.matter == content::Matter::liquid && around.sky) return palette_of(around);

    world::Node& chunk = *view.eye.chunk;
    const double width = chunk_side / view.body_height;
    const Vec3 within = view.eye.offset / double{chunk_side};
    const Atmosphere own = palette_around(world, chunk, within, width);
    if (chunk.parent() == nullptr || width >= palette_ends) return own;
    const Atmosphere outer = palette_around(
        world, *chunk.parent(), (Vec3(chunk.step().xyz()) + within) / double{chunk_side},
        width * chunk_side);
    return blend(
        outer, own,
        glm::smoothstep(std::log(palette_begins), std::log(palette_ends), std::log(width)));
}

content::Colour Atmosphere::sky_toward(glm::vec3 direction) const {
    const float clear = 1 - (direction.y > 0 ? direction.y : -0.45F * direction.y);
    return glm::mix(sky, haze, clear * clear * clear);
}

content::Colour Atmosphere::daylight() const {
    return glm::mix(content::Colour(1), haze, 0.3F);
}

content::Colour Atmosphere::brightness(tree::Light light) const {
    return daylight() * glm::mix(least_daylight, 1.0F, light.a * light.a) +
           tree::lamplight_of(light);
}

content::Colour sun_toward(glm::vec3 direction) {
    const float apart = 1 - glm::dot(direction, glm::vec3(0.48F, 0.64F, 0.6F));
    const float halo = 0.012F / (0.012F + apart);
    return content::Colour(1, 0.86F, 0.62F) *
           (0.55F * halo * halo + 4 * std::clamp((0.0011F - apart) * 4000, 0.0F, 1.0F));
}

float haze_at(float range) {
    const float far =
        std::min(std::log2(1 + range / 4) / std::log2(1 + float{tree::view_distance} / 4), 1.0F);
    return far * far * std::sqrt(far);
}

float murk_between(float near, float far) {
    const float clear = (near + 6) / (far + 6);
    return 1 - clear * std::sqrt(clear);
}

float light_share(double cell_size) {
    constexpr double wholly_below = 4;
    constexpr double gone_at = 512;
    return static_cast<float>(
        std::clamp(std::log2(gone_at / cell_size) / std::log2(gone_at / wholly_below), 0.0, 1.0));
}

content::Colour tone_mapped(content::Colour colour) {
    constexpr float knee = 0.7F;
    const content::Colour over = glm::max(colour - knee, 0.0F);
    return glm::min(colour, knee) + over / (1.0F + over / (1 - knee));
}

}  // namespace inward::render
