#pragma once

#include <vector>

#include "inward/generation/generator.hpp"
#include "inward/verify/record.hpp"

namespace inward {

/// Chooses the chunks of a record. Of each outcome, only the block is filled in.
std::vector<Sample> choose_samples(Generator& generator, std::size_t count);

}  // namespace inward
