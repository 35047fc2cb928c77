#pragma once

#include "inward/core/habitat.hpp"

namespace inward::generation {

/// The hexagon of Holdridge's chart (1947, 1967), for a biotemperature in °C and millimetres of
/// rain a year. Rain beyond the chart's edge counts as at the edge.
Habitat life_zone(float biotemperature, float rain);

}  // namespace inward::generation
