// Finds chunks with rare seeds. A block placed deep in placed air has the same lineage and
// neighbours wherever it is, so its seed there costs two hashes, and no script has to run.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "inward/generation/generator.hpp"

namespace inward::tools {

/// Up to `count` such blocks whose seeds pass a test, among the first `tries`.
std::vector<generation::SiteRef> sites_with_seeds(generation::Generator& generator, Cell block,
                                                  std::size_t tries, std::size_t count,
                                                  const std::function<bool(const Hash&)>& passes);

/// For each position in the random stream, the blocks with the least and the greatest draw there.
/// A branch that is taken once in a million is mostly taken at one of those ends.
std::vector<generation::SiteRef> sites_with_extreme_draws(generation::Generator& generator,
                                                          Cell block, std::size_t tries,
                                                          std::span<const std::uint64_t> positions);

}  // namespace inward::tools
