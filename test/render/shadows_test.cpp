#include <glm/trigonometric.hpp>

#include "inward/render/sky.hpp"
#include "support/scenes.hpp"
#include "support/stage.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(shadows_tests)

/// From an almanac's formulas, at 45° north with the sun 12° north: its height, and its bearing
/// from the south toward the west, in radians.
std::pair<double, double> sun_by_the_book(double hour) {
    const double latitude = glm::radians(45.0);
    const double declination = glm::radians(12.0);
    const double angle = glm::radians(15 * (hour - 12));
    return {std::asin(std::sin(latitude) * std::sin(declination) +
                      std::cos(latitude) * std::cos(declination) * std::cos(angle)),
            std::atan2(std::sin(angle), std::cos(angle) * std::sin(latitude) -
                                            std::tan(declination) * std::cos(latitude))};
}

/// Of a pillar three blocks high, from its middle along the floor, as seen from straight above.
void check_shadow_lengths(Stage& stage, const std::string& chunk) {
    stage.run("fill " + chunk + " 000 f0f core:texel#c0c0c0",
              "fill " + chunk + " 818 838 core:texel#c0c0c0", "goto " + chunk + "_8b8",
              "look 0 -90");
    for (const double hour : {8.5, 12.0, 14.0}) {
        stage.run(concat("time ", hour));
        const auto [height, bearing] = sun_by_the_book(hour);
        const Vec3 away(std::sin(bearing), 0, -std::cos(bearing));
        const double expected =
            3 / std::tan(height) + 0.5 / std::max(std::abs(away.x), std::abs(away.z));
        for (const Picture& picture : {stage.take(low_quality), stage.take(high_quality),
                                       reference_picture(stage.game(), small, 2)}) {
            const auto brightness = [&](double length) {
                return stage.colour_at(picture, Vec3(8.5, 1, 8.5) + away * length, 0).r;
            };
            const double lit = brightness(expected + 1);
            const double shaded = brightness(expected - 0.8);
            BOOST_TEST_REQUIRE(lit > shaded + 20);
            double length = expected - 0.8;
            while (brightness(length) < (lit + shaded) / 2) length += 0.02;
            BOOST_TEST(std::abs(length - expected) < 0.35,
                       "at " << hour << ": " << length << ", not " << expected);
        }
    }
}

BOOST_AUTO_TEST_CASE(creature_shows_where_it_is_behind_walls_and_casts_a_shadow) {
    Stage stage("inward:cosmos");
    stage.run("set 0f0 core:air", "fill 0f0_888 000 f0f core:texel#c0c0c0", "time 8.5", "still on",
              "goto 0f0_888_878", "look 0 -90");
    const auto [height, bearing] = sun_by_the_book(8.5);
    const Vec3 away(std::sin(bearing), 0, -std::cos(bearing));
    for (const Quality& quality : {low_quality, high_quality}) {
        const Picture bare = stage.take(quality);
        stage.run("spawn inward:fox 0f0_888_828");
        const Vec3 body(8.5, 2.5, 8.5);
        const Vec3 shade = Vec3(8.5, 1, 8.5) + away * (1.5 / std::tan(height));
        const Picture with_fox = stage.take(quality);
        const auto fur = stage.colour_at(with_fox, body, 0);
        BOOST_TEST(fur.r > fur.b + 60);
        BOOST_TEST(stage.colour_at(with_fox, shade, 0).r < stage.colour_at(bare, shade, 0).r - 15);
        stage.run("set 0f0_888_848 core:texel#2040c0");
        const auto roof = stage.colour_at(stage.take(quality), body, 0);
        BOOST_TEST(roof.b > roof.r);
        stage.run("undo", "carry 0f0_888_828");
    }
}

BOOST_AUTO_TEST_CASE(shadow_is_as_long_as_the_suns_height_says_at_any_depth) {
    Stage stage("inward:cosmos");
    // Over the start, and then in the air over the root's tree.
    const std::string over_the_start = stage.where().substr(0, 28 * 4) + "8c8_3f5";
    for (const std::string& chunk :
         {over_the_start, std::string("0f0_888"),
          format_path(repeated_path(Step(15, 15, 15), Step(8, 8, 8), 9999))}) {
        if (chunk != over_the_start) stage.run("set " + chunk.substr(0, 3) + " core:air");
        check_shadow_lengths(stage, chunk);
        BOOST_TEST(std::set({3, 31, 10'000}).contains(stage.player().depth()));
    }
}

BOOST_AUTO_TEST_CASE(sun_is_high_at_noon_and_under_the_ground_at_midnight) {
    BOOST_TEST(sun_at(12).y > std::sin(glm::radians(45.0)));
    BOOST_TEST(sun_at(0).y < -0.5);
    BOOST_TEST(sun_at(7).x > 0.9);
}

BOOST_FIXTURE_TEST_CASE(block_shades_one_who_is_two_levels_smaller_and_a_grain_still_casts_its_own,
                        Stage) {
    run("fill 888 000 f0f test:plain", "fill 888_818_808 808 838 test:plain",
        "goto 888_818_808_8a8", "look 0 -90");
    const Vec3 open(11, 0, 8.5);
    const Vec3 behind_grain(8.5, 0, 6.8);
    Scene sunny = scene();
    const double in_the_sun = colour_at(take(sunny), open).g;
    run("fill 888 737 93b test:plain");
    Scene shaded = scene();
    shaded.exposure = sunny.exposure;
    const Picture picture = take(shaded);
    BOOST_TEST(colour_at(picture, open).g < in_the_sun - 8);
    BOOST_TEST(colour_at(picture, behind_grain).g < colour_at(picture, open).g - 8);
}

BOOST_FIXTURE_TEST_CASE(grains_behind_the_eye_cast_a_shadow_before_it, Stage) {
    run("fill 888 000 f0f test:plain", "goto 888_828", "look 0 -45");
    const Picture before = take();
    run("fill 888_859 000 f0f test:plain");
    for (const Quality& quality : qualities)
        BOOST_TEST(colour_at(take(quality), {8.5, 1, 6.9}).g <
                   colour_at(before, {8.5, 1, 6.9}).g - 30);
}

BOOST_FIXTURE_TEST_CASE(edge_of_a_shadow_is_softer_the_further_it_falls, Stage) {
    const auto width_of_edge = [&](char height) {
        const int drop = height <= '9' ? height - '0' : height - 'a' + 10;
        run("fill 888 000 fff core:air", "fill 888 000 f0f test:plain",
            concat("fill 888 8", height, "0 f", height, "f test:plain"), "goto 888_714",
            "look 0 -90");
        game().simulation().shift({0.4, -0.2 + 0.01 * drop, 0});
        const Picture picture = take(scene(), 32);
        const int lit = pixel(picture, 10, 90).r;
        const int shaded = pixel(picture, 310, 90).r;
        BOOST_TEST_REQUIRE(lit > shaded + 30);
        int between = 0;
        for (int x = 10; x < 310; ++x)
            between +=
                std::abs(2 * pixel(picture, x, 90).r - lit - shaded) < 0.6 * (lit - shaded) ? 1 : 0;
        return between;
    };
    BOOST_TEST(width_of_edge('e') > 2 * width_of_edge('3'));
}

BOOST_FIXTURE_TEST_CASE(sun_falls_in_a_shaft_through_a_hole_in_a_roof, Stage) {
    run("fill 888 000 f8f test:plain", "fill 888 111 e7e core:air", "fill 888 289 38b core:air",
        "goto 888_a48", "look -90 0");
    // The beam crosses the view before the far wall, which it does not touch.
    const Picture picture = take();
    BOOST_TEST(colour_at(picture, {3, 4.5, 8}, 3).r > colour_at(picture, {3, 4.5, 12.5}, 3).r + 15);
}

BOOST_FIXTURE_TEST_CASE(leaves_let_green_light_through_and_stone_none, Stage) {
    const auto floor_under = [&](const std::string& roof) {
        run("fill 888 000 f0f inward:paint", "fill 888 448 c4d " + roof, "goto 888_828",
            "look 0 -90");
        Scene under = scene();
        under.exposure = 1;
        return mean_colour(take(under));
    };
    const Vec3 gain = floor_under("inward:leaves") - floor_under("inward:stone");
    BOOST_TEST(gain.g > 10);
    BOOST_TEST(gain.g > 1.2 * gain.b);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
