// A chunk's masks, turned so that faces along any axis can be read a row at a time.
#pragma once

#include <array>
#include <cstdint>

#include "inward/core/cell_mask.hpp"

namespace inward {

/// 18³ bits: a chunk and the cells that touch it, as rows [y][z] along x. Coordinates run from 0 to
/// 17, so the chunk's own are one higher than usual.
struct PaddedMask {
    using Row = std::uint32_t;
    static constexpr int side = chunk_side + 2;
    static constexpr Row inner = 0xffffU << 1;

    PaddedMask() = default;
    explicit PaddedMask(const CellMask& mask);

    /// The same cells with x and z swapped.
    PaddedMask turned() const;

    std::array<std::array<Row, side>, side> rows{};
};

/// One layer of a PaddedMask, square on to a face. Bits run along the face's width, and rows along
/// its height. For the x faces the mask must have been turned.
class Slice {
public:
    Slice(const PaddedMask& mask, int face, int depth)
        : mask_(mask), level_(axis_of(face) == 1), depth_(depth) {}

    PaddedMask::Row operator[](int row) const {
        return level_ ? mask_.rows[depth_][row] : mask_.rows[row][depth_];
    }

private:
    const PaddedMask& mask_;
    bool level_;
    int depth_;
};

}  // namespace inward
