// Health, hunger and oxygen. They are whole numbers, so that every machine agrees.
#pragma once

#include <optional>
#include <string_view>

#include "inward/sim/input.hpp"

namespace inward::sim {

/// What one tick asks of the body.
struct Strain {
    /// It is below the starting level, where hunger and oxygen rest.
    bool sheltered = false;
    bool under_water = false;
    bool moving = false;
    bool sprinting = false;
    /// If it has just landed, from how many blocks, counted at the standard size.
    double fall = 0;
};

struct Vitals {
    static constexpr int full = 20;
    static constexpr int full_oxygen = 15 * ticks_per_second;
    /// Standing still spends one a tick, and this many cost a point of hunger.
    static constexpr int effort_per_hunger = 60 * ticks_per_second;

    bool operator==(const Vitals&) const = default;

    bool dead() const { return health == 0; }
    bool can_sprint() const { return hunger > 4; }

    /// Returns what did harm, if anything did, as in "You drowned".
    std::optional<std::string_view> tick(const Strain& strain);

    int health = full;
    /// Full is fed.
    int hunger = full;
    /// In ticks.
    int oxygen = full_oxygen;
    int effort = 0;
    /// Counts ticks, for whatever happens now and then.
    int pulse = 0;
};

}  // namespace inward::sim
