#include "land.hpp"

#include "inward/generation/planet/globe.hpp"

namespace inward::render {
namespace {

/// In body heights. Clouds show while a landscape's blocks are between these widths.
constexpr double least_clouded_block = 1.0 / 4000;
constexpr double most_clouded_block = 1e6;
/// A globe's show for as long as it is more than a speck.
constexpr double least_clouded_globe = 0.02;
/// In body heights. The globes in a wider block are too far off to show.
constexpr double widest_orbit = 1e6;
// As shares of the way from a globe's sea to the border of its block.
constexpr double air_thins_from = 0.22;
constexpr double air_ends_at = 0.56;
/// A star's colour is far stronger than the tint of its light.
constexpr float paleness_of_starlight = 0.15F;

float share_when_tiny(double block_width) {
    return static_cast<float>(
        glm::smoothstep(0.0, 4.0, std::log2(most_clouded_block / block_width)));
}

Atmosphere::Land flat_land(world::World& world, const Surrounding& block,
                           const content::Landscape* landscape) {
    constexpr double root_blocks = 512;
    constexpr double root_floor = 0.4;
    const double blocks = landscape != nullptr ? landscape->width() : root_blocks;
    const double floor = landscape != nullptr ? landscape->floor / double{chunk_side} : root_floor;
    const double width = block.width / blocks;
    const Orientation orientation = world.identify(*block.node).site->orientation();
    const auto when_huge =
        static_cast<float>(glm::smoothstep(0.0, 2.0, std::log2(width / least_clouded_block)));
    return {(orientation.inverse().point(block.within, 1) - Vec3(0, floor, 0)) * blocks,
            orientation, width, when_huge * share_when_tiny(width) * block.inside(),
            landscape != nullptr};
}

Atmosphere::Land land_of_globe(world::World& world, const Surrounding& block) {
    const generation::Site& site = *world.identify(*block.node).site;
    const content::BlockType& type = world.catalog()[site.cell()];
    const content::GlobeSettings& settings = *world.catalog().globe_in(site.cell().type);
    const bool airless = type.air_inside() == content::Air::space;
    const double width = block.width / generation::Globe::width;
    const auto when_huge =
        static_cast<float>(glm::smoothstep(0.0, 2.0, std::log2(block.width / least_clouded_globe)));
    return {site.orientation().inverse()(block.within - 0.5) * double{generation::Globe::width},
            site.orientation(),
            width,
            when_huge * share_when_tiny(width),
            true,
            static_cast<double>(generation::Globe(settings).floor()),
            airless ? 0 : settings.clouds,
            airless ? content::Colour(0) : type.sky.value_or(content::Colour(0))};
}

/// Of those that have air, if any has.
std::optional<Atmosphere::Land> nearest_globe_in(world::World& world, const Surrounding& holder) {
    const content::Catalog& catalog = world.catalog();
    const world::SharedChunk chunk = world.load(*holder.node);
    const CellMask globes =
        chunk->blocks->where([&](Cell cell) { return catalog.globe_in(cell.type) != nullptr; });
    const Vec3 eye = holder.within * double{chunk_side};
    std::optional<std::tuple<bool, double, Step>> best;
    globes.for_each_step([&](Step step) {
        const std::tuple merit(catalog[(*chunk)[step]].air_inside() == content::Air::space,
                               glm::distance(eye, centre_of(step.xyz())), step);
        if (!best || merit < *best) best = merit;
    });
    if (!best) return std::nullopt;
    const Step step = std::get<Step>(*best);
    const world::NodeRef node = holder.node->child(step);
    // That keeps the node, and so its identity, for the next frame.
    world.block(*node);
    return land_of_globe(world, {node.get(), eye - Vec3(step.xyz()), holder.width / chunk_side});
}

/// It is what glows most in the block around an orbit.
Atmosphere::Star star_of(world::World& world, const Surrounding& orbit) {
    const std::optional<Surrounding> system = orbit.outer();
    if (!system) return {};
    const content::Catalog& catalog = world.catalog();
    const world::SharedChunk chunk = world.load(*system->node);
    const Cell brightest = std::ranges::max(chunk->blocks->palette(), {},
                                            [&](Cell cell) { return catalog[cell].glow; });
    const CellMask cells = chunk->blocks->where([&](Cell cell) { return cell == brightest; });
    Vec3 way(0);
    cells.for_each_step(
        [&](Step step) { way += centre_of(step.xyz()) - system->within * double{chunk_side}; });
    if (catalog[brightest].glow == 0 || way == Vec3(0)) return {};
    const content::Colour tint =
        glm::pow(catalog[brightest].colour * catalog.tint(brightest) + 0.01F,
                 content::Colour(paleness_of_starlight));
    return {glm::normalize(way), tint * (3 / (tint.r + tint.g + tint.b))};
}

void add_orbit(world::World& world, const Surrounding& holder, NearLand& near) {
    if (!world.catalog()[world.identify(*holder.node).site->cell()].is_space()) return;
    near.orbit = holder;
    near.star = star_of(world, holder);
    near.star.tint = glm::mix(content::Colour(1), near.star.tint, near.land.share);
}

NearLand within_globe(world::World& world, const Surrounding& block) {
    NearLand near{land_of_globe(world, block), world.identify(*block.node).site->cell().type};
    const double sea = near.land.radius + planet_sea_level;
    const Vec3 far = glm::abs(near.land.eye);
    const double risen =
        (std::max({far.x, far.y, far.z}) - sea) / (generation::Globe::width / 2.0 - sea);
    near.risen = static_cast<float>(glm::smoothstep(air_thins_from, air_ends_at, risen));
    if (const std::optional<Surrounding> holder = block.outer()) {
        // From a moon, the air that shows is its planet's.
        if (near.land.air == content::Colour(0))
            near.land = nearest_globe_in(world, *holder).value_or(near.land);
        add_orbit(world, *holder, near);
    }
    return near;
}

}  // namespace

NearLand find_land(world::World& world, const Surrounding& chunk) {
    constexpr double widest = most_clouded_block * (1 << 4 * content::max_realm_levels);
    for (std::optional<Surrounding> block = chunk; block && block->width < widest;
         block = block->outer()) {
        const Cell cell = world.identify(*block->node).site->cell();
        const content::Landscape* const landscape = world.catalog().landscape_in(cell.type);
        if (landscape != nullptr && landscape->globe() != nullptr)
            return within_globe(world, *block);
        if (block->width < widest_orbit && world.catalog()[cell].is_space()) {
            if (const std::optional<Atmosphere::Land> land = nearest_globe_in(world, *block)) {
                NearLand near{*land};
                add_orbit(world, *block, near);
                return near;
            }
        }
        if (landscape != nullptr || block->node->parent() == nullptr)
            return {flat_land(world, *block, landscape)};
    }
    return {};
}

}  // namespace inward::render
