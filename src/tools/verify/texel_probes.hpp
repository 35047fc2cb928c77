// The probes of the algorithm `texels`. Like those in probes.cpp, they never change.
#pragma once

#include <string>

namespace inward::tools {

std::string probe_png();
/// Opens a block with six textures of odd sizes, down to the finest texels.
std::string probe_texels(bool holes);

}  // namespace inward::tools
