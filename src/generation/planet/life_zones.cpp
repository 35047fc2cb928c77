#include "inward/generation/planet/life_zones.hpp"

#include <bit>

#include "inward/generation/planet/field.hpp"

namespace inward::generation {
namespace {

/// Millimetres a year that could evaporate, for each degree.
constexpr float evapotranspiration_per_degree = 58.93F;
constexpr float frost_line = 17;

/// A row of the chart. Each is twice as warm as the last, and each zone twice as wet.
struct Belt {
    int first_zone;
    int zones;
};
constexpr std::array<Belt, 6> belts{{{0, 3}, {1, 4}, {5, 5}, {10, 6}, {16, 7}, {30, 8}}};
constexpr int warm_belt = 4;
// The middle of the coldest and driest hexagon.
constexpr float first_biotemperature = 1.0606602F;
constexpr float first_rain = 88.388348F;
constexpr float first_ratio = 0.70710678F;
// The chart's dry edge and its wet one.
constexpr float least_rain = 62.5F;
constexpr float least_ratio = 0.125F;

/// The logarithm to base 2, within a millionth.
float doublings(float ratio) {
    const auto bits = std::bit_cast<std::uint32_t>(std::max(ratio, 1e-3F));
    const auto fraction = std::bit_cast<float>((bits & 0x7fffff) | 0x3f800000);
    const float odd = (fraction - 1.4142135F) / (fraction + 1.4142135F);
    const float square = odd * odd;
    return static_cast<float>(bits >> 23) - 126.5F +
           odd * (2.88539F + square * (0.9617967F + square * 0.5890F));
}

}  // namespace

Habitat life_zone(float biotemperature, float rain) {
    const float evapotranspiration = evapotranspiration_per_degree * biotemperature;
    rain = std::max(std::min(rain, evapotranspiration / least_ratio), least_rain);
    const float warmth = doublings(biotemperature / first_biotemperature);
    const float wetness = doublings(rain / first_rain);
    const float thirst = doublings(evapotranspiration / rain / first_ratio);

    const int colder = std::clamp(whole_below(warmth), 0, static_cast<int>(belts.size()) - 2);
    int zone = 0;
    float least = 1e9;
    for (const int belt : {colder, colder + 1}) {
        const float off_warmth = warmth - static_cast<float>(belt);
        const int nth =
            std::clamp(whole_below(wetness - off_warmth / 2 + 0.5F), 0, belts[belt].zones - 1);
        const float off_wetness = wetness - static_cast<float>(nth);
        const float off_thirst = thirst - static_cast<float>(belt - nth);
        const float distance =
            off_warmth * off_warmth + off_wetness * off_wetness + off_thirst * off_thirst;
        if (distance >= least) continue;
        least = distance;
        const bool frost_free = belt == warm_belt && biotemperature >= frost_line;
        zone = belt == 0 ? 0 : belts[belt].first_zone + nth + (frost_free ? belts[belt].zones : 0);
    }
    return static_cast<Habitat>(zone);
}

}  // namespace inward::generation
