#include "inward/generation/noise/seamless_noise.hpp"

#include <cassert>

#include "inward/core/random.hpp"

namespace inward::generation {
namespace {

float blend(float from, float to, float weight) {
    return from + (to - from) * weight;
}

}  // namespace

SeamlessNoise::SeamlessNoise(const CornerSeeds& seeds, int period, int channel)
    : seeds_(seeds),
      period_(period),
      salt_(scramble(static_cast<std::uint64_t>(channel) * 32 + period)) {
    assert(valid_period(period));
}

float SeamlessNoise::lattice(int x, int y, int z) const {
    const Int3 point = Int3(x, y, z) * period_;
    const Int3 holder = chunk_of(point);
    const std::uint64_t seed = seeds_[corner_index(holder.x, holder.y, holder.z)];
    return float_fraction(scramble((seed ^ salt_) + Step(point).index()));
}

float SeamlessNoise::weight(int coordinate) const {
    const float t = (static_cast<float>(coordinate % period_) + 0.5F) / static_cast<float>(period_);
    return t * t * (3 - 2 * t);
}

float SeamlessNoise::at(Step cell) const {
    const Int3 low = cell.xyz() / period_;
    const auto along_x = [&](int y, int z) {
        return blend(lattice(low.x, y, z), lattice(low.x + 1, y, z), weight(cell.x()));
    };
    const auto along_z = [&](int y) {
        return blend(along_x(y, low.z), along_x(y, low.z + 1), weight(cell.z()));
    };
    return blend(along_z(low.y), along_z(low.y + 1), weight(cell.y()));
}

std::array<float, chunk_cells> SeamlessNoise::everywhere() const {
    constexpr int most_points = chunk_side / 2 + 1;
    constexpr int layer_cells = chunk_side * chunk_side;
    const int points = chunk_side / period_ + 1;
    std::array<float, chunk_side> weights{};
    std::array<int, chunk_side> below{};
    for (int at = 0; at < chunk_side; ++at) {
        weights[at] = weight(at);
        below[at] = at / period_;
    }

    // One axis at a time and in the order of `at`, which gives the same bits for far less work.
    std::array<std::array<float, layer_cells>, most_points> layers{};
    std::array<std::array<float, chunk_side>, most_points> rows{};
    std::array<float, most_points> values{};
    for (int y = 0; y < points; ++y) {
        for (int z = 0; z < points; ++z) {
            for (int x = 0; x < points; ++x) values[x] = lattice(x, y, z);
            for (int x = 0; x < chunk_side; ++x) {
                rows[z][x] = blend(values[below[x]], values[below[x] + 1], weights[x]);
            }
        }
        for (int z = 0; z < chunk_side; ++z) {
            for (int x = 0; x < chunk_side; ++x) {
                layers[y][x + chunk_side * z] =
                    blend(rows[below[z]][x], rows[below[z] + 1][x], weights[z]);
            }
        }
    }
    std::array<float, chunk_cells> noise{};
    for (int y = 0; y < chunk_side; ++y) {
        for (int at = 0; at < layer_cells; ++at) {
            noise[at + layer_cells * y] =
                blend(layers[below[y]][at], layers[below[y] + 1][at], weights[y]);
        }
    }
    return noise;
}

}  // namespace inward::generation
