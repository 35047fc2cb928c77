// System 2: chunk changes.
//
// Play makes change objects, which live here whatever becomes of their chunks. Each starts as a
// copy of the chunk's file, if it has one, so it is the whole truth about that chunk. A save sets
// them all aside while it writes, and then drops them. Edits made meanwhile are new objects.
//
// Main thread only. The objects are immutable, so other threads may read the ones they are given.
#pragma once

#include <map>
#include <memory>
#include <set>
#include <unordered_map>

#include "inward/changes/chunk_changes.hpp"
#include "inward/changes/storage/save_file.hpp"
#include "inward/changes/storage/save_writer.hpp"

namespace inward::changes {

using SharedChanges = std::shared_ptr<const ChunkChanges>;
using ChangeObjects = std::unordered_map<ChunkName, SharedChanges, HashBits>;

using ParcelObjects = std::map<Parcel, SharedChanges>;

/// What a save is to write. Any thread may read the objects and parcels until the save ends.
struct ChangesSnapshot {
    /// For the writer's thread. It takes only the parcels that something holds.
    SaveUpdate to_update(const TypeTable& types);

    ChangeObjects objects;
    ParcelObjects parcels;
    /// All but the chunk files.
    SaveUpdate rest;

    /// The parcels that the writer puts into the file, and those that it takes out.
    std::vector<Parcel> stored{};
    ParcelObjects collected{};
};

class Changes {
public:
    /// What a save has made needless. It may be large, so the caller chooses where to free it.
    struct Dropped {
        std::unique_ptr<ChangesSnapshot> snapshot;
        std::unique_ptr<SaveFile> save;
    };

    /// `save` is null in a game that has never been saved. With an `overlay`, the world is as
    /// that has it, and what differs from the file counts as unsaved.
    Changes(const TypeTable& types, std::unique_ptr<SaveFile> save,
            const std::optional<SaveOverlay>& overlay = {});

    const TypeTable& types() const { return *types_; }
    /// One that numbers every type in use as the last did. Not during a save.
    void use_types(const TypeTable& types) { types_ = &types; }
    const SaveFile* save() const { return save_.get(); }
    std::size_t object_count() const;
    /// Whether any block differs from the save's. Edits that were undone do not count.
    bool unsaved() const;
    /// Whether the root has changes, as it does once any chunk has.
    bool edited() const { return edited_; }
    /// Stands for every edit since the load, in order.
    const Hash& digest() const { return digest_; }

    /// A marked chunk's change object, or else its chunk file. An Error if that is damaged.
    SharedChanges find(const ChunkName& name) const;
    /// How many blocks are replaced inside a chunk, at any depth. Counts up to `enough`.
    std::size_t count_edits(const ChunkName& name, SharedChanges changes, std::size_t enough) const;

    Parcel last_parcel() const { return last_parcel_; }
    bool has_parcel(Parcel number) const;
    /// An Error if there is no such one, or its file is damaged.
    SharedChanges parcel(Parcel number) const;
    /// The first of the parcels that are equal to this one, which is the one for chunks to hold.
    Parcel shared_parcel(Parcel number) const;

    // Both of these share their parts with the equal parcels that there are. The whole is the one
    // of `in_hand` that it equals, or else a new one, so that its number does not depend on what
    // saves have collected.

    /// Makes a parcel of a chunk's changes, with a part for each marked chunk beneath it.
    Parcel wrap(const ChunkName& name, SharedChanges changes, Provenance provenance,
                std::span<const Parcel> in_hand);
    /// Takes in what `bundle` gave in another save.
    Parcel adopt(const NamedChunkFiles& files, std::span<const Parcel> in_hand);

    /// A parcel for a chunk to hold, from changes that have no marks.
    Parcel add(const ChunkChanges& changes, std::optional<Provenance> provenance);

    /// For a block that is about to be replaced. It gives a name that no discarded branch has.
    Stamp next_stamp(const ChunkName& chunk, const Change& block) const;
    /// Makes a new change object from a chunk's `current` changes. See ChunkChanges::exchanged.
    SharedChanges exchange(const ChunkName& name, const ChunkChanges& current,
                           std::span<Change> others, std::span<CellState> other_states = {});
    /// Whether a branch that only undo can reach has that name.
    bool is_discarded(const ChunkName& name) const {
        return discarded_.contains(name) || expired_.contains(name);
    }

    /// One of the two calls after it must follow. None of the three takes longer with more objects.
    /// `state` has what they cannot know: the title, the cover and the player.
    ChangesSnapshot& begin_save(SaveState state);
    Dropped saved_as(std::unique_ptr<SaveFile> save);
    void cancel_save();

private:
    SharedChanges from_file(const ChunkFile& file, const ChunkName& name) const;
    void lay_over(const SaveOverlay& overlay);
    void note_difference(const ChunkName& chunk, std::span<const Change> changes,
                         std::span<const CellState> states);

    using ParcelIndex = std::unordered_map<Hash, Parcel, HashBits>;
    /// Returns the number before the first.
    Parcel take_numbers(std::size_t count);
    ParcelIndex& parcel_index() const;
    Hash content_of(const ChunkChanges& parcel) const;
    /// 0 if there is none that can be read.
    Parcel parcel_with(const Hash& content) const;
    Parcel add_part(const ChunkChanges& part);
    Parcel add_whole(const ChunkChanges& whole, std::span<const Parcel> in_hand);
    Parcel add_parcel(const ChunkChanges& parcel, const Hash& content);
    /// Once a save is over.
    void take_back_parcels(bool saved);

    const TypeTable* types_;
    std::unique_ptr<SaveFile> save_;
    ChangeObjects objects_;
    std::unique_ptr<ChangesSnapshot> being_saved_;
    /// How many of those being saved have a newer object too.
    std::size_t overtaken_ = 0;

    /// Marked chunks that are out of reach: by replacement in this game, by replacement before it
    /// was loaded, and by going back to the previous save.
    std::set<ChunkName> discarded_;
    std::set<ChunkName> expired_;
    std::vector<ChunkName> abandoned_;
    bool edited_ = false;
    Hash digest_;
    /// The exclusive or of every edit that has come or gone since the last save began, and that of
    /// the ones which it is writing.
    Hash difference_;
    Hash difference_being_saved_;

    /// Those that the file lacks. One that a save has collected stays here, for undo.
    ParcelObjects parcels_;
    /// By content. It is read from the save when it is first needed.
    mutable std::optional<ParcelIndex> parcel_index_;
    Parcel last_parcel_ = 0;
};

/// In the files of parcels, and wherever a file holds one.
void renumber_parcels(NamedChunkFiles& files, const std::function<Parcel(Parcel)>& number_for);

/// The files of a parcel and of all that it holds, numbered anew from 1. Its own comes last.
NamedChunkFiles bundle(Parcel parcel, const std::function<ChunkFile(Parcel)>& file_of);

}  // namespace inward::changes
