// The records that a save holds besides its chunk files and packs.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "inward/changes/storage/chunk_file.hpp"
#include "inward/changes/storage/seal.hpp"
#include "inward/content/pack_set.hpp"
#include "inward/core/error.hpp"
#include "inward/core/path.hpp"
#include "inward/core/random.hpp"

namespace inward::changes {

/// A pack set that came with a parcel.
struct ImportedSet {
    Hash packs;
    content::AlgorithmVersions algorithms;

    bool operator==(const ImportedSet&) const = default;

    template <class Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        archive& packs& algorithms;
    }
};

/// All that the generated world rests on. An import adds to it, and nothing else changes it.
struct WorldFacts {
    /// Whether they differ in nothing but what they have imported.
    bool same_world(const WorldFacts& other) const;
    /// Whether it has also all the other's imports, so the other's chunk files read the same here.
    bool extends(const WorldFacts& other) const;
    bool operator==(const WorldFacts&) const = default;

    WorldSeed seed{};
    std::string world;
    /// Stands for every file of every pack of its own.
    Hash packs;
    content::AlgorithmVersions algorithms;
    /// The saved names of the block types, which chunk files give by their place in this list.
    std::vector<std::string> types;
    /// The first release made its ground, so that release's addresses lead where they did.
    bool first_release = false;
    std::vector<ImportedSet> imports{};

    /// The first release's record ends with the types.
    template <class Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        archive& seed& world& packs& algorithms& types;
        if constexpr (Archive::is_loading::value) {
            first_release = archive.finished();
            if (first_release) return;
            archive& first_release& imports;
            // That has the shorter form, and a record has only one.
            if (first_release && imports.empty()) fail("it goes on past its end");
        } else if (!first_release || !imports.empty()) {
            archive& first_release& imports;
        }
    }
};

/// Where a body is, how large, and which way it looks.
struct SavedPose {
    /// The chunk that holds the eye, and the eye's place among its cells.
    Path chunk;
    Vec3 eye{0};
    std::int32_t size = 0;
    double yaw = 0;
    double pitch = 0;
    /// A face. The first format has no place for it, so the section `ups` keeps it.
    std::uint8_t up = top_face;

    template <class Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        archive& chunk& eye.x& eye.y& eye.z& size& yaw& pitch;
    }
};

struct SavedStack {
    std::uint8_t slot = 0;
    std::string item;
    std::uint8_t count = 0;

    template <class Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        archive& slot& item& count;
    }
};

struct SavedWaypoint {
    std::string name;
    SavedPose pose;

    template <class Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        archive& name& pose;
    }
};

struct SavedPlayer {
    SavedPose pose;
    Vec3 velocity{0};
    bool flying = false;
    /// The fall that it is in does no harm.
    bool cushioned = false;

    bool survival = false;
    std::int32_t health = 0;
    std::int32_t hunger = 0;
    std::int32_t oxygen = 0;
    std::int32_t effort = 0;

    std::uint8_t slot = 0;
    /// Only the slots that hold something.
    std::vector<SavedStack> inventory;

    std::vector<SavedWaypoint> waypoints;
    /// The name of one of them, or empty.
    std::string followed;
    std::optional<SavedPose> way_back;
    /// The names of the block types that they have been inside, in that order.
    std::vector<std::string> journal;

    template <class Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        archive& pose& velocity.x& velocity.y& velocity.z& flying& cushioned;
        archive& survival& health& hunger& oxygen& effort;
        archive& slot& inventory& waypoints& followed& way_back& journal;
    }
};

/// What a list of worlds shows beside the title.
struct SaveCover {
    /// In seconds since 1970, or 0 if unknown.
    std::int64_t created = 0;
    std::int64_t played = 0;
    /// A small PNG, or nothing.
    std::string picture;

    template <class Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        archive& created& played& picture;
    }
};

/// Stands for a set of chunk files, and can follow a change to one without reading the others.
struct Tally {
    void add(std::string_view sealed) { *this = {count + 1, sum + checksum_in(sealed)}; }
    void remove(std::string_view sealed) { *this = {count - 1, sum - checksum_in(sealed)}; }
    bool operator==(const Tally&) const = default;

    std::uint64_t count = 0;
    std::uint64_t sum = 0;

    template <class Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        archive& count& sum;
    }
};

/// A generated chunk that the player's place rests on, and that would be slow to make again.
struct CachedChunk {
    Hash site;
    /// Names, and for each cell a place among them.
    std::vector<std::string> palette;
    std::vector<std::uint16_t> cells;

    template <class Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        archive& site& palette& cells;
    }
};

/// One writing of a save. The writer fills it in.
struct Revision {
    Serial serial = 0;
    /// Follows from the last one and all that was written, so two different saves never share one.
    std::uint64_t id = 0;
    Tally chunks;
};

/// A part of the state that `storage` need not understand. A new kind needs no new format.
struct Section {
    std::string tag;
    std::string bytes;

    template <class Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        archive& tag& bytes;
    }
};

struct SaveState {
    Revision revision;
    /// The save's name as the player typed it, if they gave one.
    std::string title;
    SaveCover cover;
    /// Whether the root has a chunk file.
    bool edited = false;
    /// The last number that a parcel was given.
    Parcel parcels = 0;
    /// The tops of the branches that replaced blocks left behind, which only undo can reach.
    std::vector<ChunkName> discarded;
    /// With none, the player begins at the world's start.
    std::optional<SavedPlayer> player;
    /// They run to the record's end, so a state of format 1 is one that has none.
    std::vector<Section> sections;

    template <class Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        archive& revision.serial& revision.id& revision.chunks;
        archive& title& cover& edited& parcels& discarded& player;
        if constexpr (Archive::is_loading::value) {
            while (!archive.finished()) archive& sections.emplace_back();
        } else {
            for (const Section& section : sections) archive& section;
        }
    }
};

/// Of an item's name, or 0 if it is no parcel.
Parcel parcel_named_in(std::string_view item);
/// What the player carries. With no player it is the last parcel, which an exported one is.
std::vector<Parcel> parcels_in_hand(const SaveState& state);

}  // namespace inward::changes
