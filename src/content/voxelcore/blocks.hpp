// The blocks of a VoxelCore pack: `content.json`, `blocks/*.json` and `textures/blocks/*.png`.
#pragma once

#include "inward/content/catalog.hpp"

namespace inward::content {

/// In the order that gives them their numbers. `packs` are all that were loaded with it.
std::vector<BlockType> read_voxelcore_blocks(const Pack& pack, std::span<const Pack> packs,
                                             TextureLoader& textures);

}  // namespace inward::content
