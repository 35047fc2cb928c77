#include "inward/core/random.hpp"
#include "support/naive_mesher.hpp"
#include "support/packs.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(mesher_tests)

/// Boxes of every size, from single cells to slabs, so that there is much and little to merge.
Blocks random_boxes(Random& random, std::span<const Cell> cells) {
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

BOOST_AUTO_TEST_CASE(greedy_mesh_has_the_naive_meshers_surface) {
    const Catalog catalog = test_catalog();
    const std::array cells{air_cell,
                           air_cell,
                           catalog.parse("test:red"),
                           catalog.parse("test:red#1"),
                           catalog.parse("test:blue"),
                           catalog.parse("test:blue#1")};
    Random random(5);
    for (int round = 0; round < 120; ++round) {
        Around<Blocks, 1> blocks;
        Around<std::optional<Volume>, 1> volumes;
        Around<Beside, 1> chunks;
        Around<Beside, 1>::for_each_offset([&](Int3 offset) {
            chunks[offset].closed = cells[random.below(cells.size())];
            if (offset != Int3(0) && random.below(3) == 0) return;
            blocks[offset] = random_boxes(random, cells);
            chunks[offset].volume = &volumes[offset].emplace(blocks[offset], catalog);
        });
        CellMask hollow;
        for (int count = round % 3 * 300; count > 0; --count)
            hollow.add(Step(random.below(chunk_cells)));

        std::vector<UnitFace> expected = NaiveMesher(chunks, hollow, catalog).faces();
        std::ranges::sort(expected);
        const Mesh mesh = build_mesh(chunks, hollow, catalog);
        BOOST_REQUIRE_MESSAGE(unit_faces(mesh) == expected, "round " << round);

        CellMask exposed;
        for (const UnitFace& face : NaiveMesher(chunks, {}, catalog).faces()) {
            if (face.layer != Layer::covered) exposed.add(face.step);
        }
        BOOST_REQUIRE(mesh.exposed == exposed);
    }
}

BOOST_AUTO_TEST_CASE(solid_chunk_is_six_quads) {
    const Catalog catalog = test_catalog();
    const Blocks blocks(catalog.parse("test:red"));
    const Volume volume(blocks, catalog);
    Around<Beside, 1> chunks;
    chunks[Int3(0)].volume = &volume;
    BOOST_TEST(build_mesh(chunks, {}, catalog).quads.size() == 6U);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
