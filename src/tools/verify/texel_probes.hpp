// The probes of the algorithm `texels`. Like those in probes.cpp, they never change.
#pragma once

#include <string>

#include "inward/content/pack_set.hpp"

namespace inward::tools {

std::string probe_png();
/// Opens a block with six textures of odd sizes, down to the finest texels.
std::string probe_texels(bool holes, const content::AlgorithmVersions& versions);

}  // namespace inward::tools
