#pragma once

#include <array>
#include <cstdint>

namespace inward::inline core {

/// Each bit of a byte, moved to the bottom of a byte of its own.
inline constexpr auto bits_as_bytes = [] {
    std::array<std::uint64_t, 256> table{};
    for (unsigned bits = 0; bits < table.size(); ++bits) {
        for (unsigned bit = 0; bit < 8; ++bit)
            table[bits] |= std::uint64_t{bits >> bit & 1} << 8 * bit;
    }
    return table;
}();

}  // namespace inward::inline core
