#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "inward/core/grid.hpp"

namespace inward::inline core {

/// One bit for each cell of a chunk, in rows along x.
struct CellMask {
    using Row = std::uint16_t;
    static constexpr int row_count = chunk_side * chunk_side;

    /// The bits from `low` to `high`, both included.
    static constexpr Row run(int low, int high) {
        return static_cast<Row>((2U << high) - (1U << low));
    }

    Row& row(int y, int z) { return rows[z + chunk_side * y]; }
    Row row(int y, int z) const { return rows[z + chunk_side * y]; }

    bool operator[](Step step) const { return (rows[step.index() >> 4] >> step.x() & 1) != 0; }
    void add(Step step) { rows[step.index() >> 4] |= run(step.x(), step.x()); }

    void set(Step step, bool on) {
        if ((*this)[step] != on) rows[step.index() >> 4] ^= run(step.x(), step.x());
    }

    bool any() const {
        return std::ranges::any_of(rows, [](Row bits) { return bits != 0; });
    }

    int count() const {
        int total = 0;
        for (const Row bits : rows) total += std::popcount(bits);
        return total;
    }

    /// Whether any bit is set in a box, both ends included.
    bool any_in(Int3 low, Int3 high) const {
        const Row wanted = run(low.x, high.x);
        for (int y = low.y; y <= high.y; ++y) {
            for (int z = low.z; z <= high.z; ++z) {
                if ((row(y, z) & wanted) != 0) return true;
            }
        }
        return false;
    }

    /// Visits each cell that is set, in order.
    template <class Visit>
    void for_each_step(Visit&& visit) const {
        for (int row = 0; row < row_count; ++row) {
            for (unsigned bits = rows[row]; bits != 0; bits &= bits - 1)
                visit(Step(row * chunk_side + std::countr_zero(bits)));
        }
    }

    bool operator==(const CellMask&) const = default;

    std::array<Row, row_count> rows{};
};

/// Visits the number of each set bit, lowest first.
template <class Visit>
void for_each_bit(std::uint32_t bits, Visit&& visit) {
    for (; bits != 0; bits &= bits - 1) visit(std::countr_zero(bits));
}

}  // namespace inward::inline core
