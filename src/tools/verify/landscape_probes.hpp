#pragma once

#include <string>

#include "inward/content/pack_set.hpp"

namespace inward::tools {

std::string probe_libraries(const content::AlgorithmVersions& versions);
std::string probe_heightmaps(const content::AlgorithmVersions& versions);
std::string probe_columns(bool full_precision, const content::AlgorithmVersions& versions);
std::string probe_shapes(const content::AlgorithmVersions& versions);

}  // namespace inward::tools
