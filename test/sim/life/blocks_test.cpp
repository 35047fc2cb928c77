#include "inward/sim/life/block_state.hpp"
#include "support/living.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(blocks_tests)

BOOST_FIXTURE_TEST_CASE(door_is_placed_whole_lets_through_when_open_and_breaks_into_one, Yard) {
    survive();
    run("give inward:door", "goto 888_858", "hold none 30");
    look_at({8.5, 4, 5.5});
    run("hold place 1");
    BOOST_TEST((get("888_845") == "inward:door" && get("888_855") == "inward:door#10" &&
                count_of("inward:door") == 0));
    run("look 0 -20", "hold forward 90");
    BOOST_TEST(player().eye.offset.z > 5);
    run("hold place 1", "hold forward 40");
    BOOST_TEST(player().eye.offset.z < 4);
    look_at({8.05, 5.1, 5.3});
    run("hold break 100");
    BOOST_TEST((cells_of("888", "inward:door") == 0 && count_of("inward:door") == 1));
    run("undo");
    BOOST_TEST((cells_of("888", "inward:door") == 2 && count_of("inward:door") == 0));
    run("give inward:door", "set 888_252 test:plain");
    BOOST_TEST(mentions(error("carry put 888_242"), "no room"));
}

BOOST_AUTO_TEST_CASE(long_block_of_voxelcore_is_placed_whole_too) {
    Yard yard;
    write_pack(Pack({{"package.json", R"({"id": "base"})"},
                     {"blocks/plank.json", R"({"size": [1, 1, 3], "rotation": "pane"})"}},
                    "base"),
               yard.folder / "base");
    yard.setup.packs.push_back(yard.folder / "base");
    yard.restart();
    yard.run("select 1 base:plank", "look 90 0", "carry put 888_848");
    BOOST_TEST((yard.cells_of("888", "base:plank") == 3 && yard.get("888_648") == "base:plank#23"));
}

BOOST_FIXTURE_TEST_CASE(door_swings_with_what_is_built_on_it, Yard) {
    for (const std::string turn : {"", "#1", "#2", "#3"}) {
        run("set 888_454 core:air", "set 888_444 inward:door" + turn);
        const Reply shut = run("list 888_444").at("blocks");
        // One of the leaf's own boards.
        const Step board(
            static_cast<int>(std::find(shut.begin(), shut.end(), "inward:timber") - shut.begin()));
        const std::string place = path_to("888_444", board.xyz());
        run("set " + place + " test:red", "set " + place + "_123 inward:gold");
        const std::string inside = hash(place);
        run("use 888_444");
        const Reply open = run("list 888_444").at("blocks");
        BOOST_TEST((get(place) == "core:air" && cells_of("888_444", "test:red") == 1));
        BOOST_TEST(std::count(open.begin(), open.end(), "core:air") ==
                   std::count(shut.begin(), shut.end(), "core:air"));
        run("save", "load", "use 888_454");
        BOOST_TEST(hash(place) == inside);
    }
}

BOOST_FIXTURE_TEST_CASE(sand_falls_with_its_inside_and_its_waypoints, Yard) {
    run("still on", "set 888_4c4 inward:sand", "set 888_4c4_777 test:hollow",
        "goto 888_4c4_777_888", "waypoint set den");
    const std::string inside = hash("888_4c4");
    run("still off", "mode fly", "hold none 30");
    BOOST_TEST(get("888_4c4") == "inward:sand", "it waits while the player is inside");
    run("goto 888_f5f");
    settle();
    BOOST_TEST((cells_of("888", "inward:sand") == 1 && hash("888_444") == inside));
    BOOST_TEST(run("waypoint go den", "where").at("path") == "888_444_777_888");
}

BOOST_FIXTURE_TEST_CASE(undo_takes_back_what_fell_from_an_edit, Yard) {
    run("set 888_444 test:plain", "fill 888 454 474 inward:sand");
    const std::string before = hash("888");
    run("set 888_444 core:air", "hold none 60", "set 888_4c4 inward:sand", "hold none 60");
    BOOST_TEST((get("888_474") == "inward:sand" && get("888_444") == "inward:sand"));
    const std::string after = hash("888");
    run("undo", "undo", "hold none 60");
    BOOST_TEST(hash("888") == before);
    run("redo", "redo", "hold none 60");
    BOOST_TEST(hash("888") == after);
}

BOOST_FIXTURE_TEST_CASE(bed_passes_the_night_and_is_where_one_wakes_after_lava, Yard) {
    survive();
    run("set 888_444 inward:bed", "time 23", "use 888_445", "set 888_c3c inward:lava",
        "goto 888_c5c");
    BOOST_TEST(run("time").at("time") == "6:30");
    BOOST_TEST(mentions(to_line(run("hold none 400")), "You were burnt"));
    BOOST_TEST(run("respawn", "where").at("path") == "888_465");
}

BOOST_FIXTURE_TEST_CASE(sapling_grows_on_soil_and_a_sign_keeps_its_words, Yard) {
    run("set 888_434 inward:dirt", "set 888_444 inward:sapling", "set 888_a4a inward:sapling",
        "set 888_141 inward:sign", "use 888_141", "panel press 1 <b>%s ## \"é\"");
    wait(7300);
    BOOST_TEST((get("888_474") == "inward:wood" && cells_of("888", "inward:leaves") > 20 &&
                get("888_a4a") == "inward:sapling"));
    BOOST_TEST(run("state 888_141").at("state").at("label") == "<b>%s ## \"é\"");
}

BOOST_FIXTURE_TEST_CASE(inside_of_a_placed_block_gives_nothing_however_it_is_got_out, Yard) {
    survive();
    const auto mine = [&](const std::string& path) {
        run("goto " + path, "look 0 -90", "hold break 2", "hold none 1", "hold break 400");
    };
    run("fill 888 020 f2f inward:adamant", "give inward:gold", "give inward:diamond_pickaxe",
        "carry put 888_444", "select 2", "hand fine");
    mine("888_464");
    BOOST_TEST((cells_of("888_444", "core:air") > 1000 && count_of("inward:gold") == 0));
    run("hand coarse", "carry 888_444_000", "carry put 888_848", "select 2");
    mine("888_868");
    BOOST_TEST((get("888_848") == "core:air" && count_of("inward:gold") == 0));
    run("goto 888_456", "hold none 30");
    look_at({4.5, 4.3, 4.7});
    run("hold break 2", "hold none 1", "hold break 40");
    BOOST_TEST(count_of("inward:gold") == 1);
    run("carry 888_232", "carry export " + (folder / "parcel.inward").string());
    BOOST_TEST(
        mentions(error("carry import " + (folder / "parcel.inward").string()), "no copying"));
}

BOOST_AUTO_TEST_CASE(generated_block_gives_its_drops_to_the_right_tool_and_a_placed_one_itself) {
    Yard yard({{"blocks.toml",
                "ore = { drops = ['inward:gold', 'inward:gold'], tool = 'pickaxe', needs = 4, "
                "hardness = 0.1 }\n"
                "root = { interior = 'root.lua' }"},
               {"root.lua", "return function(chunk) chunk:box(0, 0, 0, 15, 2, 15, 'mine:ore') end"},
               {"worlds.toml", "quarry = { root = 'mine:root', start = '848' }"}});
    yard.setup.world = "mine:quarry";
    yard.restart();
    yard.survive();
    BOOST_TEST(mentions(to_line(yard.run("hold none 30", "look 0 -50", "hold break 20")),
                        "stone pickaxe"));
    yard.run("give inward:stone_pickaxe", "hold break 3");
    BOOST_TEST(yard.count_of("inward:gold") == 2);
    yard.run("give mine:ore", "select 3", "hold place 1", "hold none 1", "hold break 8");
    BOOST_TEST((yard.count_of("inward:gold") == 2 && yard.count_of("mine:ore") == 1));
}

/// Every block and item of the kinds in play: in the pack, in the yard, in chests and in parcels.
std::map<std::string, int> census(const Yard& yard) {
    std::map<std::string, int> counts;
    World& world = yard.game().world();
    const Catalog& catalog = world.catalog();
    const auto add_block = [&](Cell cell, const std::string& state) {
        if (catalog.name(cell) == "inward:lit_bulb") cell = catalog.parse("inward:bulb");
        if (!catalog[cell].fluid() && catalog[cell].shape.later(cell.variant) == Int3(0))
            ++counts[catalog[cell].name];
        for (const auto& stack : BlockState::from(state).items) counts[stack.item] += stack.count;
    };
    const NodeRef chunk = world.reach(parse_path("888"));
    for (int index = 0; index < chunk_cells; ++index) {
        const SharedChunk blocks = world.load(*chunk);
        add_block((*blocks)[Step(index)], std::string(blocks->changes->state(Step(index))));
    }
    for (int slot = 0; slot < output_slot; ++slot) {
        const auto [item, count] = yard.game().character().inventory[slot];
        for (int left = item.parcel != 0 ? count : 0; left > 0; --left)
            add_block(item.block, world.state_of(item));
        if (item && item.parcel == 0) counts[catalog.name(item)] += count;
    }
    return counts;
}

BOOST_AUTO_TEST_CASE(no_item_is_made_or_lost_by_chests_falls_deaths_undo_and_reloads) {
    int stored = 0;
    for (int seed = 1; seed <= 4; ++seed) {
        const Yard yard;
        yard.run("fill 888 020 f3f inward:adamant", "fill 888 747 748 inward:chest", "save",
                 "load");
        yard.survive();
        yard.run("give inward:sand 30", "give inward:chest 8", "give inward:door 4",
                 "give inward:bulb 4", "give inward:switch 4", "give inward:leaves 20",
                 "give inward:bread 9", "save");
        const std::map<std::string, int> all = census(yard);
        Random random(seed);
        for (int move = 0; move < 500; ++move) {
            const std::string place =
                path_to("888", {random.between(7, 8), random.between(4, 7), random.between(7, 8)});
            const std::string slot = std::to_string(random.below(9));
            const std::vector<std::string> lines{concat("select ", random.between(1, 9)),
                                                 "carry put " + place,
                                                 "carry put " + place,
                                                 "carry put " + place,
                                                 "carry " + place,
                                                 "use " + place,
                                                 "use " + place,
                                                 "panel put " + slot + " 2",
                                                 "panel put " + slot + " 1",
                                                 concat("panel take ", random.below(2)),
                                                 "undo",
                                                 "undo",
                                                 "redo",
                                                 "hold none 9",
                                                 "hold break 100",
                                                 "corner",
                                                 random.below(5) == 0 ? "load" : "save",
                                                 "respawn",
                                                 "die"};
            const std::string& line = lines[random.below(static_cast<int>(lines.size()))];
            if (line == "die") yard.life().harm_player(random.below(3) == 0 ? 20 : 0, "You died");
            if (line == "hold break 100" || line == "corner") {
                yard.run("goto 888_75b");
                yard.look_at({7 + 2 * random.fraction(), 4 + 3 * random.fraction(), 8});
            }
            stored += succeeded(yard.attempt(line)) && line.starts_with("panel put") ? 1 : 0;
            BOOST_TEST_REQUIRE((census(yard) == all),
                               "seed " << seed << ", move " << move << ": " << line);
        }
    }
    BOOST_TEST(stored > 20);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
