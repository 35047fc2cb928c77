#include "inward/generation/planet/field.hpp"

#include "inward/core/wide.hpp"

namespace inward::generation {
namespace {

std::array<float, 4> cubic_weights(float share) {
    const float rest = 1 - share;
    return {-0.5F * share * rest * rest, 1 + share * share * (1.5F * share - 2.5F),
            1 + rest * rest * (1.5F * rest - 2.5F), -0.5F * rest * share * share};
}

std::vector<float> bell(float deviation) {
    const int radius = static_cast<int>(3 * deviation) + 1;
    std::vector<float> weights;
    float total = 0;
    for (int offset = -radius; offset <= radius; ++offset) {
        // (1 - x²/11σ²)⁴ has that variance, and needs no exponential.
        const float root =
            std::max(1 - static_cast<float>(offset * offset) / (11 * deviation * deviation), 0.0F);
        total += weights.emplace_back(root * root * root * root);
    }
    for (float& weight : weights) weight /= total;
    return weights;
}

void add_scaled(float* to, const float* from, float weight, int count) {
    for (int at = 0; at < count; ++at) to[at] += from[at] * weight;
}

/// As `wrap_around`, from just outside the range, in a form that loops can vectorise.
int wrap_once(int coordinate, int size) {
    return coordinate + (coordinate < 0 ? size : 0) - (coordinate >= size ? size : 0);
}

template <auto Wrap>
float linear_at(const float* values, int size, float x, float y) {
    const int left = whole_below(x);
    const int top = whole_below(y);
    const auto along = [&](int row) {
        const int first = Wrap(row, size) * size;
        return mix_of(values[first + Wrap(left, size)], values[first + Wrap(left + 1, size)],
                      x - static_cast<float>(left));
    };
    return mix_of(along(top), along(top + 1), y - static_cast<float>(top));
}

float cubic_at(const float* values, int size, float x, float y) {
    const int left = whole_below(x);
    const int top = whole_below(y);
    const std::array across = cubic_weights(x - static_cast<float>(left));
    const std::array down = cubic_weights(y - static_cast<float>(top));
    float sum = 0;
#pragma GCC unroll 4
    for (int row = 0; row < 4; ++row) {
        const int first = wrap_once(top + row - 1, size) * size;
        float along = 0;
#pragma GCC unroll 4
        for (int nth = 0; nth < 4; ++nth)
            along += across[nth] * values[first + wrap_once(left + nth - 1, size)];
        sum += down[row] * along;
    }
    return sum;
}

INWARD_WIDE void sample_all_linear(const float* values, int size, const MapPlaces& places,
                                   float right, float down, float* __restrict samples) {
    for (int at = 0, count = places.count; at < count; ++at)
        samples[at] = linear_at<wrap_once>(values, size, places.x[at] + right, places.y[at] + down);
}

INWARD_WIDE void sample_all_cubic(const float* values, int size, const MapPlaces& places,
                                  float* __restrict samples) {
    for (int at = 0, count = places.count; at < count; ++at)
        samples[at] = cubic_at(values, size, places.x[at], places.y[at]);
}

}  // namespace

float sample_linear(const Map& map, float x, float y) {
    return linear_at<wrap_around>(map.values.data(), map.size, x, y);
}

MapPlaces::List MapPlaces::linear(const Map& map, float right, float down) const {
    List samples{};
    sample_all_linear(map.values.data(), map.size, *this, right, down, samples.data());
    return samples;
}

MapPlaces::List MapPlaces::cubic(const Map& map) const {
    List samples{};
    sample_all_cubic(map.values.data(), map.size, *this, samples.data());
    return samples;
}

Map blurred(const Map& map, float deviation) {
    const int size = map.size;
    const std::vector<float> weights = bell(deviation);
    const int count = static_cast<int>(weights.size());
    Map result(size);
    std::vector<float> row(size + count);
    for (int y = 0; y < size; ++y) {
        std::ranges::fill(row, 0);
        float* const middle = &row[count / 2];
        for (int nth = 0; nth < count; ++nth)
            add_scaled(middle, &map.at(0, y + nth - count / 2), weights[nth], size);
        for (int beyond = 1; beyond <= count / 2; ++beyond) {
            middle[-beyond] = middle[wrap_around(-beyond, size)];
            middle[size - 1 + beyond] = middle[wrap_around(beyond - 1, size)];
        }
        for (int nth = 0; nth < count; ++nth)
            add_scaled(&result[y * size], &row[nth], weights[nth], size);
    }
    return result;
}

Map resampled(const Map& map, int size) {
    if (size == map.size) return map;
    const float stride = static_cast<float>(map.size) / static_cast<float>(size);
    const Map source = stride > 1 ? blurred(map, 0.4F * stride) : map;
    const auto place = [&](int cell) { return (static_cast<float>(cell) + 0.5F) * stride - 0.5F; };
    Map result(size);
    for (int cell = 0; cell < result.cells(); ++cell)
        result[cell] = sample_linear(source, place(cell % size), place(cell / size));
    return result;
}

float quantile(const Map& map, double share) {
    std::vector<float> values = map.values;
    const auto wanted = values.begin() + static_cast<int>(share * (map.cells() - 1));
    std::ranges::nth_element(values, wanted);
    // Plus zero, since which of two zeros lands there depends on the library.
    return *wanted + 0.0F;
}

}  // namespace inward::generation
