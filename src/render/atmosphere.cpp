#include "inward/render/atmosphere.hpp"

#include <cmath>

#include "inward/world/vicinity.hpp"
#include "land.hpp"

namespace inward::render {
namespace {

constexpr std::uint32_t plain_sky = 0x3f7fe0;
constexpr std::uint32_t plain_haze = 0xcfe3f5;

/// The ripples of a block that is so many body heights wide count in full.
constexpr double rippled_width = 20;

/// In the widths of the block that a globe lies in.
constexpr double farthest_from_orbit = 0.85;

Atmosphere palette_of(const content::BlockType& type) {
    const content::Air air = type.air_inside();
    return {type.sky.value_or(content::colour_from_srgb(plain_sky)),
            type.haze.value_or(content::colour_from_srgb(plain_haze)),
            air == content::Air::open ? 1.0F : 0.0F, air == content::Air::space ? 1.0F : 0.0F,
            air == content::Air::enclosed && type.ambient < 0.5F ? 1.0F : 0.0F};
}

Atmosphere blend(const Atmosphere& from, const Atmosphere& to, double share) {
    const auto part = static_cast<float>(share);
    return {glm::mix(from.sky, to.sky, part),
            glm::mix(from.haze, to.haze, part),
            std::lerp(from.open, to.open, part),
            std::lerp(from.space, to.space, part),
            std::lerp(from.walled, to.walled, part),
            std::lerp(from.orbit, to.orbit, part),
            from.heavens * (1 - part) + to.heavens * part};
}

/// Around a globe that is a world of its own.
Atmosphere empty_space() {
    return {content::colour_from_srgb(0x060818), content::colour_from_srgb(0x10142c), 0, 1};
}

Atmosphere palette_in(world::World& world, world::Node& block, const NearLand& near) {
    const world::Identity& identity = world.identify(block);
    Atmosphere air = palette_of(world.catalog()[identity.atmosphere]);
    air.heavens = glm::mat3(identity.heavens.matrix()) * (1 - air.space);
    const bool on_globe = identity.atmosphere == near.globe;
    const BlockId around = near.orbit ? near.orbit->node->identity.atmosphere : BlockId::air;
    if (on_globe && (near.orbit || world.block(*world.reach({})).type == near.globe)) {
        Atmosphere above = near.orbit ? palette_of(world.catalog()[around]) : empty_space();
        above.heavens = glm::mat3(0);
        // Thin air is a deep colour, where dimmed haze would be grey.
        air.haze = glm::mix(air.haze, air.sky, std::min(2 * near.risen, 1.0F));
        air = blend(air, above, near.risen);
    }
    if (on_globe || (near.orbit && identity.atmosphere == around)) air.orbit = air.space;
    return air;
}

/// Of a block and those beside it.
Atmosphere palette_around(world::World& world, const Surrounding& block, const NearLand& near) {
    const Int3 toward = Int3(glm::step(0.5, block.within)) * 2 - 1;
    const Vec3 other_share =
        1.0 - glm::smoothstep(-Surrounding::border, Surrounding::border,
                              glm::min(block.within, 1.0 - block.within) * block.width);
    Atmosphere sum;
    double total = 0;
    for_each_cell(Int3(0), Int3(1), [&](Int3 side) {
        const Vec3 shares = glm::mix(1.0 - other_share, other_share, Vec3(side));
        const double share = shares.x * shares.y * shares.z;
        const world::NodeRef node = share > 0 ? block.node->beside(side * toward) : nullptr;
        if (!node) return;
        total += share;
        sum = blend(sum, palette_in(world, *node, near), share / total);
    });
    return sum;
}

Atmosphere palette_at(world::World& world, const Surrounding& chunk, const NearLand& near) {
    const Atmosphere own = palette_around(world, chunk, near);
    const std::optional<Surrounding> outer = chunk.outer();
    if (!outer || chunk.grown() == 1) return own;
    return blend(palette_around(world, *outer, near), own, chunk.grown());
}

std::array<Atmosphere::Anchor, 2> ripples_around(Surrounding block, const glm::dmat3& level) {
    if (block.width * chunk_side <= rippled_width) block = block.outer().value_or(block);
    const Surrounding outer = block.outer().value_or(block);
    const auto share = static_cast<float>(
        std::clamp(std::log(rippled_width / block.width) / std::log(chunk_side), 0.0, 1.0));
    return {{{block.within * level, block.width, std::sqrt(1 - share)},
             {outer.within * level, outer.width, std::sqrt(share)}}};
}

/// Then the block of space is too large to be among those that are drawn.
bool all_is_space(world::World& world, const tree::View& view) {
    world::Node* const around = world.focus(*view.eye.chunk)[Int3(0)]->parent();
    return around != nullptr && palette_in(world, *around, {}).space > 0;
}

}  // namespace

Atmosphere atmosphere_at(world::World& world, const tree::View& view) {
    const Surrounding chunk{view.eye.chunk.get(), view.eye.offset / double{chunk_side},
                            chunk_side / view.body_height};
    const NearLand near = find_land(world, chunk);
    Atmosphere air = palette_at(world, chunk, near);
    air.heavens_in_orbit =
        near.orbit ? near.orbit->node->identity.heavens : view.eye.chunk->identity.heavens;
    air.star = near.star;
    air.level = view.level;
    air.land = near.land;
    air.ripples = ripples_around(chunk, view.level);
    if (air.space > 0 && !all_is_space(world, view))
        air.veil = air.space - (near.globe ? air.orbit : 0);
    if (near.orbit) {
        const double held = near.orbit->inside() * near.orbit->grown();
        air.farthest =
            std::min(farthest_from_orbit * near.orbit->width / (held * held + 1e-9), air.farthest);
    }

    world::Vicinity vicinity(world, view.eye.chunk);
    const content::BlockType& around =
        vicinity.type(vicinity.grain(cell_at(view.eye.offset * double{chunk_side})));
    air.in_liquid = around.matter == content::Matter::liquid;
    if (air.in_liquid && around.sky) {
        air.sky = *around.sky;
        air.haze = palette_of(around).haze;
    }
    return air;
}

void cloud_over(Atmosphere& air, float strength) {
    air.overcast = strength * air.open;
    air.sky = glm::mix(air.sky, content::Colour(0.3F, 0.34F, 0.4F), 0.9F * air.overcast);
    air.haze = glm::mix(air.haze, content::Colour(0.46F, 0.5F, 0.55F), 0.9F * air.overcast);
    air.star.tint *= 1 - 0.8F * air.overcast;
}

float light_share(double cell_size) {
    constexpr double wholly_below = 4;
    constexpr double gone_at = 512;
    if (cell_size <= wholly_below) return 1;
    return static_cast<float>(
        std::max(std::log2(gone_at / cell_size) / std::log2(gone_at / wholly_below), 0.0));
}

float light_share_at_eye(double cell_size) {
    return light_share(cell_size) * static_cast<float>(glm::smoothstep(0.1, 0.4, cell_size));
}

tree::Light light_at_eye(const tree::ShownChunks& chunks) {
    tree::Light light = tree::open_daylight;
    for (const tree::ShownChunk& chunk : chunks) {
        if (!chunk.holds_eye() || !chunk.brick) continue;
        if (const float share = light_share_at_eye(chunk.cell_size) * chunk.fade; share > 0) {
            const tree::Light own = chunk.brick->contents.unpack().light.at(chunk.eye());
            light = tree::light_within(light, glm::mix(tree::open_daylight, own, share));
        }
    }
    return light;
}

}  // namespace inward::render
