// Rain and snow. They follow from the planet's climate and the clock, and play never reads them.
#pragma once

#include "inward/sim/clock.hpp"
#include "inward/world/world.hpp"

namespace inward::sim {

struct Weather {
    /// From 0 for none to 1.
    double strength = 0;
    bool snow = false;
    /// Of the place: the year's mean in °C, and its rain in millimetres.
    double temperature = 0;
    double yearly_rain = 0;
    /// How many levels the position's blocks are finer than the landscape's.
    int levels_down = 0;
};

/// A climate of so many millimetres a year has showers for a share of the time that grows with it.
double shower_strength(double yearly_rain, std::uint64_t seed, std::uint64_t ticks);

/// None but on the ground of a planet, or within a level of it. Unless it is to `wait`, there is
/// also none while the planet is being shaped.
std::optional<Weather> weather_at(world::World& world, const world::Position& position,
                                  const DayClock& clock, bool wait);

}  // namespace inward::sim
