#include "inward/core/orientation.hpp"

#include <set>

#include <boost/test/unit_test.hpp>
#include <glm/matrix.hpp>

#include "support/namespaces.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(orientation_tests)

BOOST_AUTO_TEST_CASE(orientations_are_the_48_symmetries_of_a_cube_and_multiply_as_matrices_do) {
    std::set<std::array<int, 3>> images;
    int mirrored = 0;
    for (int number = 0; number < Orientation::count; ++number) {
        const Orientation one(number);
        const Int3 image = one(Int3(1, 2, 3));
        images.insert({image.x, image.y, image.z});
        mirrored += glm::determinant(one.matrix()) < 0 ? 1 : 0;
        BOOST_CHECK(one.inverse().matrix() == glm::transpose(one.matrix()));
        for (int face = 0; face < face_count; ++face)
            BOOST_CHECK(normal_of(one.face(face)) == one(normal_of(face)));
        for (int other = 0; other < Orientation::count; ++other)
            BOOST_CHECK((one * Orientation(other)).matrix() ==
                        one.matrix() * Orientation(other).matrix());
    }
    BOOST_TEST(images.size() == 48U);
    BOOST_TEST(mirrored == 24);
}

BOOST_AUTO_TEST_CASE(turn_between_two_faces_is_a_rotation_that_leaves_their_edge_in_place) {
    for (int from = 0; from < face_count; ++from) {
        for (int to = 0; to < face_count; ++to) {
            const Orientation turn = Orientation::between(from, to);
            const Vec3 edge = glm::cross(Vec3(normal_of(from)), Vec3(normal_of(to)));
            BOOST_TEST(turn.face(from) == to);
            BOOST_TEST(glm::determinant(turn.matrix()) == 1);
            BOOST_CHECK(turn(edge) == edge);
        }
        BOOST_TEST(!Orientation::between(from, from).turns());
    }
}

BOOST_AUTO_TEST_CASE(blocks_turn_about_the_middle_of_their_chunk) {
    Blocks blocks;
    blocks.set(Step(1, 2, 12), error_cell);
    for (int number = 0; number < Orientation::count; ++number) {
        const Orientation turn(number);
        Blocks expected;
        expected.set(Step(cell_at(turn.matrix() * (Vec3(1.5, 2.5, 12.5) - 8.0) + 8.0)), error_cell);
        BOOST_CHECK(turn(blocks) == expected);
    }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
