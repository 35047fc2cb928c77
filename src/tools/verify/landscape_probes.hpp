#pragma once

#include <string>

namespace inward::tools {

std::string probe_heightmaps();
std::string probe_columns(bool full_precision);
std::string probe_shapes();

}  // namespace inward::tools
