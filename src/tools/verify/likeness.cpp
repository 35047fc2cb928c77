#include "likeness.hpp"

#include <algorithm>
#include <tuple>

namespace inward::tools {
namespace {

bool same_picture(const content::TextureFile& was, const content::TextureFile& is) {
    if (!was.texture || !is.texture) return was.texture == is.texture;
    return was.texture->image().width == is.texture->image().width &&
           was.texture->image().texels == is.texture->image().texels;
}

template <class Thing, class Same>
bool same_lottery(const content::Lottery<Thing>& was, const content::Lottery<Thing>& is,
                  Same same) {
    return was.chance == is.chance &&
           std::ranges::equal(was.entries, is.entries, [&](const auto& a, const auto& b) {
               return a.second == b.second && same(a.first, b.first);
           });
}

bool same_planet(const std::optional<content::PlanetSettings>& was,
                 const std::optional<content::PlanetSettings>& is, const Renumbering& renumber) {
    if (!was || !is) return was.has_value() == is.has_value();
    const auto fields = [](const content::Elevation& land) {
        return std::tie(land.metres, land.width, land.wraps, land.north, land.south);
    };
    const auto kind = [](const content::GlobeSettings& globe) {
        return std::tie(globe.radius, globe.flood, globe.ruggedness, globe.warmth, globe.wetness,
                        globe.craters);
    };
    if (was->globe.has_value() != is->globe.has_value()) return false;
    if (was->globe && is->globe &&
        (kind(*was->globe) != kind(*is->globe) ||
         !std::ranges::equal(was->globe->interior, is->globe->interior,
                             [&](Cell a, Cell b) { return renumber(a) == b; })))
        return false;
    if (was->elevation && is->elevation) return fields(*was->elevation) == fields(*is->elevation);
    return !was->elevation && !is->elevation && was->size == is->size;
}

}  // namespace

bool same_textures(const content::BlockType& was, const content::BlockType& is) {
    return std::ranges::equal(was.textures, is.textures, same_picture);
}

bool same_shape(const content::Shape& was, const content::Shape& is) {
    const auto same_part = [](const content::Shape::Part& a, const content::Shape::Part& b) {
        return a.low == b.low && a.high == b.high &&
               std::ranges::equal(a.textures, b.textures, same_picture);
    };
    return was.model == is.model && was.turning == is.turning && was.size == is.size &&
           std::ranges::equal(was.parts, is.parts, same_part);
}

bool same_structure(const content::Structure& was, const content::Structure& is,
                    const Renumbering& renumber) {
    if (was.lowering != is.lowering || was.fragment.size() != is.fragment.size()) return false;
    bool same = true;
    for_each_cell(Int3(0), was.fragment.size() - 1,
                  [&](Int3 at) { same = same && renumber(was.fragment[at]) == is.fragment[at]; });
    return same;
}

bool same_biome(const content::Landscape& was, std::size_t biome, const content::Landscape& is,
                const Renumbering& renumber) {
    const content::Biome& old = was.biomes[biome];
    const auto now = std::ranges::find(is.biomes, old.name, &content::Biome::name);
    if (now == is.biomes.end()) return false;
    if (was.planet && is.planet) {
        const auto same_home = [&](std::size_t a, std::ptrdiff_t b) {
            return (a == biome) == (b == now - is.biomes.begin());
        };
        if (!std::ranges::equal(was.planet->biomes, is.planet->biomes, same_home)) return false;
    }
    const auto same_block = [&](Cell a, Cell b) { return renumber(a) == b; };
    const auto same_layer = [&](const content::Layer& a, const content::Layer& b) {
        return same_block(a.block, b.block) && a.height == b.height &&
               a.below_sea_level == b.below_sea_level;
    };
    const auto same_parameter = [](content::Biome::Parameter a, content::Biome::Parameter b) {
        return a.value == b.value && a.weight == b.weight;
    };
    const auto same_name = [&](std::size_t a, std::size_t b) {
        return was.structures[a].name == is.structures[b].name;
    };
    return std::ranges::equal(old.parameters, now->parameters, same_parameter) &&
           std::ranges::equal(old.layers, now->layers, same_layer) &&
           std::ranges::equal(old.sea_layers, now->sea_layers, same_layer) &&
           same_lottery(old.plants, now->plants, same_block) &&
           same_lottery(old.structures, now->structures, same_name);
}

bool same_settings(const content::Landscape& was, const content::Landscape& is,
                   const Renumbering& renumber) {
    const auto fields = [](const content::Landscape& land) {
        return std::tie(land.parameter_count, land.sea_level, land.biome_maps.blocks_per_dot,
                        land.biome_maps.interpolation, land.height_maps.blocks_per_dot,
                        land.height_maps.interpolation, land.height_inputs, land.wide_radius,
                        land.start_structure, land.full_precision, land.levels, land.floor);
    };
    return fields(was) == fields(is) && renumber(was.beneath) == is.beneath &&
           same_planet(was.planet, is.planet, renumber) &&
           std::ranges::equal(was.biomes, is.biomes, {}, &content::Biome::name,
                              &content::Biome::name) &&
           std::ranges::equal(was.structures, is.structures, {}, &content::Structure::name,
                              &content::Structure::name);
}

}  // namespace inward::tools
