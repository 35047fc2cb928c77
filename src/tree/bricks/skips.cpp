#include "inward/tree/bricks/skips.hpp"

#include <algorithm>

#include "inward/core/wide.hpp"

namespace inward::tree {
namespace {

/// A byte for each cell, and for a border of one cell around them. Rows are whole vectors long.
class SkipField {
public:
    static constexpr int stride_of_z = 2 * chunk_side;
    static constexpr int stride_of_y = (chunk_side + 2) * stride_of_z;

    SkipField() { sides_.fill(longest_skip); }

    std::uint8_t* row(int number) {
        return &sides_[1 + (number % chunk_side + 1) * stride_of_z +
                       (number / chunk_side + 1) * stride_of_y];
    }

private:
    std::array<std::uint8_t, std::size_t{chunk_side + 2} * stride_of_y> sides_{};
};

using Runs = std::array<std::uint8_t, chunk_cells>;

/// How many cells of air lie in a line along x, from each cell on.
Runs runs_of_air(std::span<const LookId, chunk_cells> cells, bool falling) {
    Runs runs{};
    const int far_first = falling ? 0 : chunk_side - 1;
    for (int first = 0; first < chunk_cells; first += chunk_side) {
        int run = longest_skip;
        for (int count = 0; count < chunk_side; ++count) {
            const int index = first + (count ^ far_first);
            run = cells[index] == air_look ? std::min(run + 1, longest_skip) : 0;
            runs[index] = static_cast<std::uint8_t>(run);
        }
    }
    return runs;
}

/// A cube is its first line along x, and the six smaller cubes that begin in the rows beyond.
INWARD_WIDE void add_octant(int octant, const Runs& runs, SkipField& field,
                            std::array<std::uint32_t, chunk_cells>& words) {
    const Int3 way = 1 - 2 * (Int3(octant, octant >> 1, octant >> 2) & 1);
    const int to_y = way.y * SkipField::stride_of_y;
    const int to_z = way.z * SkipField::stride_of_z;
    const int far_first = (way.y > 0 ? 0xf0 : 0) | (way.z > 0 ? 0x0f : 0);
    for (int count = 0; count < CellMask::row_count; ++count) {
        const int row = count ^ far_first;
        std::uint8_t* const here = field.row(row);
        std::array<std::uint8_t, chunk_side> sides{};
        sides.fill(longest_skip);
        for (const int beyond : {to_y, to_z, to_y + to_z}) {
            for (int x = 0; x < chunk_side; ++x)
                sides[x] = std::min(sides[x], std::min(here[beyond + x], here[beyond + x + way.x]));
        }
        for (int x = 0; x < chunk_side; ++x)
            sides[x] = std::min<std::uint8_t>(sides[x] + 1, runs[row * chunk_side + x]);
        std::ranges::copy(sides, here);
        for (int x = 0; x < chunk_side; ++x)
            words[row * chunk_side + x] |= std::uint32_t{sides[x]} << 4 * octant;
    }
}

}  // namespace

std::array<std::uint32_t, chunk_cells> with_skips(std::span<const LookId, chunk_cells> cells) {
    std::array<std::uint32_t, chunk_cells> words{};
    std::ranges::copy(cells, words.begin());
    SkipField field;
    for (const int falling_x : {0, 1}) {
        const Runs runs = runs_of_air(cells, falling_x != 0);
        for (int octant = falling_x; octant < 8; octant += 2)
            add_octant(octant, runs, field, words);
    }
    return words;
}

}  // namespace inward::tree
