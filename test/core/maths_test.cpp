#include "inward/core/maths.hpp"

#include <cmath>

#include <boost/test/unit_test.hpp>

#include "inward/core/hash.hpp"
#include "inward/core/random.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(maths_tests)

BOOST_AUTO_TEST_CASE(portable_functions_agree_with_the_standard_ones) {
    Random random(1);
    for (int count = 0; count < 2000; ++count) {
        const double x = random.fraction() * 40 - 20;
        const double y = random.fraction() * 40 - 20;
        BOOST_REQUIRE_SMALL(portable::sin(x) - std::sin(x), 1e-14);
        BOOST_REQUIRE_SMALL(portable::cos(x) - std::cos(x), 1e-14);
        BOOST_REQUIRE_SMALL(portable::atan2(y, x) - std::atan2(y, x), 1e-14);
        BOOST_REQUIRE_SMALL(portable::exp2(x) / std::exp2(x) - 1, 1e-14);
    }
}

BOOST_AUTO_TEST_CASE(right_angles_and_whole_powers_are_exact) {
    BOOST_TEST(portable::sin_degrees(-180) == 0);
    BOOST_TEST(portable::cos_degrees(270) == 0);
    BOOST_TEST(portable::sin_degrees(450) == 1);
    BOOST_TEST(portable::exp2(-4) == 0.0625);
}

BOOST_AUTO_TEST_CASE(hash_and_random_give_their_published_values) {
    BOOST_TEST(to_hex(hash_text("")) == "99aa06d3014798d86001c324468d497f");
    BOOST_TEST(Random(0).bits() == 0xe220a8397b1dcdafU);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
