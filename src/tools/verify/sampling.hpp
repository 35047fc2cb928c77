#pragma once

#include <set>
#include <span>

#include "inward/generation/generator.hpp"
#include "inward/tools/verify/snapshot.hpp"

namespace inward::tools {

inline constexpr Depth deepest_sample = 10'000;

/// Where a record places a block. It depends on the name alone, so that others may come and go.
ChunkSpot placed_spot(const content::Catalog& catalog, Cell block);

/// The chunks that are spread over a world: as many as bring those `taken` up to `count`.
std::set<ChunkSpot> choose_spots(generation::Generator& generator, std::size_t count,
                                 const std::set<ChunkSpot>& taken);
/// Each type placed, and a few chunks inside it.
std::set<ChunkSpot> choose_spots_for(generation::Generator& generator, std::span<const Cell> types);

}  // namespace inward::tools
