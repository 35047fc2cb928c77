#pragma once

#include <cstdint>

#if defined(__SSE2__) && !defined(INWARD_SCALAR)
#include <emmintrin.h>
#endif

namespace inward::inline core {

/// Compares two runs of 16 numbers. Bit n is set if their nth are equal.
inline std::uint16_t equal_bits(const std::uint16_t* a, const std::uint16_t* b) {
#if defined(__SSE2__) && !defined(INWARD_SCALAR)
    const auto half = [&](int from) {
        return _mm_cmpeq_epi16(_mm_loadu_si128(reinterpret_cast<const __m128i*>(a + from)),
                               _mm_loadu_si128(reinterpret_cast<const __m128i*>(b + from)));
    };
    return static_cast<std::uint16_t>(_mm_movemask_epi8(_mm_packs_epi16(half(0), half(8))));
#else
    unsigned bits = 0;
    for (int at = 0; at < 16; ++at) bits |= (a[at] == b[at] ? 1U : 0U) << at;
    return static_cast<std::uint16_t>(bits);
#endif
}

}  // namespace inward::inline core
