#pragma once

#include "inward/generation/planet/surface.hpp"

namespace inward::generation {

/// The dots must all lie on one side. Past its edge, the ground goes on as it is there.
std::vector<Tract> survey_globe(const Surface& surface, const Globe& globe, const Dots& dots);

}  // namespace inward::generation
