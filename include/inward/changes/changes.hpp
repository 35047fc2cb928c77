// System 2: chunk changes.
//
// Play makes change objects, which live here whatever becomes of their chunks. Each starts as a
// copy of the chunk's file, if it has one, so it is the whole truth about that chunk. A save writes
// a snapshot of them, and then drops those that have not changed since.
//
// Main thread only. The objects are immutable, so other threads may read the ones they are given.
#pragma once

#include <memory>
#include <set>
#include <unordered_map>

#include "inward/changes/chunk_changes.hpp"
#include "inward/storage/save_file.hpp"
#include "inward/storage/save_writer.hpp"

namespace inward {

using SharedChanges = std::shared_ptr<const ChunkChanges>;

/// The change objects at one moment.
struct ChangesSnapshot {
    /// Encodes the chunk files. Any thread.
    SaveUpdate to_update(SaveState state, const Catalog& catalog) const;

    std::vector<std::pair<ChunkName, SharedChanges>> objects;
    std::vector<ChunkName> discarded;
    std::vector<ChunkName> expired;
    Stamp last_stamp = 0;
};

class Changes {
public:
    /// `save` is null in a game that has never been saved.
    Changes(const Catalog& catalog, std::unique_ptr<SaveFile> save);

    const SaveFile* save() const { return save_.get(); }
    std::size_t object_count() const { return objects_.size(); }

    /// A chunk's change object, or failing that its chunk file, or null.
    SharedChanges find(const ChunkName& name) const;
    /// As `find`, for a chunk that its parent has marked. Its absence means a damaged save.
    SharedChanges find_marked(const ChunkName& name) const;
    /// How many blocks are replaced inside a marked chunk, at any depth. Counts up to `enough`.
    std::size_t count_edits(const ChunkName& name, std::size_t enough) const;

    Stamp new_stamp();
    /// Makes a new change object from a chunk's `current` changes. See ChunkChanges::exchange.
    SharedChanges exchange(const ChunkName& name, ChunkChanges current, std::span<Change> others);

    ChangesSnapshot snapshot() const;
    /// After `snapshot` has been written to `save`.
    void drop_saved(const ChangesSnapshot& snapshot, std::unique_ptr<SaveFile> save);

private:
    const Catalog& catalog_;
    std::unique_ptr<SaveFile> save_;
    std::unordered_map<ChunkName, SharedChanges, HashBits> objects_;
    /// Marked chunks whose blocks were replaced in this game, and before it was loaded.
    std::set<ChunkName> discarded_;
    std::vector<ChunkName> expired_;
    Stamp last_stamp_ = 0;
};

}  // namespace inward
