#include "inward/sim/collision.hpp"
#include "support/playing.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(motion_tests)

BOOST_AUTO_TEST_CASE(player_falls_lands_and_stands) {
    for (const char* const floor : {"test:plain", "inward:stone", "inward:glass"}) {
        const OnFloor playing(floor);
        BOOST_TEST(playing.player().on_ground);
        BOOST_CHECK_SMALL(playing.feet() - 4, 1e-9);
        const Vec3 eye = playing.player().eye.offset;
        playing.run("hold none 200");
        BOOST_CHECK(playing.player().eye.offset == eye);
    }
}

BOOST_FIXTURE_TEST_CASE(jump_clears_one_block_but_not_two_and_lands, OnFloor) {
    run("hold jump 1");
    double highest = 0;
    for (int tick = 0; tick < 60; ++tick) {
        run("hold none 1");
        highest = std::max(highest, feet() - 4);
    }
    BOOST_TEST((highest > 1.2 && highest < 1.7), highest);
    BOOST_TEST(player().on_ground);
    BOOST_CHECK_SMALL(feet() - 4, 1e-9);
}

BOOST_FIXTURE_TEST_CASE(wall_stops_the_player_who_slides_along_it, OnFloor) {
    run("fill 888 044 f44 inward:brick", "look 0 0", "hold forward,sprint 120");
    BOOST_CHECK_SMALL(box_of(player()).low.z - 5, 1e-9);
    run("look 30 0", "hold forward 60");
    BOOST_CHECK_SMALL(box_of(player()).low.z - 5, 1e-9);
    BOOST_TEST(player().eye.offset.x > 10);
}

BOOST_FIXTURE_TEST_CASE(player_steps_up_a_small_ledge, OnFloor) {
    run("fill 888_846 000 f7f test:plain", "fill 888 040 f55 test:plain", "look 0 0",
        "hold forward 90");
    BOOST_CHECK_SMALL(feet() - 4.5, 1e-9);
}

BOOST_FIXTURE_TEST_CASE(sneaking_stops_at_an_edge, OnFloor) {
    run("look 90 0", "hold forward,sneak 600");
    BOOST_CHECK_SMALL(feet() - 4, 1e-9);
    BOOST_TEST(box_of(player()).low.x > -1);
}

BOOST_AUTO_TEST_CASE(fastest_fall_never_tunnels_through_one_grain) {
    const Playing playing("test:empty");
    playing.run("fill 818_888 070 f7f test:plain", "goto 8f8_888");
    playing.game().simulation().travel({playing.player().eye, 400});
    playing.run("mode walk", "hold none 600");
    BOOST_TEST(playing.where().substr(0, 3) == "818");
    BOOST_CHECK_SMALL(box_of(playing.player()).low.y - 8.5, 1e-9);
}

BOOST_FIXTURE_TEST_CASE(walking_at_once_after_goto_or_load_stands_on_the_ground, OnFloor) {
    run("goto 888_848", "hold forward 10");
    BOOST_CHECK_SMALL(feet() - 4, 1e-9);
    run("save", "load", "hold back 10");
    BOOST_CHECK_SMALL(feet() - 4, 1e-9);
}

BOOST_FIXTURE_TEST_CASE(block_set_on_the_player_is_passable_until_left, OnFloor) {
    run("set 888_858 inward:stone", "look 0 0", "hold forward 30");
    BOOST_TEST(player().eye.offset.z < 7.5);
    run("hold back 90");
    BOOST_CHECK_SMALL(box_of(player()).high.z - 8, 1e-9);
}

BOOST_AUTO_TEST_CASE(void_keeps_the_player_inside_the_root) {
    const Playing playing("test:empty");
    playing.run("goto e88", "look 90 0", "hold forward,sprint 100");
    BOOST_CHECK_SMALL(box_of(playing.player()).high.x - 16, 1e-9);
}

BOOST_AUTO_TEST_CASE(interior_says_whether_one_walks_swims_or_floats) {
    const auto drop_inside = [](const std::string& block) {
        const Playing playing("test:empty");
        playing.run("set 888 " + block, "fill 888 000 fff core:air", "goto 888_8e8", "mode walk",
                    "hold none 40");
        return 14.5 - playing.player().eye.offset.y;
    };
    BOOST_TEST(drop_inside("inward:stone") > 5);
    BOOST_TEST((drop_inside("inward:water") > 0.1 && drop_inside("inward:water") < 1));
    BOOST_TEST(drop_inside("inward:sponge") == 0);
}

BOOST_AUTO_TEST_CASE(play_does_not_depend_on_streaming) {
    const auto play = [](int threads, const char* between) {
        Playing playing;
        playing.setup.threads = threads;
        playing.restart();
        playing.run("mode walk", "look 100 -30", "hold forward,jump 90", between,
                    "hold break,left 50", between, "dive 2", between, "hold place,back 40",
                    "hold grow 70", "hold none 60");
        return to_line(playing.run("where")) + playing.hash("87a");
    };
    BOOST_TEST(play(1, "stats") == play(8, "settle"));
}

BOOST_FIXTURE_TEST_CASE(body_that_is_not_the_player_falls_walks_and_meets_a_wall, OnFloor) {
    run("fill 888 042 f72 test:plain");
    const Pose before = player();
    Body beetle{pose_in(game().world(), *game().world().reach(parse_path("888_398")), 0, 0)};
    beetle.flying = false;
    for (int tick = 0; tick < 5 * ticks_per_second; ++tick) {
        beetle.begin_tick();
        move_body(beetle, game().world(), {.forward = 1});
    }
    BOOST_TEST(beetle.on_ground);
    BOOST_TEST(box_of(beetle).low.y == 4, boost::test_tools::tolerance(1e-6));
    BOOST_TEST(box_of(beetle).low.z == 3, boost::test_tools::tolerance(1e-6));
    BOOST_CHECK(player().eye == before.eye);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
