#include "planet_pictures.hpp"

#include "inward/core/random.hpp"
#include "inward/generation/algorithms.hpp"
#include "inward/generation/planet/caves.hpp"
#include "inward/generation/planet/life_zones.hpp"

namespace inward::app {
namespace {

/// In sRGB, from 0 to 255.
using Pigment = glm::vec3;

struct Stop {
    float value;
    std::uint32_t rgb;
};

constexpr auto height_stops = std::to_array<Stop>({{-8000, 0x08143c},
                                                   {-4500, 0x163873},
                                                   {-2500, 0x2d64a0},
                                                   {-300, 0x5fa0c8},
                                                   {-0.01F, 0x96c8dc},
                                                   {0, 0x467d46},
                                                   {300, 0x739b55},
                                                   {900, 0xb9b473},
                                                   {1800, 0xaa8255},
                                                   {3000, 0x8c6e5f},
                                                   {4500, 0xd7d2cd},
                                                   {6000, 0xffffff}});
constexpr auto age_stops = std::to_array<Stop>(
    {{0, 0xe03020}, {30, 0xf0c040}, {70, 0x50b060}, {130, 0x3080c0}, {260, 0x302878}});
constexpr auto temperature_stops = std::to_array<Stop>({{-30, 0xf0e8ff},
                                                        {-12, 0x6878d8},
                                                        {0, 0x80d0e0},
                                                        {12, 0xc8e070},
                                                        {21, 0xf8b040},
                                                        {30, 0xc82820}});
constexpr auto rain_stops = std::to_array<Stop>({{0, 0xb87848},
                                                 {200, 0xe8d090},
                                                 {600, 0xb8d878},
                                                 {1300, 0x40a070},
                                                 {2500, 0x206898},
                                                 {5000, 0x282060}});
/// From dry to wet.
constexpr auto life_zone_colours = std::to_array<std::uint32_t>(
    {0xffffff, 0xa8a098, 0x90a098, 0x7898a0, 0x6088a8, 0xc0b898, 0x98a880, 0x588870,
     0x407878, 0x306880, 0xd8c898, 0xc8c080, 0xa8b868, 0x60a058, 0x388860, 0x207070,
     0xe8d498, 0xdcc878, 0xc8c058, 0x98b848, 0x50a040, 0x288848, 0x107058, 0xf4dc98,
     0xe8cc70, 0xd4c448, 0xa4c038, 0x58b030, 0x209038, 0x087848, 0xffe4a0, 0xf8d068,
     0xe8c040, 0xc8c830, 0x88c020, 0x38a820, 0x108828, 0x006838});
static_assert(life_zone_colours.size() == life_zone_count);
constexpr std::uint32_t fresh_water = 0x3c78c8;
constexpr int close_up_side = 4 * generation::cave_tile_side;

Pigment pigment_of(std::uint32_t rgb) {
    return {rgb >> 16 & 255, rgb >> 8 & 255, rgb & 255};
}

Pigment pigment_at(std::span<const Stop> stops, float value) {
    const auto above =
        std::ranges::upper_bound(stops.begin() + 1, stops.end() - 1, value, {}, &Stop::value);
    const Stop& below = above[-1];
    return glm::mix(pigment_of(below.rgb), pigment_of(above->rgb),
                    std::clamp((value - below.value) / (above->value - below.value), 0.0F, 1.0F));
}

/// A step of `telling_rise` from one cell to the next changes the light by about a third.
template <class Paint>
content::Image shaded(const generation::Map& heights, float telling_rise, Paint&& paint) {
    content::Image image{heights.size, heights.size, {}};
    for (int cell = 0; cell < heights.cells(); ++cell) {
        const std::array around = heights.around(cell);
        const float rise =
            (heights[around[1]] - heights[around[0]] + heights[around[3]] - heights[around[2]]) /
            (2 * telling_rise) * (heights[cell] < 0 ? 0.3F : 1);
        const glm::u8vec3 lit(
            glm::min(paint(cell) * (1 + 0.7F * rise / (1 + std::abs(rise))), 255.0F));
        image.texels.push_back({lit.r, lit.g, lit.b, 255});
    }
    return image;
}

template <class Paint>
content::Image over_relief(const generation::Map& heights, Paint&& paint) {
    return shaded(heights, 140'000 / static_cast<float>(heights.size), paint);
}

template <class Paint>
content::Image over_land(const generation::Planet& planet, Paint&& paint) {
    return over_relief(planet.heights, [&](int cell) {
        if (planet.drainage.lakes[cell] > 0) return pigment_of(fresh_water);
        return planet.heights[cell] < 0 ? pigment_at(height_stops, planet.heights[cell])
                                        : paint(cell);
    });
}

void draw_tunnel(const generation::Tunnel& tunnel, glm::ivec2 corner, content::Image& image) {
    constexpr int steps = 40;
    const auto shade = static_cast<std::uint8_t>(std::clamp(tunnel.from.y * 3, 60, 255));
    for (int step = 0; step <= steps; ++step) {
        const glm::ivec3 middle = tunnel.from + (tunnel.to - tunnel.from) * step / steps;
        for_each_cell(Int3(-tunnel.radius, 0, -tunnel.radius),
                      Int3(tunnel.radius, 0, tunnel.radius), [&](Int3 away) {
                          if (away.x * away.x + away.z * away.z >= tunnel.radius * tunnel.radius)
                              return;
                          const glm::ivec2 pixel =
                              glm::ivec2(middle.x + away.x, middle.z + away.z) - corner;
                          image.texels.at(pixel.y * image.width + pixel.x) = {shade, 30, 60, 255};
                      });
    }
}

}  // namespace

content::Image draw_heights(const generation::Map& heights) {
    return over_relief(heights, [&](int cell) { return pigment_at(height_stops, heights[cell]); });
}

content::Image draw_plates(const generation::Map& heights, const generation::Crust& crust) {
    return over_relief(heights, [&](int cell) {
        const std::array around = heights.around(cell);
        const int plate = crust.plates[cell];
        if (crust.plates[around[0]] != plate || crust.plates[around[2]] != plate)
            return pigment_of(0xff3828);
        return glm::mix(pigment_at(height_stops, heights[cell]),
                        pigment_of(scramble(plate + 1) & 0xffffff), 0.16F);
    });
}

content::Image draw_crust_age(const generation::Map& heights, const generation::Crust& crust) {
    return over_relief(heights, [&](int cell) {
        return heights[cell] >= 0 ? pigment_of(0x909090) : pigment_at(age_stops, crust.age[cell]);
    });
}

content::Image draw_rivers(const generation::Planet& planet) {
    return over_land(planet, [&](int cell) {
        const float river = std::sqrt(planet.drainage.discharge[cell] / 6e-4F) - 0.35F;
        return glm::mix(pigment_at(height_stops, planet.heights[cell]), pigment_of(fresh_water),
                        std::clamp(river, 0.0F, 1.0F));
    });
}

content::Image draw_temperature(const generation::Planet& planet) {
    return over_land(planet, [&](int cell) {
        return pigment_at(temperature_stops, planet.weather.temperature[cell]);
    });
}

content::Image draw_rain(const generation::Planet& planet) {
    return over_land(planet,
                     [&](int cell) { return pigment_at(rain_stops, planet.weather.rain[cell]); });
}

content::Image draw_life_zones(const generation::Planet& planet) {
    return over_land(planet, [&](int cell) {
        const Habitat zone =
            generation::life_zone(planet.weather.biotemperature[cell], planet.weather.rain[cell]);
        return pigment_of(life_zone_colours[static_cast<std::size_t>(zone)]);
    });
}

content::Image draw_close_up(const generation::Surface& surface, bool with_caves) {
    const glm::ivec2 corner =
        glm::clamp(surface.pleasant_place() - (close_up_side - generation::cave_tile_side) / 2,
                   -surface.width / 2, surface.width / 2 - close_up_side) &
        -generation::cave_tile_side;
    const std::vector<generation::Tract> tracts = surface.tracts({corner, 1, close_up_side});
    generation::Map tops(close_up_side);
    for (int cell = 0; cell < tops.cells(); ++cell)
        tops[cell] = static_cast<float>(std::max(tracts[cell].ground, tracts[cell].water));
    content::Image image = shaded(generation::blurred(tops, 0.8F), 1, [&](int cell) {
        const generation::Tract& tract = tracts[cell];
        if (tract.wet())
            return pigment_of(fresh_water) *
                   (0.6F + 2.5F / static_cast<float>(3 + tract.water - tract.ground));
        const auto zone = static_cast<std::size_t>(tract.habitat);
        return pigment_of(zone < life_zone_count            ? life_zone_colours[zone]
                          : tract.habitat == Habitat::beach ? 0xe0cd94
                                                            : 0x8d9097);
    });
    const generation::Dots tiles{corner / generation::cave_tile_side, 1,
                                 with_caves ? close_up_side / generation::cave_tile_side : 0};
    for (int tile = 0; tile < tiles.count(); ++tile) {
        for (const generation::Tunnel& tunnel :
             generation::native_algorithms().planets.select({}).caves(surface, tiles[tile]))
            draw_tunnel(tunnel, corner, image);
    }
    return image;
}

}  // namespace inward::app
