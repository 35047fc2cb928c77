#pragma once

#include <memory>

#include "inward/changes/changes.hpp"
#include "inward/generation/generator.hpp"

namespace inward::world {

/// A chunk as the player finds it. Immutable: an edit makes a new one.
struct Chunk {
    Chunk(generation::SharedBlocks current, changes::SharedChanges made, const CellMask& marks,
          const generation::Site& site, generation::Generator& generator);

    Cell operator[](Step step) const { return (*blocks)[step]; }

    generation::SharedBlocks blocks;
    /// The same, with stand-ins for `core:realm`. Bodies and rays meet these.
    generation::SharedBlocks apparent;
    /// Null unless it has `core:realm` in it.
    std::unique_ptr<const generation::Overview> overview;
    /// Null if nothing in it or beneath it was ever edited.
    changes::SharedChanges changes;
    CellMask solid;
    /// Blocks with an interior other than themselves.
    CellMask detailed;
    /// Blocks with edits inside, and those that were carried here.
    CellMask marked;
    /// Blocks that look nothing like a cube.
    CellMask landmarks;
};

using SharedChunk = std::shared_ptr<const Chunk>;

changes::Origin origin_of(const generation::Site& site);

inline changes::Change change_at(const changes::SharedChanges& changes, Step step) {
    return changes ? (*changes)[step] : changes::Change{step, false, 0, {}};
}

/// The block at a change's step as it is now: the one that was put there, or the generated one.
/// One that was carried there needs Origins::child.
generation::SiteRef current_child(const generation::Site& parent, const changes::Change& change,
                                  generation::Generator& generator);

/// Generates a chunk and lays its changes over it. Any thread: every input is immutable.
SharedChunk current_chunk(const generation::Site& site, changes::SharedChanges changes,
                          generation::Generator& generator);
/// The same, but quicker, when only the cells of `touched` differ from the chunk `before`.
SharedChunk edited_chunk(const Chunk& before, const generation::Site& site,
                         changes::SharedChanges changes, std::span<const changes::Change> touched,
                         generation::Generator& generator);

}  // namespace inward::world
