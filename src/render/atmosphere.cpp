#include "inward/render/atmosphere.hpp"

#include <cmath>

#include "inward/world/vicinity.hpp"

namespace inward::render {
namespace {

constexpr std::uint32_t plain_sky = 0x3f7fe0;
constexpr std::uint32_t plain_haze = 0xcfe3f5;

// In body heights.
/// A block's palette takes over as the block grows from the least width that the eye's chunk can
/// have to its width at the standard size.
constexpr double palette_begins = 2.3;
constexpr double palette_ends = 9;
/// It gives way to its neighbour's within this distance of their border.
constexpr double palette_border = 1;
/// Clouds show while a landscape's blocks are between these widths.
constexpr double least_clouded_block = 1.0 / 4000;
constexpr double most_clouded_block = 1e6;
/// The ripples of a block that is this wide count in full.
constexpr double rippled_width = 20;

/// A block around the eye.
struct Surrounding {
    std::optional<Surrounding> outer() const {
        if (node->parent() == nullptr) return std::nullopt;
        return {{node->parent(), (Vec3(node->step().xyz()) + within) / double{chunk_side},
                 width * chunk_side}};
    }
    /// 0 at its border, and 1 well inside.
    float inside() const {
        const Vec3 gaps = glm::min(within, 1.0 - within) * width;
        return static_cast<float>(
            glm::smoothstep(0.0, palette_border, std::min({gaps.x, gaps.y, gaps.z})));
    }

    world::Node* node;
    /// From 0 to 1.
    Vec3 within;
    double width;
};

Atmosphere palette_of(const content::BlockType& type) {
    const content::Air air = type.air_inside();
    return {type.sky.value_or(content::colour_from_srgb(plain_sky)),
            type.haze.value_or(content::colour_from_srgb(plain_haze)),
            air == content::Air::open ? 1.0F : 0.0F, air == content::Air::space ? 1.0F : 0.0F,
            air == content::Air::enclosed && type.ambient < 0.5F ? 1.0F : 0.0F};
}

Atmosphere palette_in(world::World& world, world::Node& block) {
    return palette_of(world.catalog()[world.identify(block).atmosphere]);
}

Atmosphere blend(const Atmosphere& from, const Atmosphere& to, double share) {
    const auto part = static_cast<float>(share);
    return {glm::mix(from.sky, to.sky, part), glm::mix(from.haze, to.haze, part),
            std::lerp(from.open, to.open, part), std::lerp(from.space, to.space, part),
            std::lerp(from.walled, to.walled, part)};
}

/// Of a block and those beside it.
Atmosphere palette_around(world::World& world, const Surrounding& block) {
    const Int3 toward = Int3(glm::step(0.5, block.within)) * 2 - 1;
    const Vec3 other_share =
        1.0 - glm::smoothstep(-palette_border, palette_border,
                              glm::min(block.within, 1.0 - block.within) * block.width);
    Atmosphere sum;
    double total = 0;
    for_each_cell(Int3(0), Int3(1), [&](Int3 side) {
        const Vec3 shares = glm::mix(1.0 - other_share, other_share, Vec3(side));
        const double share = shares.x * shares.y * shares.z;
        const world::NodeRef node = share > 0 ? block.node->beside(side * toward) : nullptr;
        if (!node) return;
        total += share;
        sum = blend(sum, palette_in(world, *node), share / total);
    });
    return sum;
}

Atmosphere palette_at(world::World& world, const Surrounding& chunk) {
    const Atmosphere own = palette_around(world, chunk);
    const std::optional<Surrounding> outer = chunk.outer();
    if (!outer || chunk.width >= palette_ends) return own;
    return blend(
        palette_around(world, *outer), own,
        glm::smoothstep(std::log(palette_begins), std::log(palette_ends), std::log(chunk.width)));
}

/// A world with no landscape has its clouds just over its root.
void find_land(world::World& world, const Surrounding& chunk, Atmosphere& air) {
    constexpr double root_blocks = 512;
    constexpr double root_floor = 0.4;
    constexpr double widest = most_clouded_block * (1 << 4 * content::max_realm_levels);
    for (std::optional<Surrounding> block = chunk; block && block->width < widest;
         block = block->outer()) {
        const content::Landscape* const landscape =
            world.catalog().landscape_in(world.identify(*block->node).site->cell().type);
        if (landscape == nullptr && block->node->parent() != nullptr) continue;
        const double blocks = landscape != nullptr ? landscape->width() : root_blocks;
        const double floor =
            landscape != nullptr ? landscape->floor / double{chunk_side} : root_floor;
        const double width = block->width / blocks;
        const double share = glm::smoothstep(0.0, 2.0, std::log2(width / least_clouded_block)) *
                             glm::smoothstep(0.0, 4.0, std::log2(most_clouded_block / width));
        air.land = {(block->within - Vec3(0, floor, 0)) * blocks, width,
                    static_cast<float>(share) * block->inside()};
        air.in_landscape = landscape != nullptr;
        return;
    }
}

std::array<Atmosphere::Anchor, 2> ripples_around(Surrounding block) {
    if (block.width * chunk_side <= rippled_width) block = block.outer().value_or(block);
    const Surrounding outer = block.outer().value_or(block);
    const auto share = static_cast<float>(
        std::clamp(std::log(rippled_width / block.width) / std::log(chunk_side), 0.0, 1.0));
    return {{{block.within, block.width, std::sqrt(1 - share)},
             {outer.within, outer.width, std::sqrt(share)}}};
}

/// Then the block of space is too large to be among those that are drawn.
bool all_is_space(world::World& world, const tree::View& view) {
    world::Node* const around = world.focus(*view.eye.chunk)[Int3(0)]->parent();
    return around != nullptr && palette_in(world, *around).space > 0;
}

}  // namespace

Atmosphere atmosphere_at(world::World& world, const tree::View& view) {
    const Surrounding chunk{view.eye.chunk.get(), view.eye.offset / double{chunk_side},
                            chunk_side / view.body_height};
    Atmosphere air = palette_at(world, chunk);
    find_land(world, chunk, air);
    air.ripples = ripples_around(chunk);
    if (air.space > 0 && !all_is_space(world, view)) air.veil = air.space;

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
