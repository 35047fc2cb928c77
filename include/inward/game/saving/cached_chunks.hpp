// The generator's costly chunks, as a save keeps them.
#pragma once

#include "inward/changes/storage/save_state.hpp"
#include "inward/generation/generator.hpp"

namespace inward::game {

std::vector<changes::CachedChunk> to_cache(const generation::CostlyChunks& chunks,
                                           const content::Catalog& catalog);
/// Nothing if any of it makes no sense.
generation::CostlyChunks from_cache(const std::vector<changes::CachedChunk>& cache,
                                    const content::Catalog& catalog);

}  // namespace inward::game
