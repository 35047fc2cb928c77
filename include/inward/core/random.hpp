#pragma once

#include <cstdint>
#include <string_view>

namespace inward::inline core {

/// From 0 up to 1, by the top 24 bits.
constexpr float float_fraction(std::uint64_t bits) {
    return static_cast<float>(bits >> 40) * 0x1p-24F;
}

/// A world's seed.
enum class WorldSeed : std::int64_t {};

/// A decimal integer that fits 64 bits is itself; any other text is hashed.
WorldSeed parse_seed(std::string_view text);

/// SplitMix64's finaliser: every input bit reaches every output bit.
constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
}

/// SplitMix64. The standard distributions differ between libraries; these do not.
class Random {
public:
    constexpr explicit Random(std::uint64_t seed) : state_(seed) {}

    constexpr std::uint64_t bits() { return scramble(state_ += 0x9e3779b97f4a7c15); }
    /// In [0, 1).
    constexpr double fraction() { return static_cast<double>(bits() >> 11) * 0x1p-53; }
    /// In [0, count).
    constexpr int below(int count) {
        return static_cast<int>((bits() >> 32) * static_cast<std::uint64_t>(count) >> 32);
    }
    /// Both ends included.
    constexpr int between(int low, int high) { return low + below(high - low + 1); }

    template <class Range>
    void shuffle(Range& items) {
        for (int last = static_cast<int>(items.size()) - 1; last > 0; --last) {
            using std::swap;
            swap(items[last], items[below(last + 1)]);
        }
    }

private:
    std::uint64_t state_;
};

}  // namespace inward::inline core
