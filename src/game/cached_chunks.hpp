// The generator's dear chunks, as a save keeps them.
#pragma once

#include "inward/changes/storage/save_state.hpp"
#include "inward/generation/generator.hpp"

namespace inward {

std::vector<CachedChunk> to_cache(const DearChunks& chunks, const Catalog& catalog);
/// Nothing if any of it makes no sense.
DearChunks from_cache(const std::vector<CachedChunk>& cache, const Catalog& catalog);

}  // namespace inward
