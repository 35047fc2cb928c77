// Colours as they are written: 0xRRGGBB in sRGB.
#pragma once

#include <cstdint>

#include "inward/core/grid.hpp"

namespace inward::content {

inline Int3 channels_of(std::uint32_t rgb) {
    return {rgb >> 16 & 255, rgb >> 8 & 255, rgb & 255};
}

inline std::uint32_t rgb_of(Int3 channels) {
    return channels.r << 16 | channels.g << 8 | channels.b;
}

/// Squared, and weighted roughly as the eye does.
inline int colour_distance(std::uint32_t one, std::uint32_t other) {
    const Int3 apart = channels_of(one) - channels_of(other);
    return 2 * apart.r * apart.r + 4 * apart.g * apart.g + apart.b * apart.b;
}

}  // namespace inward::content
