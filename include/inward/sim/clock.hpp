// The time of day. It goes by ticks, so a save or a replay has the same sun.
#pragma once

#include <cmath>
#include <cstdint>
#include <string>
#include <string_view>

#include "inward/sim/input.hpp"

namespace inward::sim {

inline constexpr std::int32_t ticks_per_day = 20 * 60 * ticks_per_second;

struct DayClock {
    double hour() const { return time_of_day * 24.0 / ticks_per_day; }
    /// From 0 to 24, which is 0 again.
    void set_hour(double hour) {
        time_of_day =
            static_cast<std::int32_t>(std::lround(hour / 24 * ticks_per_day)) % ticks_per_day;
    }
    void tick() {
        ++ticks;
        if (!held) time_of_day = (time_of_day + 1) % ticks_per_day;
    }

    /// In ticks since midnight.
    std::int32_t time_of_day = 0;
    bool held = false;
    /// All that were played. Clouds and ripples move by these, even while the hour is held.
    std::uint64_t ticks = 0;

    template <class Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        archive& time_of_day& held& ticks;
    }
};

/// Reads `18.5` or `18:30`.
double parse_hour(std::string_view text);
/// As in `18:30`.
std::string format_hour(double hour);

}  // namespace inward::sim
