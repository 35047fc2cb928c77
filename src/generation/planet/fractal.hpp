#pragma once

#include "inward/core/random.hpp"
#include "inward/generation/planet/field.hpp"

namespace inward::generation {

/// Octaves of gradient noise, with a deviation of about 1. The first has `waves` to a side, and
/// each later one `gain` times the strength. A smaller map lacks only the finest of them.
Map fractal(Random& random, int size, int waves, float gain, int most_octaves = 12);

/// From 0 to 1, and the same whenever it is asked.
inline float chance_at(std::uint64_t seed, std::uint64_t place) {
    return float_fraction(scramble(seed + place * 0x9e3779b97f4a7c15));
}

inline float draw_between(Random& random, float low, float high) {
    return mix_of(low, high, static_cast<float>(random.fraction()));
}

}  // namespace inward::generation
