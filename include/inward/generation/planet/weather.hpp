#pragma once

#include "inward/generation/planet/field.hpp"

namespace inward::generation {

/// Of a map's upper and lower edges, in degrees north.
struct Latitudes {
    float of_row(int row, int size) const {
        return mix_of(north, south, (static_cast<float>(row) + 0.5F) / static_cast<float>(size));
    }

    float north = 80;
    float south = -80;
};

/// The share of the year that the wind blows from the west: trades, westerlies, polar easterlies.
float westerly_share(float latitude);

/// A year's weather over heights in metres.
struct Weather {
    Weather() = default;
    Weather(const Map& heights, Latitudes latitudes, std::uint64_t seed);

    /// The mean, in °C.
    Map temperature;
    /// The mean with frost as 0 °C and heat as 30 °C, which is what plants can use.
    Map biotemperature;
    /// In millimetres.
    Map rain;
};

}  // namespace inward::generation
