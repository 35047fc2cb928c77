#pragma once

#include <functional>
#include <memory>
#include <span>

#include <boost/container/vector.hpp>

#include "inward/changes/storage/chunk_file.hpp"
#include "inward/changes/type_table.hpp"
#include "inward/core/blocks.hpp"

namespace inward::changes {

/// What play has done to one cell of a chunk.
struct Change {
    bool replaced() const { return stamp != 0; }
    /// Whether its inside is anything but what its type generates there.
    bool filled() const { return marked || parcel != 0; }

    Step step;
    /// The block's own chunk has changes too.
    bool marked = false;
    Stamp stamp = 0;
    /// If replaced, by what.
    Cell cell;
    /// What the block's own chunk began as. That is all of it, until it is marked.
    Parcel parcel = 0;
};

/// A change object: every way in which one chunk differs from what was generated.
class ChunkChanges {
public:
    ChunkChanges(const ChunkLink& link, Cell block, Origin origin)
        : link_(link), block_(block), origin_(origin) {}
    ChunkChanges(const ChunkFile& file, const TypeTable& types);
    ChunkFile to_file(const TypeTable& types) const;

    const ChunkLink& link() const { return link_; }
    Cell block() const { return block_; }
    Origin origin() const { return origin_; }
    /// Null unless it is a parcel.
    const ParcelLabel* label() const { return label_.get(); }
    /// Null unless it is a parcel that can be put down.
    const Provenance* provenance() const {
        return label_ && label_->provenance ? &*label_->provenance : nullptr;
    }
    /// By rising step. Cells that are neither replaced nor filled are left out.
    std::span<const Change> all() const { return {changes_.data(), changes_.size()}; }
    Change operator[](Step step) const;
    std::size_t edit_count() const;
    /// The same, and the generated blocks that have a state.
    std::size_t work_count() const;
    bool empty() const { return changes_.empty() && !states_; }

    /// By rising step.
    std::span<const CellState> states() const {
        return states_ ? *states_ : std::span<const CellState>();
    }
    /// Empty if it has none.
    std::string_view state(Step step) const;

    /// A copy in which each of `others`, which rise by step, is swapped with what its cell has now.
    /// Swapping the same list again undoes it.
    ChunkChanges exchanged(std::span<Change> others, std::span<CellState> other_states = {}) const;

    /// A copy that hangs elsewhere: in the tree, or with a label among the parcels.
    ChunkChanges moved(const ChunkLink& link, std::optional<ParcelLabel> label = {}) const;
    /// A copy of a parcel's, about the chunk's middle.
    ChunkChanges turned(Orientation turn) const;

    void apply_to(Blocks& blocks) const;

private:
    void set_states(std::vector<CellState> states);

    ChunkLink link_;
    Cell block_;
    Origin origin_;
    std::shared_ptr<const ParcelLabel> label_;
    /// Null if there are none.
    std::shared_ptr<const std::vector<CellState>> states_;
    /// This one copies as plain bytes, which every edit does.
    boost::container::vector<Change> changes_;
};

}  // namespace inward::changes
