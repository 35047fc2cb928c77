#pragma once

#include <string>

#include "inward/content/pack_set.hpp"

namespace inward::tools {

std::string probe_planet_land(const content::AlgorithmVersions& versions);
std::string probe_planet_surface(const content::AlgorithmVersions& versions);
std::string probe_globe(const content::AlgorithmVersions& versions);

}  // namespace inward::tools
