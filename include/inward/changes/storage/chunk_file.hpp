#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "inward/changes/turned_parcel.hpp"
#include "inward/core/cell.hpp"
#include "inward/core/error.hpp"
#include "inward/core/hash.hpp"
#include "inward/core/orientation.hpp"
#include "inward/core/path.hpp"
#include "inward/core/random.hpp"

namespace inward::changes {

/// Counts the replacements of one block, so it is nearly always 1, and costs a file next to
/// nothing. A generated block has stamp 0.
using Stamp = std::uint32_t;

/// Keys a chunk's edits. Replacing a block renews its stamp and so renames everything inside it,
/// which discards those edits at no cost, and leaves them in place for undo.
struct ChunkName : Hash {};

inline constexpr ChunkName root_chunk_name{};

inline ChunkName child_name(const ChunkName& parent, Step step, Stamp stamp) {
    return {hash_of(parent, step, stamp)};
}

/// Where a chunk hangs in the tree. It lets a chunk be put back beneath a parent that is lost.
struct ChunkLink {
    ChunkName name() const { return child_name(parent, step, stamp); }

    ChunkName parent;
    Step step;
    Stamp stamp = 0;
};

/// Parcels hang outside the tree, from a name that no chunk has.
inline ChunkLink parcel_link(Parcel parcel) {
    return {{{1, 0}}, Step(), unturned(parcel)};
}

/// A digest of the generated content that edits lie over: the world's seed, the path, the lineage.
enum class Origin : std::uint64_t {};

struct SavedCell {
    /// Its place in WorldFacts::types.
    std::uint16_t type = 0;
    std::uint32_t variant = 0;

    template <class Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        archive& type& variant;
    }
};

struct SavedEdit {
    Step step;
    SavedCell cell;
    Stamp stamp = 0;
};

/// A child whose inside is a parcel's.
struct SavedParcel {
    Step step;
    Parcel parcel = 0;

    template <class Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        archive& step& parcel;
    }
};

inline constexpr std::size_t max_state_bytes = std::size_t{64} << 10;
inline constexpr std::size_t max_states_bytes_in_a_chunk = std::size_t{4} << 20;
void expect_states_fit_a_chunk(std::size_t bytes);

/// What play keeps with a cell, outside its stamp and its seed. With no bytes there is none.
struct CellState {
    Step step;
    std::string bytes;

    template <class Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        archive& step& bytes;
    }
};

/// Where a carried block was generated: all that generation needs to make its inside again.
struct Provenance {
    struct Placed {
        /// Of the step in the path, from 0.
        std::uint32_t index = 0;
        SavedCell block;

        template <class Archive>
        void serialize(Archive& archive, unsigned /*version*/) {
            archive& index& block;
        }
    };

    WorldSeed seed{};
    SavedCell root;
    Path path;
    /// The blocks along the path that a player had put there, from the root down.
    std::vector<Placed> placed;
    /// The number of the root's orientation. The path is turned with that, as the parcel's steps
    /// are. The chunk file writes it.
    std::uint8_t turn = 0;
    /// What the block's own cell had, which it has again wherever it is put down. The chunk file
    /// writes this too.
    std::string state{};

    template <class Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        archive& seed& root& path& placed;
    }
};

/// What only a parcel's file has.
struct ParcelLabel {
    /// In it at any depth, or the largest number if copies of copies come to more.
    std::uint32_t edits = 0;
    /// With none, it is a part of another parcel, and lies where it was generated in that.
    std::optional<Provenance> provenance;

    template <class Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        archive& edits& provenance;
    }
};

/// One chunk's saved changes.
struct ChunkFile {
    /// All zeros for the root.
    ChunkLink link;
    SavedCell block;
    Origin origin{};
    /// Both by rising step. A mark is a child that has a chunk file too.
    std::vector<SavedEdit> edits;
    std::vector<Step> marks;
    /// By rising step too. A parcel has no marks, and holds only parcels of lower numbers.
    std::vector<SavedParcel> parcels{};
    std::optional<ParcelLabel> label{};
    /// By rising step.
    std::vector<CellState> states{};
};

/// More than the largest, before compression.
inline constexpr std::size_t max_chunk_file_bytes =
    26 * chunk_cells + 12 * max_depth + max_states_bytes_in_a_chunk + 1024;

std::string encode_chunk_file(const ChunkFile& file);
/// An Error says how the bytes are damaged.
ChunkFile decode_chunk_file(std::string_view bytes, const ChunkName& name);
ChunkFile unseal_chunk_file(std::string_view sealed, const ChunkName& name);

/// Equal for two parcels that differ only in their own numbers.
Hash parcel_content(ChunkFile file);

std::vector<ChunkLink> marked_children(const ChunkFile& file, const ChunkName& name);

}  // namespace inward::changes
