#include "inward/tree/jobs.hpp"

#include <future>

#include <boost/test/unit_test.hpp>

#include "support/namespaces.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(jobs_tests)

BOOST_AUTO_TEST_CASE(jobs_run_nearest_first_and_cancelled_ones_not_at_all) {
    Jobs jobs(1);
    std::promise<void> begun;
    std::promise<void> gate;
    std::string ran;
    std::string delivered;
    const auto post = [&](float rank, char name) {
        return jobs.post(rank, [&, name] {
            if (ran.empty()) {
                begun.set_value();
                gate.get_future().wait();
            }
            ran += name;
            return [&, name] { delivered += name; };
        });
    };
    Ticket running = post(9, 'r');
    begun.get_future().wait();
    std::array tickets{post(3, 'c'), post(1, 'a'), post(0, 'x'), post(2, 'b'), post(0.5, 'd')};
    tickets[4].set_rank(4);
    jobs.reorder();
    tickets[2] = {};
    running = {};
    gate.set_value();
    jobs.wait();
    while (jobs.deliver_one()) {
    }
    BOOST_TEST(ran == "rabcd");
    BOOST_TEST(delivered == "abcd");
    BOOST_TEST(jobs.outstanding() == 0U);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
