#include "inward/core/blocks.hpp"

#include <boost/test/unit_test.hpp>

#include "inward/core/neighbourhood.hpp"
#include "inward/core/random.hpp"
#include "support/namespaces.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(blocks_tests)

BOOST_AUTO_TEST_CASE(blocks_and_their_masks_match_a_plain_array) {
    Random random(2);
    for (const int kinds : {1, 2, 5, 40, 3000}) {
        Blocks blocks;
        std::vector<Cell> plain(chunk_cells);
        for (int count = 0; count < 9000; ++count) {
            const int index = random.below(chunk_cells);
            plain[index] = {BlockId::air, static_cast<std::uint32_t>(random.below(kinds))};
            blocks.set(Step(index), plain[index]);
        }
        blocks.compact();
        BOOST_TEST(blocks.uniform() == (kinds == 1));
        const CellMask odd = blocks.where([](Cell cell) { return cell.variant % 2 == 1; });
        for (int index = 0; index < chunk_cells; ++index) {
            const Step step(index);
            BOOST_REQUIRE(blocks[step] == plain[index] &&
                          odd[step] == (plain[index].variant % 2 == 1));
        }
    }
}

BOOST_AUTO_TEST_CASE(packed_neighbourhood_unpacks_to_the_same_cells) {
    for (const int kinds : {1, 2, 3, 4, 5, 16, 17, 125}) {
        Neighbourhood cells;
        for (int index = 0; index < Neighbourhood::size; ++index) {
            const auto kind = static_cast<std::uint32_t>(index * 7 % 125 % kinds);
            cells.values[index] = {static_cast<BlockId>(kind * 30), kind * 0x01010101};
        }
        BOOST_CHECK(PackedNeighbourhood(cells).unpack().values == cells.values);
    }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
