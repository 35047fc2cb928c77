#include "inward/sim/vitals.hpp"

#include <algorithm>

namespace inward::sim {
namespace {

/// In blocks. Each one more costs a point of health.
constexpr int harmless_fall = 3;
constexpr int fed_enough_to_heal = 14;
constexpr int effort_to_heal = Vitals::effort_per_hunger / 2;
constexpr int slow_pulse = 3 * ticks_per_second;
constexpr int drowning_harm = 2;
constexpr int oxygen_per_breath = 5;

}  // namespace

std::optional<std::string_view> Vitals::tick(const Strain& strain) {
    std::optional<std::string_view> cause;
    const auto harm = [&](int points, std::string_view how) {
        if (points <= 0 || dead()) return;
        health = std::max(health - points, 0);
        cause = how;
    };
    pulse = (pulse + 1) % slow_pulse;
    harm(static_cast<int>(strain.fall) - harmless_fall, "You fell too far");
    if (!strain.under_water) oxygen = std::min(oxygen + oxygen_per_breath, full_oxygen);

    const bool heals =
        pulse == 0 && !dead() && health < full && hunger >= fed_enough_to_heal && oxygen > 0;
    if (heals) ++health;
    if (strain.sheltered) return cause;

    if (strain.under_water) oxygen = std::max(oxygen - 1, 0);
    if (oxygen == 0 && pulse % ticks_per_second == 0) harm(drowning_harm, "You drowned");
    effort += (strain.sprinting ? 4 : strain.moving ? 2 : 1) + (heals ? effort_to_heal : 0);
    hunger = std::max(hunger - effort / effort_per_hunger, 0);
    effort %= effort_per_hunger;
    if (hunger == 0 && pulse == 0) harm(1, "You starved");
    return cause;
}

}  // namespace inward::sim
