#include "inward/sim/weather.hpp"
#include "support/lively_play.hpp"
#include "support/living.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(creature_tests)

struct Zoo : Yard {
    using Yard::Yard;

    /// In the yard's cells. They must all be on its level.
    std::vector<Vec3> places() const {
        std::vector<Vec3> all;
        for (const Creature& one : life().state.creatures)
            all.push_back(one.at.offset + Vec3((one.at.chunk->step().xyz() - 8) * chunk_side));
        return all;
    }
};

BOOST_AUTO_TEST_CASE(walking_among_creatures_makes_no_change_and_leaves_nothing_unsaved) {
    const Playing playing("inward:cosmos");
    playing.run("save");
    std::set<std::string> kinds;
    const auto roam = [&](const std::string& keys) {
        playing.console().start("hold " + keys + " 240");
        for (int tick = 0; tick < 240; ++tick) playing.console().tick({}, {});
        const Reply awake = playing.run("creatures");
        for (const Reply& creature : awake.at("creatures")) kinds.insert(creature.at("kind"));
    };
    roam("none");
    const Reply first = playing.run("creatures");
    for (int leg = 0; leg < 6; ++leg) {
        playing.run(concat("look ", leg * 50, " 0"));
        roam("forward,jump");
    }
    BOOST_TEST(
        (playing.stat("change_objects") == 0 && !playing.game().saving().has_unsaved_edits()));
    playing.run("look 0 30", "hold shrink 2");
    roam("none");
    for (const char* const kind :
         {"deer", "bird", "fish", "rabbit", "butterfly", "ant", "beetle", "mite"})
        BOOST_TEST(kinds.contains(concat("inward:", kind)), kind);
    playing.run("load");
    roam("none");
    BOOST_TEST(playing.run("creatures") == first);
}

BOOST_FIXTURE_TEST_CASE(each_small_place_has_its_own_creatures, Yard) {
    run("mode fly");
    for (const auto& [block, kind] : {std::pair("crystal", "shardling"),
                                      {"cell", "amoeba"},
                                      {"galaxy", "star_whale"},
                                      {"water", "copepod"},
                                      {"water", "jellyfish"}}) {
        run("set 888_444 core:air", "goto 444", "hold none 1", "still on",
            concat("fill 888 343 555 inward:", block), "goto 888_444_888");
        life().state.updates = {};
        BOOST_TEST(mentions(to_line(run("still off", "hold none 120", "creatures")), kind));
    }
    BOOST_TEST(game().catalog().creatures().size() >= 15);
}

BOOST_AUTO_TEST_CASE(creature_finds_its_way_round_a_wall_and_up_a_step) {
    const Zoo zoo(
        {{"blocks.toml", "[it]"},
         {"creatures.toml", "it = { mind = 'it.lua', speed = 4 }"},
         {"it.lua", "return { think = function(it, world) it:chase(world:player()) end }"}});
    zoo.run("fill 888 048 c68 test:plain", "fill 888 d48 f48 test:plain", "goto 888_25c",
            "hold none 30", "spawn mine:it 888_243");
    for (int tick = 0; tick < 900; ++tick, zoo.wait(1))
        BOOST_TEST_REQUIRE(zoo.get(path_to("888", cell_at(zoo.places().at(0)))) == "core:air");
    BOOST_TEST(glm::distance(zoo.places().at(0), Vec3(2.5, 4.5, 12.5)) < 2);
}

BOOST_FIXTURE_TEST_CASE(birds_keep_together_and_fish_keep_to_the_water, Zoo) {
    run("time 12", "fill 888 040 f9f test:plain", "fill 888 141 e8e inward:water", "mode fly",
        "goto 898_8f8");
    for (int nth = 0; nth < 5; ++nth)
        run("spawn inward:bird " + path_to("888", {2 * nth + 3, 13, 3 * nth}),
            "spawn inward:fish " + path_to("888", {2 * nth + 2, 6, 8}));
    const std::vector<Vec3> first = places();
    wait(900);
    const std::vector<Vec3> last = places();
    BOOST_TEST_REQUIRE(last.size() == 10);
    for (std::size_t nth = 0; nth < 10; nth += 2) {
        BOOST_TEST((glm::distance(last[nth], last[4]) < 9 && last[nth] != first[nth]));
        BOOST_TEST((get(path_to("888", cell_at(last[nth + 1]))) == "inward:water" &&
                    last[nth + 1] != first[nth + 1]));
    }
}

BOOST_AUTO_TEST_CASE(ant_runs_from_someone_larger_and_hunts_someone_smaller_but_not_in_creative) {
    const auto health_after = [](const std::string& place, bool survival) {
        const Zoo zoo;
        if (survival) zoo.survive();
        zoo.run("goto " + place, "hold none 90", "spawn inward:ant 888_848");
        zoo.wait(place == "888_859" ? 90 : 600);
        if (place == "888_859") BOOST_TEST(zoo.places().at(0).z < 7);
        return zoo.game().character().vitals.health;
    };
    BOOST_TEST(health_after("888_859", true) == Vitals::full);
    BOOST_TEST(health_after("888_849_828", true) < Vitals::full - 4);
    BOOST_TEST(health_after("888_849_828", false) == Vitals::full);
}

BOOST_FIXTURE_TEST_CASE(sword_kills_for_drops_and_a_shield_takes_the_edge_off, Zoo) {
    survive();
    run("give inward:stone_sword", "goto 888_85b", "hold none 30", "spawn inward:deer 888_848");
    for (int blow = 0; blow < 3; ++blow) {
        look_at(places().at(0) + Vec3(0, 0.4, 0));
        run("hold break 1", "hold none 24");
    }
    BOOST_TEST(
        (places().empty() && count_of("inward:meat") == 2 && cells_of("888", "test:plain") == 256));
    life().harm_player(3, "Ow");
    run("give inward:shield");
    life().harm_player(3, "Ow");
    BOOST_TEST(game().character().vitals.health == 16);
}

BOOST_FIXTURE_TEST_CASE(player_can_shrink_into_any_creature_which_goes_on_when_they_have_left,
                        Zoo) {
    for (const CreatureKind& kind : game().catalog().creatures()) {
        run("still on", "mode fly", "goto 888_86d", "spawn " + kind.name + " 888_848");
        life().frame();
        const BodyPose pose(life().state.creatures.at(0), kind);
        const BodyBox trunk = life().body(life().state.creatures[0].kind)[0];
        look_at(pose.centre + (Vec3(trunk.low + trunk.high) / 32.0 - 0.5) * pose.width);
        run("hold shrink 2", "still off", "hold none 100");
        BOOST_TEST((where().starts_with("888_848_") && get("888_848") == kind.name), kind.name);
        run("goto 888_86d", "hold none 40");
        BOOST_TEST_REQUIRE((get("888_848") == "core:air" && life().state.creatures.size() == 1),
                           kind.name);
        const int before = count_of(kind.name);
        run("carry " + run("creatures").at("creatures")[0].at("path").get<std::string>());
        BOOST_TEST((places().empty() && count_of(kind.name) == before + 1), kind.name);
    }
}

BOOST_FIXTURE_TEST_CASE(kept_creature_sleeps_as_a_block_and_goes_with_a_block_that_is_carried,
                        Zoo) {
    run("fill 888_444 000 fff test:plain", "fill 888_444 444 aaa inward:water",
        "spawn inward:fish 888_444_777", "goto 888_656", "hold none 5");
    run("mode fly", "goto 222_888", "hold none 5", "save", "load");
    BOOST_TEST((life().state.creatures.empty() && cells_of("888_444", "inward:fish") == 1));
    run("goto 888_656", "hold none 60");
    BOOST_TEST((life().state.creatures.size() == 1 && cells_of("888_444", "inward:water") == 343));
    run("carry 888_444", "carry put 888_745", "hold none 60");
    BOOST_TEST(mentions(to_line(run("creatures")), "888_745_"));
    BOOST_TEST(life().state.creatures.size() == 1);
}

BOOST_AUTO_TEST_CASE(showers_take_a_share_of_the_time_that_grows_with_the_climate) {
    const auto wet_share = [](double millimetres) {
        int wet = 0;
        for (std::uint64_t minute = 0; minute < 10'000; ++minute)
            wet += shower_strength(millimetres, 3, minute * 3600) > 0 ? 1 : 0;
        return wet / 10'000.0;
    };
    BOOST_TEST((wet_share(0) == 0 && wet_share(100) < 0.04 && wet_share(1000) > 0.15 &&
                wet_share(4000) > 0.45 && wet_share(4000) < 0.6));
    const Playing playing("inward:cosmos");
    const auto temperature_at = [&](const std::string& place) -> double {
        return playing.run("land " + place, "weather").at("temperature");
    };
    BOOST_TEST((temperature_at("88 0") < 0 && temperature_at("-88 90") < 0 &&
                temperature_at("0 100") > 10));
    BOOST_TEST(Playing("inward:flat").run("weather").at("weather") == "none");
}

BOOST_AUTO_TEST_CASE(ten_minutes_of_life_go_the_same_way_on_any_threads_and_with_saves_and_loads) {
    Playing steady("test:empty");
    Playing interrupted("test:empty");
    interrupted.setup.threads = 8;
    interrupted.restart();
    Random random(2);
    const auto observe = [](const Playing& playing) {
        std::string seen = to_hex(hash_life(playing.game().simulation().life().state));
        for (const std::string line : {"where", "vitals", "inventory", "hash 888", "hash 888_b4b"})
            seen += to_line(playing.console().start(line).value());
        return seen;
    };
    for (const LivelyMove& move : lively_play(10)) {
        for (const Playing* const playing : {&steady, &interrupted})
            playing->console().start(move.line);
        const int cut = random.below(8) == 0 ? random.between(0, move.ticks) : -1;
        for (int tick = 0; tick < move.ticks; ++tick) {
            if (tick == cut) {
                interrupted.game().set_quality(qualities[random.below(3)]);
                interrupted.run("save", "load");
            }
            for (const Playing* const playing : {&steady, &interrupted})
                playing->console().tick({}, {});
        }
        BOOST_TEST_REQUIRE(observe(interrupted) == observe(steady), move.line);
    }
    BOOST_TEST((steady.game().simulation().life().state.calls > 20'000 &&
                steady.game().problems().take().empty()));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
