#include "inward/core/pool.hpp"

#include <boost/test/unit_test.hpp>

#include "support/namespaces.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(pool_tests)

BOOST_AUTO_TEST_CASE(other_threads_share_their_tools_and_never_take_the_owners) {
    int made = 0;
    ToolPool<int> pool([&] { return std::make_unique<int>(++made); });
    BOOST_TEST(*pool.borrow() == 1);
    for (int worker = 0; worker < 3; ++worker) {
        int lent = 0;
        std::thread([&] { lent = *pool.borrow(); }).join();
        BOOST_TEST(lent == 2);
    }
    BOOST_TEST(*pool.borrow() == 1);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
