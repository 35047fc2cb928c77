#pragma once

#include <functional>

#include "inward/changes/storage/save_file.hpp"

namespace inward::changes {

/// The chunk files that the root and the inventory lead to, each once. That leaves out what only
/// undo or the previous save needs. `file_of` is an Error for one that is missing.
NamedChunkFiles reachable_chunks(const SaveState& state,
                                 const std::function<ChunkFile(const ChunkName&)>& file_of);
NamedChunkFiles reachable_chunks(const SaveFile& save);

}  // namespace inward::changes
