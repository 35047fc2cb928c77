#pragma once

#include <span>

#include "inward/generation/planet/field.hpp"

namespace inward::generation {

/// Sets a rectangle of heights in a sea, so that its opposite edges can meet, on a map of up to
/// `most_size`. Heights are in metres, row by row, and the sea is at 0 and below.
Map as_island(std::span<const float> heights, int width, int most_size);

}  // namespace inward::generation
