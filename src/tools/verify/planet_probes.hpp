#pragma once

#include <string>

namespace inward {

std::string probe_planet_land();
std::string probe_planet_surface();

}  // namespace inward
