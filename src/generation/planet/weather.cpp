#include "inward/generation/planet/weather.hpp"

#include <glm/trigonometric.hpp>

#include "fractal.hpp"
#include "inward/core/maths.hpp"

namespace inward::generation {
namespace {

/// In °C a metre.
constexpr float lapse_rate = 0.0065F;
/// In map widths: how soon air takes up water over the sea, and loses it over a plain.
constexpr float wetting_distance = 0.035F;
constexpr float drying_distance = 0.16F;
/// What the air tends to over land, where plants give back much of the rain, and over the sea.
constexpr float inland_humidity = 0.55F;
constexpr float sea_humidity = 1.05F;
/// In metres. Air that climbs so far keeps 1/e of its water.
constexpr float drying_climb = 2600;
/// In metres a map width. A climb as steep doubles the rain, and a fall as steep halves it.
constexpr float telling_slope = 45'000;

/// From the equator to a pole, each ten degrees.
using ByLatitude = std::array<float, 10>;
constexpr ByLatitude sea_temperatures{27.5, 27, 25, 20.5, 14.5, 7.5, 0.5, -8, -18, -25};
/// Half the gap between the warmest and the coldest month, far inland.
constexpr ByLatitude seasons{1, 2.5, 6, 10, 13, 16, 18, 18, 16, 14};
/// Air rises at the equator and the polar front, and sinks in the horse latitudes.
constexpr ByLatitude coastal_rains{3400, 2500, 800, 480, 1300, 1550, 1200, 600, 260, 150};

float at_latitude(const ByLatitude& table, float latitude) {
    const float place = std::min(std::abs(latitude) / 10, 8.999F);
    const int below = whole_below(place);
    return mix_of(table[below], table[below + 1], place - static_cast<float>(below));
}

float biotemperature_of(float mean, float season) {
    // A sine, at the middles of the six months in which it rises.
    constexpr std::array months{-0.9659F, -0.7071F, -0.2588F, 0.2588F, 0.7071F, 0.9659F};
    float sum = 0;
    for (const float month : months) sum += std::clamp(mean + season * month, 0.0F, 30.0F);
    return sum / months.size();
}

/// Marches a front of air round the planet, east or west, and gives the rain that falls from it
/// as a multiple of that on a flat coast.
Map rain_from(int heading, const Map& ground, const Map& veer, Latitudes latitudes) {
    const int size = ground.size;
    const float stride = 1 / static_cast<float>(size);
    std::vector<float> slants(size);
    for (int y = 0; y < size; ++y) {
        // Westerlies blow toward the poles, and trades toward the equator.
        slants[y] = 0.35F * static_cast<float>(heading) *
                    std::clamp(latitudes.of_row(y, size) / 12, -1.0F, 1.0F);
    }
    Map rain(size);
    std::vector<float> humidity(size, 1);
    std::vector<float> upwind(size);
    // The first half lap only finds how wet the air is when it arrives.
    for (int step = -size / 2; step < size; ++step) {
        const int x = wrap_around(step * heading, size);
        humidity.swap(upwind);
        for (int y = 0; y < size; ++y) {
            const int cell = y * size + x;
            const float slant = std::clamp(slants[y] + 0.25F * veer[cell], -0.6F, 0.6F);
            const auto blend = [slant](float north, float level, float south) {
                return 0.3F * level + (0.35F - slant / 2) * north + (0.35F + slant / 2) * south;
            };
            float wet = blend(upwind[wrap_around(y - 1, size)], upwind[y],
                              upwind[wrap_around(y + 1, size)]);
            const int from = x - heading;
            const float climb = ground[cell] - blend(ground.at(from, y - 1), ground.at(from, y),
                                                     ground.at(from, y + 1));
            const float lift = climb / (telling_slope * stride);
            rain[cell] = wet * (lift > 0 ? std::min(1 + lift, 4.0F) : 1 / (1 - lift));
            wet /= 1 + std::max(climb, 0.0F) / drying_climb;
            wet = ground[cell] < 1
                      ? mix_of(wet, sea_humidity, stride / (stride + wetting_distance))
                      : mix_of(wet, inland_humidity, stride / (stride + drying_distance));
            humidity[y] = wet;
        }
    }
    return rain;
}

}  // namespace

float Latitudes::of_row(int row, int size) const {
    const float share = (static_cast<float>(row) + 0.5F) / static_cast<float>(size);
    if (!stereographic) return mix_of(north, south, share);
    return static_cast<float>(glm::degrees(2 * portable::atan(1 - 2 * share)));
}

float westerly_share(float latitude) {
    const float away = std::abs(latitude);
    return 0.08F + 0.84F * (ease_between(24, 36, away) - ease_between(60, 72, away));
}

Weather::Weather(const Map& heights, Latitudes latitudes, std::uint64_t seed, Climate climate)
    : temperature(heights.size), biotemperature(heights.size), rain(heights.size) {
    const int size = heights.size;
    Random random(scramble(seed + 2));
    // Ocean currents and standing waves bend the belts.
    const Map bend = fractal(random, size, 4, 0.55F, 5);
    const Map veer = fractal(random, size, 5, 0.5F, 3);
    Map ground = heights;
    for (float& height : ground.values) height = std::max(height, 0.0F);
    const Map felt = blurred(ground, 0.004F * static_cast<float>(size));
    const Map from_west = rain_from(1, felt, veer, latitudes);
    const Map from_east = rain_from(-1, felt, veer, latitudes);
    const float bend_degrees = std::abs(latitudes.north - latitudes.south) / 64;
    float of_row = 0;
    for (int cell = 0; cell < heights.cells(); ++cell) {
        if (cell % size == 0) of_row = latitudes.of_row(cell / size, size);
        const float latitude = of_row + bend_degrees * bend[cell];
        rain[cell] = climate.wetness * at_latitude(coastal_rains, latitude) *
                     mix_of(from_east[cell], from_west[cell], westerly_share(latitude));
        temperature[cell] =
            at_latitude(sea_temperatures, latitude) - lapse_rate * ground[cell] + climate.warmth;
        biotemperature[cell] =
            biotemperature_of(temperature[cell], 0.75F * at_latitude(seasons, latitude));
    }
    rain = blurred(rain, 0.002F * static_cast<float>(size));
}

}  // namespace inward::generation
