#pragma once

#include <string>

#include "inward/generation/generator.hpp"

namespace inward::tools {

/// A few lines on a chunk: its seed, lineage and neighbours, and how long it takes to make. It is
/// made once more to find that out.
std::string explain_in_words(generation::Generator& generator, const generation::Site& site);

}  // namespace inward::tools
