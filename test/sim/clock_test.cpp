#include "support/playing.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(clock_tests)

double hour_in(const Playing& playing) {
    return playing.run("time").at("hour");
}

BOOST_AUTO_TEST_CASE(day_takes_twenty_minutes_of_ticks) {
    const Playing playing("test:empty");
    BOOST_TEST(hour_in(playing) == 8);
    playing.run("time 22:30", "hold none 9000");
    BOOST_TEST(hour_in(playing) == 1.5);
    BOOST_TEST(playing.run("time 7:05").at("time") == "7:05");
    BOOST_TEST(playing.run("time 24").at("hour") == 0);
}

BOOST_AUTO_TEST_CASE(save_keeps_the_hour_and_whether_it_is_held) {
    Playing playing("test:empty");
    playing.run("time 17.25", "time HOLD", "hold none 100", "save", "time 3", "time run");
    playing.restart();
    playing.run("hold none 100");
    BOOST_TEST(hour_in(playing) == 17.25);
    BOOST_TEST(playing.game().simulation().clock().ticks == 200U);
    playing.run("time run", "hold none 750");
    BOOST_TEST(hour_in(playing) == 17.5);
}

BOOST_AUTO_TEST_CASE(bad_hour_is_refused_and_changes_nothing) {
    const Playing playing("test:empty");
    for (const char* const hour :
         {"-1", "24.1", "noon", "nan", "6:60", "6:", ":30", "1:2:3", "\"\""})
        BOOST_TEST(mentions(playing.error(concat("time ", hour)), "expected an hour from 0 to 24"));
    BOOST_TEST(hour_in(playing) == 8);
}

BOOST_AUTO_TEST_CASE(world_may_begin_at_any_hour_and_hold_it) {
    Playing playing("test:empty");
    write_pack(make_pack("dusk", {{"blocks.toml", "[root]\nmatter = 'soft'"},
                                  {"worlds.toml",
                                   "[land]\nroot = 'dusk:root'\nhour = 18.5\nhold_hour = true"}}),
               playing.folder / "dusk");
    playing.setup.packs.push_back(playing.folder / "dusk");
    playing.setup.world = "dusk:land";
    playing.restart();
    playing.run("hold none 50");
    BOOST_TEST(hour_in(playing) == 18.5);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
