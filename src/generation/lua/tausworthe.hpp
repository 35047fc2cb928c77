// L'Ecuyer's generator of period 2^223, seeded as LuaJIT seeds it. A script that calls
// `math.randomseed` then draws the numbers that it would anywhere else.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <numbers>

namespace inward::generation {

class Tausworthe {
public:
    explicit Tausworthe(double seed) {
        for (std::size_t at = 0; at < parts.size(); ++at) {
            seed = seed * std::numbers::pi + std::numbers::e;
            const std::uint64_t least = std::uint64_t{1} << (64 - parts[at].degree);
            states_[at] = std::bit_cast<std::uint64_t>(seed);
            if (states_[at] < least) states_[at] += least;
        }
        constexpr int warming_draws = 10;
        for (int draw = 0; draw < warming_draws; ++draw) fraction();
    }

    /// In [0, 1).
    double fraction() {
        std::uint64_t bits = 0;
        for (std::size_t at = 0; at < parts.size(); ++at) {
            const auto [degree, tap, step] = parts[at];
            std::uint64_t& state = states_[at];
            state = (state << tap ^ state) >> (degree - step) ^
                    (state & UINT64_MAX << (64 - degree)) << step;
            bits ^= state;
        }
        return static_cast<double>(bits << 12 >> 12) * 0x1p-52;
    }

private:
    struct Part {
        int degree;
        int tap;
        int step;
    };
    static constexpr std::array<Part, 4> parts{
        {{63, 31, 18}, {58, 19, 28}, {55, 24, 7}, {47, 21, 8}}};

    std::array<std::uint64_t, 4> states_{};
};

}  // namespace inward::generation
