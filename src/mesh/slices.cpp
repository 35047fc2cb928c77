#include "slices.hpp"

namespace inward {

PaddedMask::PaddedMask(const CellMask& mask) {
    for (int y = 0; y < chunk_side; ++y) {
        for (int z = 0; z < chunk_side; ++z) rows[y + 1][z + 1] = Row{mask.row(y, z)} << 1;
    }
}

// Transposes a 32×32 bit matrix for each y, by swapping ever smaller blocks across the diagonal.
// With y innermost, all 18 go through the vector unit together.
PaddedMask PaddedMask::turned() const {
    constexpr int lanes = 20;
    std::array<std::array<Row, lanes>, 32> matrix{};
    for (int y = 0; y < side; ++y) {
        for (int z = 0; z < side; ++z) matrix[z][y] = rows[y][z];
    }
    Row lower = 0x0000ffff;
    for (int size = 16; size != 0; size /= 2, lower ^= lower << size) {
        for (int z = 0; z < std::ssize(matrix); z = (z + size + 1) & ~size) {
            std::array<Row, lanes> top = matrix[z];
            std::array<Row, lanes> bottom = matrix[z + size];
            for (int y = 0; y < lanes; ++y) {
                const Row differing = (top[y] >> size ^ bottom[y]) & lower;
                top[y] ^= differing << size;
                bottom[y] ^= differing;
            }
            matrix[z] = top;
            matrix[z + size] = bottom;
        }
    }
    PaddedMask result;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) result.rows[y][x] = matrix[x][y];
    }
    return result;
}

}  // namespace inward
