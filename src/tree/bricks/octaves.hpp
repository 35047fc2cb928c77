#pragma once

#include "sample_raycaster.hpp"

namespace inward::tree {

/// Each face of each cell holds what the rays that really get there go on to meet in that cell. So
/// an octave stops as many rays as the interior does, and hidden chambers add nothing to its
/// colour.
Octaves bake_octaves(const SampleInterior& sample, const Faces& faces);

}  // namespace inward::tree
