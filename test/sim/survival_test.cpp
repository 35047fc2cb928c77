#include "support/playing.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(survival_tests)

BOOST_AUTO_TEST_CASE(creative_is_the_default_and_nothing_harms_it) {
    const OnFloor playing;
    playing.run("goto 898_8f8", "hold none 200", "fill 888 040 f9f inward:water", "hold none 2000");
    BOOST_TEST(playing.run("vitals").at("mode") == "creative");
    BOOST_CHECK(playing.game().character().vitals == Vitals());
}

BOOST_FIXTURE_TEST_CASE(fall_costs_a_point_for_each_block_past_three, Surviving) {
    run("hold jump 40", "goto 888_888", "hold none 60");
    BOOST_TEST(vitals().health == 20);
    // The feet start 8.88 blocks over the floor.
    run("goto 888_8e8", "hold none 60");
    BOOST_TEST(vitals().health == 15);
}

BOOST_FIXTURE_TEST_CASE(fall_after_a_zoom_or_into_water_is_harmless, Surviving) {
    run("goto 898_8f8", "look 0 90", "hold shrink 20", "hold grow 20", "hold none 200");
    BOOST_TEST((player().on_ground && vitals().health == 20));
    run("fill 888 040 f6f inward:water", "goto 898_8f8", "hold none 200");
    BOOST_TEST(vitals().health == 20);
}

BOOST_FIXTURE_TEST_CASE(drowning_kills_and_death_keeps_the_inventory_and_the_way_back, Surviving) {
    run("give inward:gold 7", "fill 888 040 f7f inward:water", "hold none 890");
    BOOST_TEST((vitals().oxygen < 20 && vitals().health == 20));
    BOOST_TEST(mentions(to_line(run("hold none 700")), "You drowned"));
    const std::string grave = where();
    run("hold forward,jump 60", "save", "load");
    BOOST_TEST((vitals().dead() && where() == grave));
    run("respawn");
    BOOST_TEST((vitals() == Vitals() && count_of("inward:gold") == 7 && where() == "888_888"));
    run("back", "hold jump 300");
    BOOST_TEST(vitals().oxygen > Vitals::full_oxygen / 2, "swimming up gives air");
}

BOOST_FIXTURE_TEST_CASE(hunger_and_oxygen_rest_below_the_starting_level, Surviving) {
    run("fill 888_555 000 fff inward:water", "goto 888_555_888");
    const Vitals before = vitals();
    run("hold jump,sneak 200");
    BOOST_TEST((vitals().oxygen == before.oxygen && vitals().effort == before.effort));
}

BOOST_AUTO_TEST_CASE(empty_stomach_harms_and_a_full_one_heals) {
    Vitals starving;
    int ticks = 0;
    for (; starving.hunger > 0; ++ticks) starving.tick({});
    BOOST_TEST(ticks == 20 * 60 * ticks_per_second);
    Vitals fed{.health = 10};
    for (int tick = 0; tick < 9 * ticks_per_second; ++tick) {
        starving.tick({});
        fed.tick({});
    }
    BOOST_TEST((starving.health <= 17 && fed.health == 13 && fed.hunger < 20));
}

BOOST_FIXTURE_TEST_CASE(holding_place_eats_and_vitals_are_saved, Surviving) {
    run("give inward:berries 3", "look 0 90", "hold place 100");
    BOOST_TEST(count_of("inward:berries") == 3);
    run("hold none 11000", "save");
    restart();
    BOOST_TEST(vitals().hunger == 17);
    run("hold place 50");
    BOOST_TEST((vitals().hunger == 19 && count_of("inward:berries") == 2));
}

BOOST_AUTO_TEST_CASE(right_tool_mines_quicker_and_letting_go_starts_again) {
    const auto ticks_with = [](const std::string& tool) {
        const Surviving playing("inward:stone");
        playing.run("give inward:" + tool, "look 10 -50", "hold break 5", "hold none 1");
        int ticks = 0;
        for (; playing.count_of("inward:stone") == 0 && ticks < 1000; ++ticks)
            playing.game().tick({{Action::break_block}, {}});
        return ticks;
    };
    const int by_hand = ticks_with("stick");
    BOOST_TEST((by_hand > 60 && by_hand < 1000 && ticks_with("wood_axe") == by_hand));
    BOOST_TEST(ticks_with("stone_pickaxe") == (by_hand + 2) / 4);
}

BOOST_FIXTURE_TEST_CASE(one_block_is_one_item_at_any_scale_but_none_above_the_start, Surviving) {
    // A floor that was placed would give nothing.
    write_file(folder / "pack/hollow.lua", R"(return function(chunk)
        if not chunk:ancestor(1) then return chunk:set(8, 8, 8, "test:hollow") end
        chunk:box(0, 3, 0, 15, 3, 15, "test:plain")
    end)");
    restart();
    run("put 0 core:air", "mode survival", "goto 888_848_828", "hold none 30", "look 0 -90",
        "hold break 65");
    BOOST_TEST(count_of("test:plain") == 1);
    run("set 878 test:plain", "goto 8a8", "hold none 60");
    BOOST_TEST(mentions(to_line(run("hold break 200")), "shrink first"));
    BOOST_TEST((get("878") == "test:plain" && count_of("test:plain") == 1));
    BOOST_TEST(mentions(error("mode fly"), "no flying"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
