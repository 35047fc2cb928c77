// A pack's own models, on their way from the disk into a new world.
//
// A save carries its packs, and must generate the same for ever. So each model is written back as
// plain block types with plain scripts, and no later change to a reader can move the ground.
#pragma once

#include "inward/content/pack.hpp"

namespace inward::content {

/// Each `parts/NAME.vox` and the like becomes the block `id:NAME`. An Error names the file.
Pack with_parts_as_blocks(Pack pack, const Pack& built_in);

}  // namespace inward::content
