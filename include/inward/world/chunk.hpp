#pragma once

#include <memory>

#include "inward/changes/changes.hpp"
#include "inward/generation/generator.hpp"

namespace inward {

/// A chunk as the player finds it. Immutable: an edit makes a new one.
struct Chunk {
    Chunk(SharedBlocks current, SharedChanges made, const CellMask& marks, const Site& site,
          Generator& generator);

    Cell operator[](Step step) const { return (*blocks)[step]; }

    SharedBlocks blocks;
    /// The same, with stand-ins for `core:realm`. Bodies and rays meet these.
    SharedBlocks apparent;
    /// Null if nothing in it or beneath it was ever edited.
    SharedChanges changes;
    CellMask solid;
    /// Blocks with an interior other than themselves.
    CellMask detailed;
    /// Blocks with edits inside, and those that were carried here.
    CellMask marked;
    /// Blocks that look nothing like a cube.
    CellMask landmarks;
};

using SharedChunk = std::shared_ptr<const Chunk>;

Origin origin_of(const Site& site);

inline Change change_at(const SharedChanges& changes, Step step) {
    return changes ? (*changes)[step] : Change{step, false, 0, {}};
}

/// The block at a change's step as it is now: the one that was put there, or the generated one.
/// One that was carried there needs Origins::child.
SiteRef current_child(const Site& parent, const Change& change, Generator& generator);

/// Generates a chunk and lays its changes over it. Any thread: every input is immutable.
SharedChunk current_chunk(const Site& site, SharedChanges changes, Generator& generator);
/// The same, but quicker, when only the cells of `touched` differ from the chunk `before`.
SharedChunk edited_chunk(const Chunk& before, const Site& site, SharedChanges changes,
                         std::span<const Change> touched, Generator& generator);

}  // namespace inward
