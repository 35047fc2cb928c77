#pragma once

#include <array>
#include <cstdint>

#include "inward/core/grid.hpp"

namespace inward::generation {

/// Seeds of a chunk and of the seven beside it toward +x, +y and +z, at index x + 2*z + 4*y. Each
/// depends only on the world's seed and that chunk's path, so two chunks agree on those they share.
using CornerSeeds = std::array<std::uint64_t, 8>;

constexpr int corner_index(int x, int y, int z) {
    return x + 2 * z + 4 * y;
}

/// Value noise in [0, 1) that runs on into the chunks around, with no coordinates beyond the
/// chunk's own: each lattice point takes its value from the seed of the chunk that holds it.
class SeamlessNoise {
public:
    static constexpr bool valid_period(int period) {
        return period == 2 || period == 4 || period == 8 || period == 16;
    }

    /// `period` is the lattice's spacing in cells. Channels are independent of each other.
    SeamlessNoise(const CornerSeeds& seeds, int period, int channel);

    /// At the centre of one of the chunk's cells.
    float at(Step cell) const;
    /// The same values for every cell, in index order.
    std::array<float, chunk_cells> everywhere() const;

private:
    float lattice(int x, int y, int z) const;
    float weight(int coordinate) const;

    CornerSeeds seeds_;
    int period_;
    std::uint64_t salt_;
};

}  // namespace inward::generation
