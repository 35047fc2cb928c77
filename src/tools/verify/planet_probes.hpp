#pragma once

#include <string>

namespace inward::tools {

std::string probe_planet_land();
std::string probe_planet_surface();

}  // namespace inward::tools
