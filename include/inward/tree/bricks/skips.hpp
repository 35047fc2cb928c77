// A brick's cells as res/shaders/walk.glsl reads them, with air that says how far a ray may skip.
#pragma once

#include "inward/tree/bricks/brick.hpp"

namespace inward::tree {

inline constexpr int longest_skip = 15;

/// A block keeps its number. Air has four bits for each octant of directions, with x, y and z
/// falling in bits 0, 1 and 2 of the octant. They are the side of the largest cube of air that has
/// a corner in the cell and lies that way. All around the brick counts as air.
std::array<std::uint32_t, chunk_cells> with_skips(std::span<const LookId, chunk_cells> cells);

}  // namespace inward::tree
