#include "inward/game/worlds/upgrade.hpp"
#include "support/living.hpp"
#include "support/saves.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(behaviour_tests)

/// A pack with the one block `mine:it`, whose script returns those hooks.
Pack::Files with_hooks(const std::string& hooks, const std::string& keys = "") {
    return {{"blocks.toml", "[it]\nbehaviour = 'it.lua'\n" + keys},
            {"it.lua", "return {\n" + hooks + "\n}"}};
}

BOOST_AUTO_TEST_CASE(hooks_hear_of_placing_use_touch_neighbours_ticks_and_breaking) {
    const Yard yard(with_hooks(R"(
        placed = function(block, world) world:say("placed") block:set_state({ n = 7 }) end,
        neighbour = function(_, world) world:say("neighbour") end,
        use = function(block, world) world:say("use") block:after(100) end,
        tick = function(_, world) world:say("tick") end,
        touch = function(_, world) world:say("touch") end,
        broken = function(block, world, state) world:say("broken " .. state.n .. " " .. block:name()) end,
    )"));
    yard.run("select 1 mine:it", "goto 888_858", "hold none 30");
    yard.look_at({8.5, 4, 5.5});
    BOOST_TEST(mentions(to_line(yard.run("hold place 2")), R"(["placed","neighbour"])"));
    BOOST_TEST(mentions(to_line(yard.run("hold place 99")), R"(["use"])"));
    BOOST_TEST(yard.cells_of("888", "mine:it") == 1, "using places nothing");
    BOOST_TEST(mentions(to_line(yard.run("hold none 2")), R"(["tick"])"));
    BOOST_TEST(
        mentions(to_line(yard.run("set 888_855 test:red", "hold none 1")), R"(["neighbour"])"));
    BOOST_TEST(mentions(to_line(yard.run("hold forward 60")), "touch"));
    yard.look_at({8.5, 4.5, 5.9});
    BOOST_TEST(mentions(to_line(yard.run("hold break 1")), "broken 7 core:air"));
}

BOOST_AUTO_TEST_CASE(failing_hook_is_reported_once_and_loses_nothing) {
    for (const std::string fault :
         {"error('oops')", "while true do end", "block:beside(0, 0, 999)",
          "block:set_state({ long = ('x'):rep(70000) })", "block:set_state({ f = print })"}) {
        const Yard yard(with_hooks(R"(use = function(block, world)
            block:set_state({ n = 1 }) block:beside(0, 1, 0):set("test:red") block:after(1)
            world:take("inward:stone") world:set_state({ n = 1 }) world:hud("a", "b") world:say("no")
            )" + fault + " end"));
        yard.run("set 888_444 mine:it", "hold none 2", "save");
        const Reply pack = yard.run("inventory");
        for (int use = 0; use < 2; ++use) BOOST_TEST(mentions(yard.error("use 888_444"), "failed"));
        const std::vector<std::string> problems = yard.game().problems().take();
        BOOST_TEST((problems.size() == 1 && mentions(problems.at(0), "it.lua:5")), fault);
        BOOST_TEST(
            (yard.get("888_454") == "core:air" && yard.run("state 888_444").at("state").empty()));
        BOOST_TEST((yard.run("inventory") == pack && yard.run("hud").at("lines").empty()));
        BOOST_TEST(
            (yard.life().state.updates.all().empty() && !yard.game().saving().has_unsaved_edits()));
    }
}

BOOST_AUTO_TEST_CASE(state_is_kept_by_a_save_undo_and_a_parcel_and_nothing_else_is_kept) {
    Yard yard(with_hooks(R"(use = function(block)
        uses = (uses or 0) + 1
        local state = block:state()
        block:set_state({ n = (state.n or 0) + 1, uses = uses, list = { 1.5, "é\"", { deep = true } } })
    end)"));
    const Reply expected = Reply::parse(R"({"list":[1.5,"é\"",{"deep":true}],"n":2,"uses":1})");
    const std::string inside = yard.run("set 888_444 mine:it", "explain 888_444").at("seed");
    yard.run("use 888_444", "use 888_444");
    BOOST_TEST(yard.run("explain 888_444").at("seed") == inside);
    yard.run("set 888_444 test:red");
    BOOST_TEST(yard.run("state 888_444").at("state").empty());
    yard.run("undo", "carry copy 888_444", "carry put 888_666", "save");
    yard.restart();
    BOOST_TEST(yard.run("state 888_444").at("state") == expected);
    BOOST_TEST(yard.run("state 888_666").at("state") == expected);
    yard.run("use 888_444");
    BOOST_TEST(yard.game().saving().has_unsaved_edits());
}

BOOST_AUTO_TEST_CASE(script_cannot_discard_a_build_and_a_change_can_revert) {
    const Yard yard(with_hooks(R"(use = function(block, world)
        world:say(tostring(block:beside(1, 0, 0):set("test:green")))
        block:beside(1, 0, 0):become("test:blue", 0, 50)
    end)"));
    yard.run("set 888_444 mine:it", "set 888_544 test:red", "set 888_544_123_456 inward:gold");
    BOOST_TEST(mentions(to_line(yard.run("use 888_444")), "false"));
    yard.run("hold none 20", "save", "load", "hold none 29");
    BOOST_TEST(
        (yard.get("888_544") == "test:blue" && yard.get("888_544_123_456") == "inward:gold"));
    yard.run("hold none 1", "save", "load");
    BOOST_TEST((yard.get("888_544") == "test:red" && yard.get("888_544_123_456") == "inward:gold"));
    BOOST_TEST(problems_of(yard.setup.save->path) == "");
}

BOOST_AUTO_TEST_CASE(region_hears_of_entering_and_leaving_and_changes_gravity) {
    const Yard yard(with_hooks(R"(enter = function(_, world) world:say("in") end,
                                  leave = function(_, world) world:say("out") end)",
                               "region = 4\ngravity = 0.5"));
    const auto jump = [&] {
        double highest = 0;
        yard.run("hold jump 1");
        for (int tick = 0; tick < 120; ++tick, yard.wait(1))
            highest = std::max(highest, yard.feet() - 4);
        return highest;
    };
    yard.run("set 888_444 mine:it");
    const double usual = jump();
    BOOST_TEST(mentions(to_line(yard.run("goto 888_656", "hold none 60")), R"(["in"])"));
    BOOST_TEST(jump() / usual == 2, boost::test_tools::tolerance(0.08));
    BOOST_TEST(mentions(to_line(yard.run("goto 888_e5e", "hold none 60")), R"(["out"])"));
}

BOOST_AUTO_TEST_CASE(generated_block_hears_of_the_player_arriving_once) {
    Pack::Files files = with_hooks(R"(arrive = function(_, world) world:say("here") end)");
    files["blocks.toml"] += "[box]\ninterior = 'box.lua'";
    files["box.lua"] = "return function(chunk) chunk:set(1, 1, 1, 'mine:it') end";
    const Yard yard(files);
    yard.run("set 888_444 mine:box", "goto 888_444_888", "mode fly");
    BOOST_TEST(mentions(to_line(yard.run("hold forward 10")), R"(["here"])"));
    BOOST_TEST(!yard.run("save", "load", "hold back 60").contains("notices"));
}

BOOST_AUTO_TEST_CASE(pack_has_commands_panels_state_and_a_load_hook_that_only_shows) {
    const Yard yard({{"pack.toml", "id = 'mine'\nscript = 'main.lua'\n[commands]\nask = 'asks'"},
                     {"main.lua", R"(return {
        ask = function(world, text) world:panel({ title = text, field = "", buttons = { "a", "b" } }) end,
        answer = function(world, button, text) world:set_state({ said = button .. text }) end,
        update = function(world) world:hud("said", world:state().said) return 0.5 end,
        load = function(world) if world:state().said then world:give("inward:gold") end end,
    })"}});
    BOOST_TEST(yard.run("mine:ask 100% \"sure\"?", "save", "load", "panel").at("title") ==
               "100% \"sure\"?");
    BOOST_TEST(mentions(yard.error("panel press 3"), "no button 3"));
    BOOST_TEST(yard.run("hold none 1", "panel press 2 x y", "hold none 31", "hud").at("lines") ==
               Reply{"2x y"});
    BOOST_TEST((yard.run("panel").at("open") == false && yard.game().saving().has_unsaved_edits()));
    yard.run("save", "load", "hold none 1");
    BOOST_TEST(mentions(yard.game().problems().take().at(0), "can change nothing"));
    BOOST_TEST(yard.count_of("inward:gold") == 0);
}

BOOST_AUTO_TEST_CASE(updates_past_the_budget_wait_their_turn_in_order) {
    const Yard yard(with_hooks(R"(neighbour = function(block, world)
        local n = (world:state().n or 0) + 1
        world:set_state({ n = n })
        block:set_state({ n = n })
    end)"));
    yard.run("still on");
    for (int index = 0; index < 128; ++index)
        yard.start(concat("set ",
                          path_to("888", {index % 8 * 2, 6 + index / 64 * 2, index / 8 % 8 * 2}),
                          " mine:it"));
    yard.wait(10);
    BOOST_TEST(yard.run("still off").at("waiting") == 128);
    yard.wait(1);
    const int left = yard.run("still").at("waiting");
    BOOST_TEST((left > 0 && left < 128));
    yard.run("save", "load");
    yard.settle();
    for (const int index : {0, 63, 127})
        BOOST_TEST(yard.run("state " +
                            path_to("888", {index % 8 * 2, 6 + index / 64 * 2, index / 8 % 8 * 2}))
                       .at("state")
                       .at("n") == index + 1);
}

BOOST_AUTO_TEST_CASE(mistakes_in_the_definitions_of_life_name_their_file_and_line) {
    const auto error = [](const std::string& file, const std::string& text) {
        Pack::Files files{{file, text}};
        files.emplace("blocks.toml", "[it]");
        return error_of([&] { Catalog({make_pack("mine", files)}); });
    };
    BOOST_TEST(mentions(error("blocks.toml", "[it]\ndrops = ['mine:no']"), "blocks.toml:2"));
    BOOST_TEST(mentions(error("blocks.toml", "[it]\nsize = [1, 17, 1]"), "blocks.toml:2"));
    BOOST_TEST(mentions(error("blocks.toml", "[it]\nbehaviour = 'no.lua'"), "no file"));
    BOOST_TEST(mentions(error("creatures.toml", "[it]\n\nmoves = 'hop'"), "creatures.toml:3"));
    BOOST_TEST(
        mentions(error("creatures.toml", "[it]\nlimbs = [{ from = [0, 0] }]"), "creatures.toml:2"));
    BOOST_TEST(mentions(error("creatures.toml", "[other]"), "needs a block"));
    BOOST_TEST(mentions(error("pack.toml", "id = 'mine'\nkeys = { k = 'no' }"), "pack.toml:2"));
}

BOOST_AUTO_TEST_CASE(upgrade_brings_life_into_a_world_and_leaves_its_ground) {
    Yard yard({{"blocks.toml", "[it]\ninterior = 'in.lua'"},
               {"in.lua", "return function(chunk) chunk:scatter(0.5, 'mine:it') end"}});
    yard.run("set 888_444 mine:it", "save");
    const std::string ground = yard.hash("888_444_777") + yard.hash("888_444");
    BOOST_TEST(mentions(yard.error("use 888_444"), "no use"));
    Pack::Files newer =
        with_hooks(R"(use = function(_, world) world:say("alive") end)", "title = 'Thing'");
    newer["creatures.toml"] = "[it]";
    Edition packs = Resources().packs();
    packs.push_back(make_pack("mine", newer));
    upgrade_save(SaveFile(yard.setup.save->path), yard.folder / "new.inward", packs,
                 OldGround::keep);
    yard.setup.save = yard.folder / "new.inward";
    yard.restart();
    BOOST_TEST(yard.hash("888_444_777") + yard.hash("888_444") == ground);
    BOOST_TEST(mentions(to_line(yard.run("use 888_444")), "alive"));
    BOOST_TEST(yard.game().catalog().title(yard.game().catalog().parse("mine:it").type) == "Thing");
    BOOST_TEST(yard.run("spawn mine:it", "creatures").at("creatures").size() == 1);
}

BOOST_AUTO_TEST_CASE(no_edit_fills_a_chunk_with_more_state_than_a_save_can_read) {
    const Yard yard(
        with_hooks("use = function(block) block:set_state({ long = ('x'):rep(60000) }) end"));
    yard.run("set 888_040 mine:it", "use 888_040", "box repeat 888_040 888_040 1 0 0 15");
    for (const char* const row : {"1", "2", "3"})
        yard.run(concat("box repeat 888_040 888_f40 0 0 ", row));
    BOOST_TEST(mentions(yard.error("box repeat 888_040 888_f40 0 0 4"), "over the limit of 4 MB"));
    BOOST_TEST(yard.run("save", "load", "get 888_f43").at("block") == "mine:it");
}

BOOST_AUTO_TEST_CASE(method_with_no_answer_gives_nil_and_a_waypoints_name_is_trimmed) {
    const Yard yard(with_hooks(R"(use = function(block, world)
        world:waypoint("Camp ", block) world:waypoint("Camp ")
        world:say(tostring(block:outside():outside())) end)"));
    BOOST_TEST(mentions(to_line(yard.run("set 888_444 mine:it", "use 888_444")), R"(["nil"])"));
    BOOST_TEST(yard.run("waypoints").at("waypoints").empty());
}

BOOST_AUTO_TEST_CASE(hook_cannot_hurt_a_player_in_mid_zoom_even_just_after_a_load) {
    const Yard yard(with_hooks("use = function(_, world) world:player():hurt(3) end"));
    yard.run("set 888_444 mine:it", "mode survival", "hold shrink 10", "save", "load",
             "use 888_444");
    BOOST_TEST(yard.run("vitals").at("health") == 20);
    BOOST_TEST(yard.run("hold none 120", "use 888_444", "vitals").at("health") == 17);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
