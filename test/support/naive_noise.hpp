// Heightmap noise one dot at a time, as plainly as it can be written.
#pragma once

#include <algorithm>

#include "inward/generation/noise/map_noise.hpp"
#include "inward/generation/noise/noise_tables.hpp"
#include "support/namespaces.hpp"

namespace inward::test {

inline std::uint32_t lattice_hash(std::int32_t seed, int x, int y) {
    return (static_cast<std::uint32_t>(seed) ^ static_cast<std::uint32_t>(x) * 501125321U ^
            static_cast<std::uint32_t>(y) * 1136930381U) *
           0x27d4eb2dU;
}

inline float naive_simplex(std::int32_t seed, float x, float y) {
    constexpr float root = 1.7320508075688772F;
    constexpr float g = (3 - root) / 6;
    const float skewing = (x + y) * (0.5F * (root - 1));
    x += skewing;
    y += skewing;
    const int i = static_cast<int>(x) - (x < 0 ? 1 : 0);
    const int j = static_cast<int>(y) - (y < 0 ? 1 : 0);
    x -= static_cast<float>(i);
    y -= static_cast<float>(j);
    const float t = (x + y) * g;
    x -= t;
    y -= t;
    const auto corner = [&](int di, int dj, float dx, float dy, float near) {
        if (near <= 0) return 0.0F;
        const std::uint32_t hash = lattice_hash(seed, i + di, j + dj);
        const std::uint32_t at = (hash ^ hash >> 15) & 254;
        return near * near * (near * near) *
               (dx * simplex_gradients[at] + dy * simplex_gradients[at + 1]);
    };
    const float a = 0.5F - x * x - y * y;
    const int up = y > x ? 1 : 0;
    const float x1 = x + (up == 1 ? g : g - 1);
    const float y1 = y + (up == 1 ? g - 1 : g);
    const float c = 2 * (1 - 2 * g) * (1 / g - 2) * t + (-2 * (1 - 2 * g) * (1 - 2 * g) + a);
    return (corner(0, 0, x, y, a) + corner(1 - up, up, x1, y1, 0.5F - x1 * x1 - y1 * y1) +
            corner(1, 1, x + (2 * g - 1), y + (2 * g - 1), c)) *
           99.83685446303647F;
}

inline float naive_cellular(std::int32_t seed, float x, float y) {
    const auto rounded = [](float at) { return static_cast<int>(at + (at < 0 ? -0.5F : 0.5F)); };
    const int middle_x = rounded(x);
    const int middle_y = rounded(y);
    float nearest = 1e10F;
    for (int i = middle_x - 1; i <= middle_x + 1; ++i) {
        for (int j = middle_y - 1; j <= middle_y + 1; ++j) {
            const std::uint32_t at = lattice_hash(seed, i, j) & 510;
            const float dx = static_cast<float>(i) - x + cell_offsets[at] * 0.5F;
            const float dy = static_cast<float>(j) - y + cell_offsets[at + 1] * 0.5F;
            nearest = std::min(nearest, dx * dx + dy * dy);
        }
    }
    return nearest - 1;
}

/// Knows nothing of strides or of full precision.
inline void add_naive_noise(const MapNoise& noise, Heightmap& map) {
    const glm::vec2 offset(noise.offset);
    for (int y = 0; y < map.height(); ++y) {
        for (int x = 0; x < map.width(); ++x) {
            for (int octave = 0; octave < noise.octaves; ++octave) {
                const auto factor = static_cast<float>(1 << octave);
                float u = (static_cast<float>(x) + offset.x) * (noise.scale * factor);
                float v = (static_cast<float>(y) + offset.y) * (noise.scale * factor);
                if (noise.shift_x != nullptr) u += noise.shift_x->at(x, y);
                if (noise.shift_y != nullptr) v += noise.shift_y->at(x, y);
                const float value = noise.kind == MapNoise::Kind::simplex
                                        ? naive_simplex(noise.seed, u * 0.01F, v * 0.01F)
                                        : naive_cellular(noise.seed, u * 0.01F, v * 0.01F);
                map.at(x, y) += value / factor * noise.multiplier;
            }
        }
    }
}

}  // namespace inward::test
