#include "noise.hpp"

#include <numeric>

#include <glm/gtc/noise.hpp>

namespace inward::render {
namespace {

/// Perlin's, with so many cells along a side. Each count has a pattern of its own.
float octave(glm::vec2 place, float cells) {
    return glm::perlin(glm::vec3(place * cells, cells + 0.37F), glm::vec3(cells, cells, 256));
}

float clouds(glm::vec2 place) {
    return 0.42F * octave(place, 5) + 0.33F * octave(place, 11) + 0.18F * octave(place, 23) +
           0.08F * octave(place, 47);
}

float waves(glm::vec2 place) {
    return octave(place, 17) / 17 + 0.8F * octave(place, 41) / 41;
}

/// Light gathers along the lines where the water is at its mean height.
float caustics(float height) {
    return 0.9F / (1 + 90 * std::abs(height));
}

}  // namespace

const WeatherNoise& WeatherNoise::get() {
    static const WeatherNoise noise;
    return noise;
}

WeatherNoise::WeatherNoise() {
    const auto place_of = [](int at) {
        return glm::vec2(glm::ivec2(at % side, at / side)) / float{side};
    };
    std::vector<float> heights(std::size_t{side} * side);
    for (int at = 0; at < side * side; ++at) heights[at] = waves(place_of(at));
    const float mean_caustics =
        std::transform_reduce(heights.begin(), heights.end(), 0.0F, std::plus(), caustics) /
        (side * side);
    const auto height = [&](int x, int y) {
        return heights[(x & (side - 1)) + side * (y & (side - 1))];
    };
    for (int at = 0; at < side * side; ++at) {
        const int x = at % side;
        const int y = at / side;
        const glm::vec2 slope(height(x + 1, y) - height(x - 1, y),
                              height(x, y + 1) - height(x, y - 1));
        const glm::vec4 shares(clouds(place_of(at)), caustics(height(x, y)) - mean_caustics,
                               slope * (0.12F * side));
        texels_.emplace_back(glm::clamp(shares + 0.5F, 0.0F, 1.0F) * 255.0F + 0.5F);
    }
}

glm::vec4 WeatherNoise::at(glm::vec2 place) const {
    const glm::vec2 point = glm::fract(place) * float{side} - 0.5F;
    const glm::ivec2 first(glm::floor(point));
    const glm::vec2 past = point - glm::vec2(first);
    const auto texel = [&](int x, int y) {
        return glm::vec4(
            texels_[((first.x + x) & (side - 1)) + side * ((first.y + y) & (side - 1))]);
    };
    return glm::mix(glm::mix(texel(0, 0), texel(1, 0), past.x),
                    glm::mix(texel(0, 1), texel(1, 1), past.x), past.y) /
           255.0F;
}

}  // namespace inward::render
