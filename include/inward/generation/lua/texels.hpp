// The interiors of textured blocks: the native algorithm `texels`.
//
// A block's outermost cells show its textures. Where a cell covers several texels it is a
// `core:mosaic`, whose own outermost cells show them on a grid 16 times as fine.
#pragma once

#include "inward/content/catalog.hpp"
#include "inward/core/blocks.hpp"
#include "inward/generation/lua/surroundings.hpp"

namespace inward::generation {

/// For a type that has textures. It depends only on the type and the variant.
Blocks textured_interior(Cell block, const content::Catalog& catalog);

/// For `core:mosaic`. One that is not in a textured block's shell is filled with its own colour.
Blocks mosaic_interior(const Surroundings& surroundings, const content::Catalog& catalog);

/// Whichever of those two the block is.
Blocks texel_interior(const Surroundings& surroundings, const content::Catalog& catalog);

/// The cell that shows a square of a face, when an unturned cube is `side` cells wide.
Int3 cell_showing(int face, glm::ivec2 square, int side);

}  // namespace inward::generation
