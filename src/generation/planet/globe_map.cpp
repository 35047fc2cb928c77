#include "inward/generation/planet/globe_map.hpp"

#include <span>

#include <glm/trigonometric.hpp>

#include "fractal.hpp"
#include "inward/core/maths.hpp"

namespace inward::generation {
namespace {

constexpr Latitudes pole_to_pole{90, -90, true};
// In degrees. The map's columns meet at the poles, so the land gives way to a plain of sea there.
constexpr float polar_sea_begins = 68;
constexpr float polar_sea_is_whole = 84;
/// In metres.
constexpr float polar_sea_floor = -500;
// In degrees of arc.
constexpr float least_crater = 1.5;
constexpr float largest_crater = 14;
/// In metres for each degree of its radius.
constexpr float crater_depth = 120;

/// The column of the map around which the mild north has the most land. Players start there.
int mildest_column(const Map& sketch) {
    const int size = sketch.size;
    const int reach = size / 12;
    std::vector<int> land(size);
    for (int y = 0; y < size; ++y) {
        const float latitude = pole_to_pole.of_row(y, size);
        if (latitude < 25 || latitude > 55) continue;
        for (int x = 0; x < size; ++x) {
            if (sketch.at(x, y) < 0) continue;
            for (int offset = -reach; offset <= reach; ++offset)
                land[wrap_around(x + offset, size)] += 2 * reach - std::abs(offset);
        }
    }
    return static_cast<int>(std::ranges::max_element(land) - land.begin());
}

/// A bowl with a raised rim, in depths, by the square of the distance in radii.
float crater_profile(float squared) {
    return squared < 1 ? 1.3F * squared * squared - 1 : 0.3F * ease_between(2.25F, 1, squared);
}

void strike(Map& heights, Random& random) {
    const int size = heights.size;
    const float luck = draw_between(random, 0, 1);
    const float radius = mix_of(least_crater, largest_crater, luck * luck * luck * luck);
    const auto latitude =
        static_cast<float>(glm::degrees(portable::asin(draw_between(random, -0.9F, 0.9F))));
    const float longitude = draw_between(random, 0, 360);
    for (int y = 0; y < size; ++y) {
        const float of_row = pole_to_pole.of_row(y, size);
        const float north = (of_row - latitude) / radius;
        if (std::abs(north) > 1.5F) continue;
        const auto narrowing = static_cast<float>(portable::cos_degrees(of_row));
        for (int x = 0; x < size; ++x) {
            const float apart = std::abs(
                360 * (static_cast<float>(x) + 0.5F) / static_cast<float>(size) - longitude);
            const float east = std::min(apart, 360 - apart) * narrowing / radius;
            heights[y * size + x] +=
                crater_depth * radius * crater_profile(east * east + north * north);
        }
    }
}

}  // namespace

Planet complete_globe(const Map& land, const Map& sketch, const content::GlobeSettings& settings,
                      std::uint64_t seed) {
    const int size = land.size;
    Map heights = land.rolled(mildest_column(sketch) * size / sketch.size - size / 2, 0);
    for (int y = 0; y < size; ++y) {
        const float polar = ease_between(polar_sea_begins, polar_sea_is_whole,
                                         std::abs(pole_to_pole.of_row(y, size)));
        for (float& height : std::span(heights.values).subspan(std::size_t{1} * y * size, size))
            height =
                mix_of((height - settings.flood) * settings.ruggedness, polar_sea_floor, polar);
    }
    Planet planet(std::move(heights), pole_to_pole, seed, {settings.warmth, settings.wetness});
    // They come after the rain, which would fill them.
    Random random(scramble(seed + 6));
    if (settings.craters > 0) planet.drainage.lakes = Map(size);
    for (int crater = 0; crater < settings.craters; ++crater) strike(planet.heights, random);
    return planet;
}

}  // namespace inward::generation
