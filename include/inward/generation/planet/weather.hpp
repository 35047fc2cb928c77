#pragma once

#include "inward/generation/planet/field.hpp"

namespace inward::generation {

/// Of a map's upper and lower edges, in degrees north.
struct Latitudes {
    float of_row(int row, int size) const;

    float north = 80;
    float south = -80;
    /// Then the map reaches both poles, with rows as Globe::on_map has them.
    bool stereographic = false;
};

/// Against the Earth's: in °C, and as a factor on the rain.
struct Climate {
    float warmth = 0;
    float wetness = 1;
};

/// The share of the year that the wind blows from the west: trades, westerlies, polar easterlies.
float westerly_share(float latitude);

/// A year's weather over heights in metres.
struct Weather {
    Weather() = default;
    Weather(const Map& heights, Latitudes latitudes, std::uint64_t seed, Climate climate = {});

    /// The mean, in °C.
    Map temperature;
    /// The mean with frost as 0 °C and heat as 30 °C, which is what plants can use.
    Map biotemperature;
    /// In millimetres.
    Map rain;
};

}  // namespace inward::generation
