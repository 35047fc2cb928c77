#pragma once

#include "inward/core/blocks.hpp"
#include "inward/core/random.hpp"
#include "support/namespaces.hpp"

namespace inward::test {

/// Boxes of every size, from single cells to slabs.
inline Blocks random_boxes(Random& random, std::span<const Cell> cells) {
    const auto pick = [&] { return cells[random.below(static_cast<int>(cells.size()))]; };
    Blocks blocks(pick());
    const int largest = random.between(0, 10);
    for (int count = random.below(4000 / (1 + largest * largest * largest)); count > 0; --count) {
        const Int3 low = Step(random.below(chunk_cells)).xyz();
        const Int3 size{random.between(0, largest), random.between(0, largest),
                        random.between(0, largest)};
        const Cell cell = pick();
        for_each_cell(low, low + size, [&](Int3 at) { blocks.set(Step(at), cell); });
    }
    return blocks;
}

}  // namespace inward::test
