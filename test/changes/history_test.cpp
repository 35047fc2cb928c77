#include "inward/changes/history.hpp"

#include <boost/test/unit_test.hpp>

#include "support/namespaces.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(history_tests)

int count_undos(History<int>& history) {
    int count = 0;
    while (history.undo([](auto&) {})) ++count;
    return count;
}

BOOST_AUTO_TEST_CASE(undo_keeps_ten_thousand_steps_or_64_megabytes) {
    History<int> history;
    for (int step = 0; step < 10'050; ++step) history.record({{{step, std::vector<Change>(1)}}});
    BOOST_TEST(count_undos(history) == 10'000);
    for (int step = 0; step < 1100; ++step)
        history.record({{{step, std::vector<Change>(chunk_cells)}}});
    // A change takes 20 bytes, and the newest step is not counted.
    BOOST_TEST(count_undos(history) == 818 + 1);
}

BOOST_AUTO_TEST_CASE(failed_undo_stays_in_the_history) {
    History<int> history;
    history.record({});
    BOOST_CHECK_THROW(history.undo([](auto&) { throw std::runtime_error("unreadable"); }),
                      std::runtime_error);
    BOOST_TEST(count_undos(history) == 1);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
