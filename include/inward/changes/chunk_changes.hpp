#pragma once

#include <span>
#include <vector>

#include "inward/content/catalog.hpp"
#include "inward/core/blocks.hpp"
#include "inward/storage/chunk_file.hpp"

namespace inward {

/// What play has done to one cell of a chunk.
struct Change {
    bool replaced() const { return stamp != 0; }

    Step step;
    /// The block's own chunk has changes too.
    bool marked = false;
    Stamp stamp = 0;
    /// If replaced, by what.
    Cell cell;
};

/// A change object: every way in which one chunk differs from what was generated.
class ChunkChanges {
public:
    /// `origin` is the key of the generated content that the changes lie over.
    ChunkChanges(Cell block, const Hash& origin) : block_(block), origin_(origin) {}
    ChunkChanges(const ChunkFile& file, const Catalog& catalog);
    ChunkFile to_file(const Catalog& catalog) const;

    const Hash& origin() const { return origin_; }
    /// By rising step. Cells that are neither replaced nor marked are left out.
    std::span<const Change> all() const { return changes_; }
    Change operator[](Step step) const;

    /// Swaps each of `others`, which rise by step, with what its cell has now. Swapping the same
    /// list again undoes it.
    void exchange(std::span<Change> others);

    void apply_to(Blocks& blocks) const;

private:
    Cell block_;
    Hash origin_;
    std::vector<Change> changes_;
};

}  // namespace inward
