// One chunk and all its inputs, by name, so that it can be compared across packs and programs.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "inward/core/path.hpp"

namespace inward::tools {

/// Which chunk: a path, on which some blocks may have been put by `set` rather than generated.
struct ChunkSpot {
    Path path;
    /// By depth. One at depth 0 is the root of another world with the same seed.
    std::map<Depth, std::string> placed = {};

    Depth depth() const { return static_cast<Depth>(path.size()); }
    /// The spot of an ancestor, or this one if it is no deeper.
    ChunkSpot up_to(Depth most) const;
    bool operator==(const ChunkSpot&) const = default;
};

/// The order of a record: generated chunks first, then by the innermost placed block; shallow
/// before deep.
bool operator<(const ChunkSpot& a, const ChunkSpot& b);

/// For messages, as in "888_123, inside inward:stone placed at 888". `own` is the chunk's type.
std::string describe(const ChunkSpot& spot, std::string_view own);

using CellNames = std::vector<std::string>;

struct ChunkSnapshot {
    std::string seed;
    /// The root's type first, the chunk's own last.
    CellNames lineage;
    CellNames neighbours;
    CellNames blocks;

    bool operator==(const ChunkSnapshot&) const = default;
};

/// A snapshot as one short word. It unpacks only for the spot that it was packed for.
std::string pack_snapshot(const ChunkSnapshot& snapshot, const ChunkSpot& spot);
ChunkSnapshot unpack_snapshot(std::string_view word, const ChunkSpot& spot);

}  // namespace inward::tools
