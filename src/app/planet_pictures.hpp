// Maps of a planet's stages, north up and lit from the north-west.
#pragma once

#include "inward/content/texture.hpp"
#include "inward/generation/planet/surface.hpp"

namespace inward {

Image draw_heights(const Map& heights);
Image draw_plates(const Map& heights, const Crust& crust);
Image draw_crust_age(const Map& heights, const Crust& crust);
Image draw_rivers(const Planet& planet);
Image draw_temperature(const Planet& planet);
Image draw_rain(const Planet& planet);
Image draw_life_zones(const Planet& planet);

/// A square round the place where a player starts, with a pixel for each block.
Image draw_close_up(const Surface& surface, bool with_caves);

}  // namespace inward
