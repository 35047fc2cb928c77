#include <boost/test/unit_test.hpp>
#define HWY_DISABLED_TARGETS HWY_AVX3_DL  // As in octave.cpp.
#include <hwy/targets.h>

#include "inward/core/random.hpp"
#include "support/naive_noise.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(map_noise_tests)

BOOST_AUTO_TEST_CASE(noise_has_a_scalar_loops_bits_on_every_instruction_set) {
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        Random random(1);
        for (int round = 0; round < 200; ++round) {
            const int width = random.between(1, 40);
            Heightmap expected(width, random.between(1, 5));
            Heightmap shift = expected;
            for (float& value : shift.values()) value = static_cast<float>(random.between(-90, 90));
            MapNoise noise{round % 2 == 0 ? MapNoise::Kind::simplex : MapNoise::Kind::cellular,
                           static_cast<std::int32_t>(random.bits()),
                           {random.between(-9999, 9999), random.between(-20, 20)},
                           std::array{0.4F, 3.0F, 100.0F}[round % 3],
                           random.between(1, 5),
                           -0.7F};
            if (round % 5 == 0) noise.shift_x = &shift;
            if (round % 7 == 0) noise.shift_y = &shift;
            Heightmap made = expected;
            add_naive_noise(noise, expected);
            add_noise(noise, made);
            BOOST_REQUIRE_MESSAGE(std::ranges::equal(made.values(), expected.values()),
                                  noise_instruction_set() << ", round " << round);
        }
    }
    hwy::SetSupportedTargetsForTest(0);
}

BOOST_AUTO_TEST_CASE(full_precision_is_the_same_noise_and_stays_smooth_far_away) {
    for (const auto kind : {MapNoise::Kind::simplex, MapNoise::Kind::cellular}) {
        const auto row_at = [&](double x, bool precise) {
            Heightmap map(200, 1);
            add_noise({.kind = kind,
                       .offset = {x, -x / 2},
                       .scale = 1.5F,
                       .octaves = 2,
                       .full_precision = precise},
                      map);
            return map;
        };
        const Heightmap near = row_at(-300, true);
        const Heightmap rounded = row_at(-300, false);
        const Heightmap far = row_at(1e9, true);
        int flat = 0;
        for (int x = 1; x < far.width(); ++x) {
            BOOST_REQUIRE_SMALL(near.at(x, 0) - rounded.at(x, 0), 1e-4F);
            BOOST_REQUIRE_SMALL(far.at(x, 0) - far.at(x - 1, 0), 0.25F);
            flat += far.at(x, 0) == far.at(x - 1, 0) ? 1 : 0;
        }
        BOOST_TEST(flat < 3);
    }
}

BOOST_AUTO_TEST_CASE(stride_gives_every_nth_dot_of_the_finer_map) {
    Heightmap fine(33, 17);
    Heightmap coarse(5, 3);
    add_noise({.offset = {521, -70}, .scale = 2, .octaves = 3}, fine);
    add_noise({.offset = {521, -70}, .scale = 2, .octaves = 3, .stride = 8}, coarse);
    for (int at = 0; at < 15; ++at)
        BOOST_TEST(coarse.at(at % 5, at / 5) == fine.at(at % 5 * 8, at / 5 * 8));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
