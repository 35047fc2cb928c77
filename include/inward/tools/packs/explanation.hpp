#pragma once

#include <string>

#include "inward/generation/generator.hpp"

namespace inward {

/// A few lines on a chunk: its seed, lineage and neighbours, and how long it takes to make. It is
/// made once more to find that out.
std::string explain_in_words(Generator& generator, const Site& site);

}  // namespace inward
