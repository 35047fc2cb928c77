#include "inward/world/node.hpp"

#include <boost/test/unit_test.hpp>

#include "support/naive_world.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(node_tests)

BOOST_AUTO_TEST_CASE(node_beside_another_is_at_the_sum_of_path_and_offset) {
    const NodeRef root = Node::make_root();
    Random random(6);
    std::vector<NodeRef> held(16);
    for (int round = 0; round < 5000; ++round) {
        NodeRef node = root;
        for (const Step step : border_path(random, random.between(0, 4))) node = node->child(step);
        const Int3 offset{random.between(-20, 20), random.between(-2, 2), random.between(-1, 1)};
        const NodeRef other = held[random.below(16)] = node->beside(offset);
        BOOST_REQUIRE((other ? std::optional(other->path()) : std::nullopt) ==
                      offset_path(node->path(), offset));
    }
    held.clear();
    BOOST_TEST(root->children().empty());
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
