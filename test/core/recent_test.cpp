#include "inward/core/recent.hpp"

#include <set>

#include <boost/test/unit_test.hpp>

#include "inward/core/random.hpp"
#include "support/namespaces.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(recent_tests)

BOOST_AUTO_TEST_CASE(cache_makes_only_what_two_plain_sets_would_have_forgotten) {
    constexpr std::size_t room = 50;
    Recent<int> cache(room);
    std::set<int> newer;
    std::set<int> older;
    Random random(1);
    for (int round = 0; round < 5000; ++round) {
        const int number = random.below(150);
        // The keys crowd at the end of any table, so that searches wrap round.
        const Hash key{~std::uint64_t{0} - number % 3, static_cast<std::uint64_t>(number)};
        bool made = false;
        const int found = *cache.find(key, [&] {
            made = true;
            return number;
        });
        BOOST_REQUIRE(found == number);
        BOOST_REQUIRE(made == (!newer.contains(number) && !older.contains(number)));
        if (!newer.contains(number) && newer.size() == room) older = std::exchange(newer, {});
        newer.insert(number);
    }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
