#pragma once

#include "inward/generation/planet/surface.hpp"

namespace inward::generation {

/// Fournier, Fussell and Carpenter's midpoint displacement (1982), with each displacement hashed
/// from its place. Its widest squares are 16 blocks, and have corners from -1 to 1; each halving
/// multiplies the displacement by `roughness`. It repeats with the `period`, a power of two.
std::vector<float> diamond_square(std::uint64_t seed, float roughness, int period,
                                  const Dots& dots);

}  // namespace inward::generation
