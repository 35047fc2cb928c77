#include <glm/trigonometric.hpp>

#include "inward/sim/whereabouts.hpp"
#include "support/playing.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(way_tests)

/// In blocks of the first level. Doubles hold that exactly for a few levels.
Vec3 from_the_root(const Position& position) {
    Vec3 point = position.offset;
    for (const Node* node = position.chunk.get(); node->parent() != nullptr; node = node->parent())
        point = point / 16.0 + Vec3(node->step().xyz());
    return point;
}

BOOST_AUTO_TEST_CASE(compass_agrees_with_coordinates_from_the_root) {
    const Playing playing("test:empty");
    Random random(5);
    const auto anywhere = [&] {
        Path path(random.between(1, 6));
        for (Step& step : path)
            step = random.below(2) == 0 ? Step(0x888) : Step(random.below(chunk_cells));
        return pose_in(playing.game().world(), *playing.game().world().reach(path), 0, 0);
    };
    for (int goals = 0; goals < 20; ++goals) {
        const Pose goal = anywhere();
        Compass compass(goal);
        for (int readings = 0; readings < 20; ++readings) {
            const Pose here = anywhere();
            const Bearing bearing = compass.from(here.eye);
            const Vec3 apart = (from_the_root(goal.eye) - from_the_root(here.eye)) *
                               std::pow(16, here.depth() - 1);
            BOOST_REQUIRE(glm::length(bearing.offset - apart) < 1e-6);
            BOOST_REQUIRE(bearing.levels_down == goal.depth() - here.depth());
        }
    }
}

BOOST_AUTO_TEST_CASE(doing_what_the_marker_says_leads_to_a_saved_waypoint_six_levels_down) {
    Playing playing;
    playing.run("look 20 -40", "dive 6", "waypoint set Мой \"дом\"", "rise 6", "look 170 0",
                "hold forward 40", "save");
    playing.restart();
    playing.run("waypoint follow Мой \"дом\"");
    const Waypoints& waypoints = playing.game().character().waypoints;
    for (int moves = 0; moves < 100 && !waypoints.followed().empty(); ++moves) {
        const auto [to, levels_down] =
            waypoints.bearing_from(playing.player().eye).value_or(Bearing());
        playing.game().simulation().look(glm::degrees(std::atan2(to.x, -to.z)),
                                         glm::degrees(std::atan2(to.y, std::hypot(to.x, to.z))));
        playing.run(levels_down > 0 && glm::length(to) < 30 ? "hold shrink 1" : "hold forward 5",
                    "hold none 70");
    }
    BOOST_TEST(waypoints.followed().empty());
    BOOST_TEST(playing.player().depth() == 8);
}

BOOST_AUTO_TEST_CASE(back_returns_to_before_the_zoom_and_again_to_after_it) {
    const Playing playing;
    const std::string start = playing.where();
    playing.run("dive 2", "dive 1");
    const std::string deep = playing.where();
    playing.run("save", "load", "back");
    BOOST_TEST(playing.where() == start);
    playing.run("back");
    BOOST_TEST(playing.where() == deep);
}

BOOST_AUTO_TEST_CASE(address_leads_a_friend_with_the_same_seed_to_the_same_place) {
    const Playing mine("inward:garden", -7);
    const std::string address = mine.run("look 33 -50", "hold shrink 200", "address").at("address");
    const Playing friends("inward:garden", -7);
    friends.run("visit " + address);
    BOOST_TEST(friends.where() == mine.where());
    BOOST_TEST(glm::distance(friends.player().eye.offset, mine.player().eye.offset) < 1e-3);
    BOOST_TEST((friends.player().size == mine.player().size &&
                std::abs(friends.player().yaw - mine.player().yaw) < 0.1));
    BOOST_TEST(mentions(Playing().error("visit " + address), "with the seed -7"));
    for (const char* const bad :
         {"x", "inward:garden/-7/root/0,0,0/0/0,0", "inward:garden/-7/111/0,99,0/0/0,0",
          "inward:garden/-7/111/0,0,0/960/0,0", "inward:garden/-7/111/0,0,0/0/0"})
        BOOST_TEST(mentions(friends.error(concat("visit ", bad)), "bad address"));
}

BOOST_AUTO_TEST_CASE(builds_at_three_scales_are_listed_and_each_address_is_beside_its_build) {
    const Playing playing("test:empty");
    playing.run("fill 888 111 122 inward:brick", "set 123_456_789 inward:lamp", "save",
                "fill abc_def_123 000 00f inward:glass");
    const Reply builds = playing.run("builds").at("builds");
    BOOST_REQUIRE(builds.size() == 3U);
    const std::array<std::tuple<std::string, int, std::string>, 3> expected{
        {{"inward:brick", 4, "8"}, {"inward:lamp", 1, "123_4"}, {"inward:glass", 16, "abc_def_1"}}};
    for (int at = 0; at < 3; ++at) {
        const auto& [block, edits, beginning] = expected[at];
        BOOST_TEST((builds[at]["block"] == block && builds[at]["edits"] == edits));
        playing.run("visit " + builds[at]["address"].get<std::string>());
        BOOST_TEST((playing.player().depth() == at + 2 && playing.where().starts_with(beginning)),
                   playing.where());
    }
}

BOOST_AUTO_TEST_CASE(breadcrumb_names_what_the_air_lies_on_and_the_scale) {
    const Playing playing("test:empty");
    playing.run("set 888_878 inward:planks", "goto 888_888_808");
    BOOST_TEST(playing.run("where").at("breadcrumb") == "hollow › planks");
    BOOST_TEST(playing.run("where").at("scale") == "16 times smaller");
    playing.run(
        "goto 111_111_111_111_111_111_111_111_111_111_111_111_111_111_111_111_111_111_111_111");
    BOOST_TEST(playing.run("where").at("breadcrumb") == "… › hollow");
    BOOST_TEST(playing.run("where").at("scale") == "10^22 times smaller");
}

BOOST_AUTO_TEST_CASE(any_name_arrives_as_it_was_typed) {
    const Playing playing("test:empty");
    for (const std::string name :
         {"%s ## <b>", "\"a\"", R"(""b"")", R"("a" "b")", "it's \"ok\"", "\"", "a  b"}) {
        playing.run("waypoint set " + as_last_word(name));
        BOOST_TEST(playing.game().character().waypoints.all().back().name == name);
    }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
