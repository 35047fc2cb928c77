#include "inward/core/text.hpp"
#include "support/landscapes.hpp"
#include "support/playing.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(realm_tests)

/// In a landscape from the small VoxelCore pack.
struct InALandscape : Playing {
    explicit InALandscape(const Pack::Files& files = {{"script.lua", level_at(40)}}) {
        write_pack(voxelcore_pack(files), folder / "vc");
        setup.packs = {folder / "vc"};
        setup.world = "vc:land";
        restart();
    }

    Int3 position() const {
        const Reply at = run("position").at("position");
        return {at[0].get<int>(), at[1].get<int>(), at[2].get<int>()};
    }
};

BOOST_AUTO_TEST_CASE(world_of_a_generator_has_its_columns_with_the_origin_in_the_middle) {
    const Playing playing("inward:highlands", 42);
    Land land(Resources().packs(), "inward:highlands", 42);
    BOOST_TEST(playing.get("818") == "inward:slate");
    BOOST_TEST(playing.get("828") == "core:realm");
    BOOST_TEST(playing.get("828_0f0") == "core:realm");
    BOOST_TEST(playing.get("838") == "core:air");
    for (const auto& [path, column] :
         {std::pair("828_030", Int2(0, 0)), std::pair("72f_f31", Int2(-1, 113))})
        BOOST_TEST(playing.hash(path) ==
                   to_hex(land.catalog.hash(*land.terrain.column(land.realm, column)->chunks[3])));
    BOOST_TEST(mentions(playing.error("set 888 core:realm"), "unknown block"));
}

BOOST_AUTO_TEST_CASE(realm_of_any_number_of_levels_puts_the_ground_at_the_end_of_its_path) {
    for (const auto& [levels, path] : {std::pair(2, "828_080"), std::pair(4, "808_000_020_080"),
                                       std::pair(6, "808_000_000_000_020_080")}) {
        const InALandscape playing(
            {{"land.toml", concat("levels = ", levels)}, {"script.lua", level_at(40)}});
        BOOST_TEST(playing.get(path) == "vc:rock");
        std::string above = path;
        above[above.size() - 2] = '9';
        BOOST_TEST(playing.get(above) == "core:air");
        BOOST_TEST(playing.player().depth() == levels);
    }
}

BOOST_AUTO_TEST_CASE(each_placed_realm_is_a_landscape_of_its_own_and_its_blocks_open) {
    const Playing playing;
    playing.run("fill root 0f0 1f0 inward:highlands_realm");
    BOOST_TEST(playing.hash("0f0_828_020") != playing.hash("1f0_828_020"));
    BOOST_TEST(playing.get("0f0_828_000_909") != "core:air");
    playing.run("set 0f0_828_0f0_000 inward:classic_realm");
    BOOST_TEST(playing.get("0f0_828_0f0_000_828") == "core:realm");
    BOOST_TEST(playing.run("list 0f0_828_000_909").at("blocks").at(8 + 8 * 16 + 7 * 256) !=
               "inward:slate");
}

BOOST_AUTO_TEST_CASE(block_of_a_landscape_can_ask_where_it_is) {
    Playing playing;
    write_pack(make_pack("own", {{"blocks.toml", "[sign]\ninterior = 'sign.lua'\n[paint]"},
                                 {"sign.lua",
                                  "return function(chunk) local name, x, y, z = chunk:realm()\n"
                                  "if name == 'inward:classic' and x == -1 and y == 35 and z == "
                                  "258 then chunk:fill('own:paint') end end"}}),
               playing.folder / "own");
    playing.setup.packs = {playing.folder / "own"};
    playing.setup.world = "inward:classic";
    playing.restart();
    playing.run("fill 729_f20 f32 f33 own:sign", "set 729_f30 own:sign");
    BOOST_TEST(playing.get("729_f20_f32_000") == "own:paint");
    BOOST_TEST(playing.get("729_f20_f33_000") == "core:air");
    BOOST_TEST(playing.get("729_f30_000") == "core:air");
}

BOOST_FIXTURE_TEST_CASE(player_starts_on_the_ground_and_stands_on_it_at_every_size, InALandscape) {
    run("hold none 60");
    BOOST_TEST(player().on_ground);
    BOOST_TEST(position().y == 42);
    // In blocks of 16, and then of 256, where the landscape is only its stand-ins.
    run("rise 1", "hold none 200");
    BOOST_TEST(player().on_ground);
    BOOST_TEST(player().eye.offset.y == 41.0 / 16 + 1.62, boost::test_tools::tolerance(0.01));
    run("goto 838", "mode walk", "hold none 200");
    BOOST_TEST(player().on_ground);
    BOOST_TEST(player().eye.offset.y == 48.0 / 256 + 1.62, boost::test_tools::tolerance(0.01));
}

BOOST_AUTO_TEST_CASE(plants_do_not_block_the_way) {
    const InALandscape playing({{"script.lua", level_at(40)},
                                {"biomes.toml",
                                 "[a]\nlayers = [{height = -1, block = 'vc:rock'}]\nplant-chance = "
                                 "1\nplants = [{block = 'vc:herb'}]"}});
    playing.run("hold none 60", "hold forward 120");
    BOOST_TEST(playing.position().z < 3);
    BOOST_TEST(playing.position().y == 42);
}

BOOST_FIXTURE_TEST_CASE(edits_in_a_landscape_are_saved_with_its_pack, InALandscape) {
    run("set 808_020_080 vc:log#4", "set 808_120 vc:water", "set 808_030_000 core:struct_air",
        "save");
    const std::string untouched = hash("708_f20");
    std::filesystem::remove_all(folder / "vc");
    restart();
    BOOST_TEST(get("808_020_080") == "vc:log#4");
    BOOST_TEST(get("808_120_000") == "vc:water");
    BOOST_TEST(get("808_030_000") == "core:struct_air");
    BOOST_TEST(hash("708_f20") == untouched);
}

BOOST_AUTO_TEST_CASE(failing_generator_is_reported_once_and_leaves_error_blocks) {
    const InALandscape playing(
        {{"script.lua",
          level_at(40) + "function place_structures(x) assert(x < 500, 'too far') end"}});
    BOOST_TEST(playing.get("f08_020_000") == "core:error");
    BOOST_TEST(playing.get("e08_020_000") == "core:error");
    const std::vector<std::string> problems = playing.game().problems().take();
    BOOST_REQUIRE_EQUAL(problems.size(), 1U);
    BOOST_TEST(mentions(problems[0], "script.lua:2: too far (inside vc:land_realm)"));
}

BOOST_FIXTURE_TEST_CASE(fragment_is_cut_and_placed_by_the_landscapes_coordinates, InALandscape) {
    run("set 808_020_090 vc:log", "set 808_020_190 core:struct_air",
        "lua generation.create_fragment({0, 41, 0}, {3, 44, 3}, true):place({-1, 40, 15}, 1)");
    BOOST_TEST(get("708_f20_f8f") == "vc:log#3");
    BOOST_TEST(get("708_f21_f80") == "core:air");
    BOOST_TEST(mentions(
        error(
            "lua generation.create_fragment({0, 41, 0}, {0, 41, 0}):place({5, 41, 5}) error('no')"),
        "lua:1: no"));
    BOOST_TEST(get("808_020_595") == "core:air");
    run("undo");
    BOOST_TEST(get("708_f20_f8f") == "vc:rock");
    BOOST_TEST(mentions(error("fragment.save 0 0 0 300 1 1 big"), "from 1 to 256 blocks a side"));
    BOOST_TEST(mentions(error("fragment.save 0 0 0 1 1 1 ../up"), "only into the export folder"));
    for (const char* line :
         {"fragment.save 0 0 0 300 1 1 big", "fragment.crop absent", "fragment.place absent 0 0 0"})
        BOOST_TEST(!mentions(error(line), "lua:"), line);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
