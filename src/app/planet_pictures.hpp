// Maps of a planet's stages, north up and lit from the north-west.
#pragma once

#include "inward/content/texture.hpp"
#include "inward/generation/planet/surface.hpp"

namespace inward::app {

content::Image draw_heights(const generation::Map& heights);
content::Image draw_plates(const generation::Map& heights, const generation::Crust& crust);
content::Image draw_crust_age(const generation::Map& heights, const generation::Crust& crust);
content::Image draw_rivers(const generation::Planet& planet);
content::Image draw_temperature(const generation::Planet& planet);
content::Image draw_rain(const generation::Planet& planet);
content::Image draw_life_zones(const generation::Planet& planet);

/// A square round the place where a player starts, with a pixel for each block.
content::Image draw_close_up(const generation::Surface& surface, bool with_caves);

}  // namespace inward::app
