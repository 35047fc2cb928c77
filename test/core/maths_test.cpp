#include "inward/core/maths.hpp"

#include <array>
#include <cmath>
#include <limits>

#include <boost/test/unit_test.hpp>

#include "inward/core/hash.hpp"
#include "inward/core/random.hpp"
#include "support/namespaces.hpp"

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

/// Within `ulps` of a finer result, or the same if that is not an ordinary number.
bool close_to(double ours, long double exact, double ulps) {
    const auto rounded = static_cast<double>(exact);
    if (std::isnan(rounded)) return std::isnan(ours);
    if (std::signbit(ours) != std::signbit(rounded)) return false;
    if (std::isinf(rounded)) return ours == rounded;
    const double ulp = std::abs(rounded - std::nextafter(rounded, rounded == 0 ? 1.0 : 0.0));
    return std::abs(ours - exact) / ulp <= ulps;
}

/// Not every C library reduces a large angle well. Each piece of π/2 times 2^40 is still exact.
long double exact_tan(long double x) {
    const long double quarters = std::nearbyint(x / 0x1.921fb54442d18469p0L);
    if (quarters == 0) return std::tan(x);
    for (const long double piece : {0x1.921fbp0L, 0x54442dp-44L, 0x184698p-68L, 0x98cc51p-92L,
                                    0x701b83p-116L, 0x9a2520p-140L})
        x -= quarters * piece;
    return std::fmod(quarters, 2) == 0 ? std::tan(x) : -1 / std::tan(x);
}

void check_functions_at(double x, double y) {
    const long double fine = x;
    BOOST_TEST_CONTEXT("at " << x << ", " << y) {
        BOOST_TEST(close_to(portable::exp(x), std::exp(fine), 1));
        BOOST_TEST(close_to(portable::log(x), std::log(fine), 1));
        BOOST_TEST(close_to(portable::log(x, 10), std::log10(fine), 1));
        BOOST_TEST(close_to(portable::pow(x, y), std::pow(fine, y), 1));
        BOOST_TEST(close_to(portable::sinh(x), std::sinh(fine), 1));
        BOOST_TEST(close_to(portable::cosh(x), std::cosh(fine), 1));
        BOOST_TEST(close_to(portable::tanh(x), std::tanh(fine), 1));
        BOOST_TEST(close_to(portable::asin(x), std::asin(fine), 6));
        BOOST_TEST(close_to(portable::acos(x),
                            2 * std::atan2(std::sqrt(1 - fine), std::sqrt(1 + fine)), 6));
        BOOST_TEST(close_to(portable::atan(x), std::atan(fine), 6));
        if (std::abs(x) < 0x1p40 || !std::isfinite(x)) {
            BOOST_TEST(close_to(portable::tan(x), exact_tan(fine), 4));
        }
    }
}

BOOST_AUTO_TEST_CASE(portable_functions_are_within_a_few_ulps) {
    Random random(2);
    const auto any_size = [&](int least, int most) {
        const double fraction = random.fraction() * 2 - 1;
        return std::ldexp(fraction, random.between(least, most));
    };
    for (int count = 0; count < 3000; ++count) {
        const double power = any_size(-3, 9);
        check_functions_at(any_size(-4, 4), power);
        check_functions_at(any_size(-40, 40), std::floor(power));
        check_functions_at(1 + any_size(-40, -10), power * 1000);
    }
}

BOOST_AUTO_TEST_CASE(portable_functions_get_special_values_right) {
    using Limits = std::numeric_limits<double>;
    const std::array sizes{0.0,
                           Limits::denorm_min(),
                           1e-200,
                           0.5,
                           1.0,
                           2.0,
                           3.0,
                           709.5,
                           710.4,
                           745.0,
                           1e200,
                           Limits::max(),
                           Limits::infinity(),
                           Limits::quiet_NaN()};
    for (const double x : sizes) {
        for (const double y : sizes) {
            for (const int signs : {0, 1, 2, 3}) {
                check_functions_at(signs % 2 == 0 ? x : -x, signs < 2 ? y : -y);
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(powers_and_logarithms_are_exact_where_they_can_be) {
    for (int base = 2; base <= 100; ++base) {
        double whole = 1;
        for (int power = 0; whole < 0x1p53; ++power) {
            BOOST_TEST(portable::pow(base, power) == whole);
            BOOST_TEST(portable::pow(-base, power) == (power % 2 == 0 ? whole : -whole));
            BOOST_TEST(portable::log(whole, base) == power);
            whole *= base;
        }
        BOOST_TEST(portable::pow(base * base, 1.5) == base * base * base);
        BOOST_TEST(portable::pow(base, 0.5) == std::sqrt(base));
    }
    BOOST_TEST(portable::pow(2, -1074) == 0x1p-1074);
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

BOOST_AUTO_TEST_CASE(power_of_floats_is_the_nearest_float) {
    Random random(3);
    for (int round = 0; round < 20'000; ++round) {
        const auto base = static_cast<float>(std::exp(random.fraction() * 20 - 10));
        const auto power = static_cast<float>(random.fraction() * 8 - 4);
        BOOST_REQUIRE_EQUAL(portable::pow_float(base, power),
                            static_cast<float>(std::pow(double{base}, double{power})));
    }
    BOOST_TEST(portable::pow_float(-2, 5) == -32.0F);
    BOOST_TEST(portable::pow_float(0, 0.15F) == 0.0F);
    BOOST_TEST(std::isnan(portable::pow_float(-2, 0.5F)));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
