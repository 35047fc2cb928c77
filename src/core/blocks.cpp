#include "inward/core/blocks.hpp"

#include <algorithm>
#include <cassert>
#include <limits>

#include "inward/core/equal_bits.hpp"

namespace inward::inline core {
namespace {

using Index = Blocks::Index;

const Index* row_start(Blocks::Indices indices, int row) {
    return &indices[static_cast<std::size_t>(row) * chunk_side];
}

}  // namespace

void Blocks::set(Step step, Cell cell) {
    const Index index = index_of(cell);
    writable_indices()[step.index()] = index;
}

Index Blocks::index_of(Cell cell) {
    const auto index =
        static_cast<std::size_t>(std::ranges::find(palette_, cell) - palette_.begin());
    assert(index <= std::numeric_limits<Index>::max());
    if (index == palette_.size()) palette_.push_back(cell);
    return static_cast<Index>(index);
}

std::span<Index, chunk_cells> Blocks::writable_indices() {
    indices_.resize(chunk_cells);
    return std::span<Index, chunk_cells>(indices_);
}

void Blocks::compact() {
    std::vector<Index> renumbered(palette_.size());
    for (const Index index : indices()) renumbered[index] = 1;
    Index used = 0;
    for (std::size_t old = 0; old < palette_.size(); ++old) {
        if (renumbered[old] == 0) continue;
        palette_[used] = palette_[old];
        renumbered[old] = used++;
    }
    if (used == 1) indices_ = std::vector<Index>();
    if (used == palette_.size()) return;
    palette_.resize(used);
    for (Index& index : indices_) index = renumbered[index];
}

CellMask Blocks::where_chosen(std::span<const bool> chosen) const {
    // Comparing whole rows with each entry on the rarer side beats a look-up for each cell.
    constexpr std::size_t most_passes = 8;
    const auto count = static_cast<std::size_t>(std::ranges::count(chosen, true));
    const bool rarer = 2 * count <= chosen.size();
    const Indices cells = indices();
    CellMask mask;
    if (uniform()) {
        mask.rows.fill(chosen[0] ? CellMask::run(0, 15) : 0);
        return mask;
    }
    if (std::min(count, chosen.size() - count) > most_passes) {
        // With no branch, which a chunk of scattered edits would defeat.
        for (int row = 0; row < CellMask::row_count; ++row) {
            unsigned bits = 0;
            for (int x = 0; x < chunk_side; ++x)
                bits |= static_cast<unsigned>(chosen[row_start(cells, row)[x]]) << x;
            mask.rows[row] = static_cast<std::uint16_t>(bits);
        }
        return mask;
    }
    mask.rows.fill(rarer ? 0 : CellMask::run(0, 15));
    for (std::size_t entry = 0; entry < chosen.size(); ++entry) {
        if (chosen[entry] != rarer) continue;
        std::array<Index, chunk_side> wanted{};
        wanted.fill(static_cast<Index>(entry));
        for (int row = 0; row < CellMask::row_count; ++row) {
            mask.rows[row] ^= equal_bits(row_start(cells, row), wanted.data());
        }
    }
    return mask;
}

bool Blocks::operator==(const Blocks& other) const {
    return std::ranges::equal(indices(), other.indices(), [&](Index mine, Index theirs) {
        return palette_[mine] == other.palette_[theirs];
    });
}

}  // namespace inward::inline core
