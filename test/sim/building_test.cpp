#include "inward/sim/ray.hpp"
#include "support/playing.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(building_tests)

struct FacingBlock : Playing {
    FacingBlock() : Playing("test:empty") {
        run("set 888_884 inward:stone", "goto 888_888", "look 0 0");
    }
};

BOOST_FIXTURE_TEST_CASE(place_and_break_act_on_the_aimed_block_and_undo_takes_each_back,
                        FacingBlock) {
    run("select 1 inward:brick", "hold place 1");
    BOOST_TEST(get("888_885") == "inward:brick");
    run("hold break 1", "hold break 1");
    BOOST_TEST(get("888_884") == "core:air");
    run("undo");
    BOOST_TEST((get("888_884") == "inward:stone" && get("888_885") == "core:air"));
}

BOOST_FIXTURE_TEST_CASE(nothing_solid_is_placed_in_the_body, FacingBlock) {
    run("select 1 inward:brick", "hold place 200");
    BOOST_TEST((get("888_887") == "inward:brick" && get("888_888") == "core:air"));
}

BOOST_FIXTURE_TEST_CASE(block_with_edits_takes_a_second_deliberate_press, FacingBlock) {
    run("set 888_884_000 inward:lamp", "fill 888_884_111_222 000 001 inward:lamp", "save");
    BOOST_TEST(mentions(to_line(run("hold break 100")), "holds 3 edits"));
    BOOST_TEST(get("888_884") == "inward:stone");
    run("hold none 300", "hold break 1");
    BOOST_TEST(get("888_884") == "inward:stone");
    run("hold break 1");
    BOOST_TEST(get("888_884") == "core:air");
}

BOOST_FIXTURE_TEST_CASE(fine_hand_places_and_breaks_one_level_down, FacingBlock) {
    run("set 888_884 test:plain", "select 1 inward:brick", "hand fine", "hold place 1");
    BOOST_TEST((get("888_885") == "core:air" && get("888_885_880") == "inward:brick"));
    run("hold break 1", "hold break 1");
    BOOST_TEST((get("888_885_880") == "core:air" && get("888_884_88f") == "core:air"));
    BOOST_TEST(get("888_884") == "test:plain");
}

BOOST_AUTO_TEST_CASE(box_spares_the_body_and_builds_and_is_one_step_to_undo_across_chunks) {
    const OnFloor playing;
    playing.run("fill 788 030 f3f test:plain", "goto 888_058", "hold none 30",
                "set 888_148_123 inward:lamp", "select 1 inward:brick", "look 90 -38", "corner");
    const std::string before = playing.hash("888") + playing.hash("788");
    playing.run("look -90 -38");
    BOOST_TEST(playing.run("corner").at("filled") == 3);
    for (const char* const path : {"888_248", "788_f48", "788_e48"})
        BOOST_TEST(playing.get(path) == "inward:brick");
    BOOST_TEST((!playing.stuck() && playing.get("888_148_123") == "inward:lamp"));
    playing.run("undo");
    BOOST_TEST(playing.hash("888") + playing.hash("788") == before);
}

BOOST_AUTO_TEST_CASE(ray_stops_where_small_steps_along_it_first_meet_a_grain) {
    const Playing playing;
    Random random(8);
    int hits = 0;
    for (int round = 0; round < 200; ++round) {
        Vicinity vicinity(playing.game().world(), playing.player().eye.chunk);
        const auto blocked = [&](Vec3 point) {
            return !vicinity.type(vicinity.block(cell_at(point)).cell).fluid() &&
                   !vicinity.type(vicinity.grain(cell_at(point * 16.0))).fluid();
        };
        const double yaw = random.fraction() * 360;
        const Ray ray{playing.player().eye.offset, look_direction(yaw, random.fraction() * -70),
                      12};
        const double distance =
            cast_ray(vicinity, ray).value_or(RayHit{{}, {}, {}, ray.length}).distance;
        for (int step = 0; step < distance * 200 - 1e-6; ++step)
            BOOST_REQUIRE(!blocked(ray.origin + ray.direction * (step / 200.0)));
        if (distance == ray.length) continue;
        ++hits;
        BOOST_REQUIRE(blocked(ray.origin + ray.direction * (distance + 1e-9)));
    }
    BOOST_TEST(hits > 100);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
