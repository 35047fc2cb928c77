#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include <boost/container/small_vector.hpp>

#include "inward/core/cell.hpp"
#include "inward/core/cell_mask.hpp"
#include "inward/core/grid.hpp"

namespace inward::inline core {

/// A chunk's 4,096 cells, as indices into a palette. A uniform chunk stores no array.
class Blocks {
public:
    using Index = std::uint16_t;
    using Indices = std::span<const Index, chunk_cells>;

    Blocks() : Blocks(air_cell) {}
    explicit Blocks(Cell everywhere) : palette_{everywhere} {}

    Cell operator[](Step step) const { return palette_[indices()[step.index()]]; }
    void set(Step step, Cell cell);

    bool uniform() const { return indices_.empty(); }
    /// May hold cells that are no longer used, until `compact`.
    std::span<const Cell> palette() const { return {palette_.data(), palette_.size()}; }
    Indices indices() const {
        return Indices(uniform() ? zeros.data() : indices_.data(), chunk_cells);
    }

    bool has_parts() const { return std::ranges::any_of(palette_, is_part, &Cell::type); }

    /// For bulk work: a cell's place in the palette, added if it is new, and the array itself.
    Index index_of(Cell cell);
    std::span<Index, chunk_cells> writable_indices();

    /// Drops unused palette entries, and the array if one entry is left. Indices change.
    void compact();

    /// The cells for which `test(Cell)` holds.
    template <class Test>
    CellMask where(Test&& test) const {
        boost::container::small_vector<bool, inline_palette> chosen;
        for (const Cell cell : palette_) chosen.push_back(test(cell));
        return where_chosen({chosen.data(), chosen.size()});
    }

    bool operator==(const Blocks& other) const;

private:
    static constexpr std::size_t inline_palette = 12;
    static constexpr std::array<Index, chunk_cells> zeros{};

    CellMask where_chosen(std::span<const bool> chosen) const;

    boost::container::small_vector<Cell, inline_palette> palette_;
    std::vector<Index> indices_;
};

}  // namespace inward::inline core
