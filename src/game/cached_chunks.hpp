// The generator's dear chunks, as a save keeps them.
#pragma once

#include "inward/changes/storage/save_state.hpp"
#include "inward/generation/generator.hpp"

namespace inward::game {

std::vector<changes::CachedChunk> to_cache(const generation::DearChunks& chunks,
                                           const content::Catalog& catalog);
/// Nothing if any of it makes no sense.
generation::DearChunks from_cache(const std::vector<changes::CachedChunk>& cache,
                                  const content::Catalog& catalog);

}  // namespace inward::game
