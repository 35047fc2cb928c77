// One octave of noise over a list of dots: the part that is vectorised.
#pragma once

#include <array>
#include <numbers>

#include "inward/generation/noise/map_noise.hpp"

namespace inward::generation {

inline constexpr float noise_frequency = 0.01F;
inline constexpr std::size_t widest_vector = 16;

/// From the plane to the lattice of simplices, and back.
template <class Real>
inline constexpr Real skew = (std::numbers::sqrt3_v<Real> - 1) / 2;
template <class Real>
inline constexpr Real unskew = (3 - std::numbers::sqrt3_v<Real>) / 6;

/// As many dots as stay in the nearest cache through all their octaves.
struct NoiseDots {
    static constexpr int most = 512;
    using List = std::array<float, most>;

    alignas(64) List x;
    List y;
    List shift_x;
    List shift_y;
    List values;
    /// A multiple of the widest vector.
    std::size_t count = 0;
};

struct NoiseOctave {
    float scale = 1;
    /// A power of two.
    float weight = 1;
    /// Where the dots are counted from: a point of the lattice, and the way on from it.
    glm::uvec2 lattice{0};
    glm::vec2 origin{0};
};

void add_octave_of_noise(const MapNoise& noise, const NoiseOctave& octave, NoiseDots& dots);

}  // namespace inward::generation
