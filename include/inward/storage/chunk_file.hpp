#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "inward/core/grid.hpp"
#include "inward/core/hash.hpp"

namespace inward {

/// Tells one replacement of a block from every other. A generated block has stamp 0.
using Stamp = std::uint32_t;

/// Keys a chunk's edits. Replacing a block renews its stamp and so renames everything inside it,
/// which discards those edits at no cost, and leaves them in place for undo.
struct ChunkName : Hash {};

inline constexpr ChunkName root_chunk_name{};

inline ChunkName child_name(const ChunkName& parent, Step step, Stamp stamp) {
    return {hash_of(parent, step, stamp)};
}

/// One chunk's saved changes. Blocks go by name, and edits lie in columns, which compress well.
struct ChunkFile {
    /// The chunk's own block, and the key of the generated content beneath the edits.
    std::string block;
    Hash origin;

    std::vector<std::string> palette;
    /// One entry in each for every edit, by rising step.
    std::vector<Step> steps;
    std::vector<std::uint16_t> palette_indices;
    std::vector<Stamp> stamps;

    /// The children that have chunk files too, by rising step.
    std::vector<Step> marks;

    template <class Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        archive& block& origin& palette& steps& palette_indices& stamps& marks;
    }
};

std::string encode_chunk_file(const ChunkFile& file, const ChunkName& name);
/// An Error says how the file is damaged.
ChunkFile decode_chunk_file(std::string_view bytes, const ChunkName& name);

std::vector<ChunkName> marked_children(const ChunkFile& file, const ChunkName& name);

}  // namespace inward
