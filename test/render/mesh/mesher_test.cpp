#include "support/boxes.hpp"
#include "support/naive_mesher.hpp"
#include "support/packs.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(mesher_tests)

Mesh mesh_of(const Blocks& blocks) {
    return build_mesh(blocks.where([](Cell cell) { return cell != air_cell; }));
}

BOOST_AUTO_TEST_CASE(greedy_mesh_has_the_naive_meshers_surface) {
    const std::array cells{air_cell, error_cell};
    Random random(5);
    for (int round = 0; round < 300; ++round) {
        const Blocks blocks = random_boxes(random, cells);
        std::vector<UnitFace> expected = naive_faces(blocks);
        std::ranges::sort(expected);
        const Mesh mesh = mesh_of(blocks);
        BOOST_REQUIRE_MESSAGE(unit_faces(mesh) == expected, "round " << round);

        const int face = random.below(face_count);
        const int low = random.below(chunk_side);
        const int high = random.between(low, chunk_side);
        std::vector<Quad> in_layers;
        std::ranges::copy_if(mesh.quads, std::back_inserter(in_layers), [&](Quad quad) {
            const int layer = quad.first().xyz()[axis_of(face)];
            return quad.face() == face && layer >= low && layer < high;
        });
        BOOST_REQUIRE(std::ranges::equal(mesh.in_layers(face, low, high), in_layers));
    }
}

BOOST_AUTO_TEST_CASE(solid_chunk_is_six_quads) {
    BOOST_TEST(mesh_of(Blocks(error_cell)).quads.size() == 6U);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
