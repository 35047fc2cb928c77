#include "inward/tree/bricks/skips.hpp"

#include <boost/test/unit_test.hpp>

#include "inward/core/random.hpp"
#include "support/namespaces.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(skips_tests)

/// The side of the cube from a cell that stops short of every block.
int free_side(Int3 cell, int octant, const std::vector<Int3>& blocks) {
    const Int3 way(octant % 2 == 0 ? 1 : -1, octant / 2 % 2 == 0 ? 1 : -1, octant < 4 ? 1 : -1);
    int side = longest_skip;
    for (const Int3 block : blocks) {
        const Int3 ahead = (block - cell) * way;
        if (std::min({ahead.x, ahead.y, ahead.z}) >= 0)
            side = std::min(side, std::max({ahead.x, ahead.y, ahead.z}));
    }
    return side;
}

BOOST_AUTO_TEST_CASE(air_says_how_far_a_ray_may_skip_each_way) {
    Random random(6);
    for (int round = 0; round < 12; ++round) {
        std::vector<Int3> blocks(round * round);
        std::array<LookId, chunk_cells> cells{};
        for (Int3& block : blocks) {
            const Step step(random.below(chunk_cells));
            block = step.xyz();
            cells[step.index()] = static_cast<LookId>(1 + random.below(0xffff));
        }
        const std::array words = with_skips(cells);
        for (int index = 0; index < chunk_cells; ++index) {
            std::uint32_t expected = cells[index];
            for (int octant = 0; octant < 8; ++octant)
                expected |= free_side(Step(index).xyz(), octant, blocks) << 4 * octant;
            BOOST_REQUIRE(words[index] == expected);
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
