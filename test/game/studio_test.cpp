#include "inward/changes/storage/save_names.hpp"
#include "inward/core/text.hpp"
#include "inward/game/studio/likeness.hpp"
#include "inward/sim/studio/parts.hpp"
#include "inward/tools/saves/check.hpp"
#include "support/models.hpp"
#include "support/playing.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(studio_tests)

/// A room of 3 by 2 by 2 in the air: two bricks, a lamp, and a block with a build in a build.
struct Workroom : Playing {
    Workroom() : Playing("test:empty") {
        run("fill 777 444 544 inward:brick", "set 777_655 inward:lamp",
            "set 777_454_123 inward:paint#ff0000", "set 777_454_200 inward:tree",
            "set 777_454_200_345 inward:gold");
    }

    Reply box(const std::string& tool, const std::string& rest = "") {
        Reply reply = run(concat("box ", tool, ' ', corners, ' ', rest));
        corners =
            concat(reply.at("from").get<std::string>(), ' ', reply.at("to").get<std::string>());
        return reply;
    }

    /// Of the room's chunk, and of each level down to the deepest edit.
    std::string hashes() const {
        return hash("777") + hash("777_454") + hash("777_454_200") + hash("777_454_200_888");
    }

    std::string file(const std::string& name, const std::string& bytes) const {
        write_file(folder / name, bytes);
        return (folder / name).string();
    }

    std::string corners = "777_444 777_655";
};

BOOST_FIXTURE_TEST_CASE(copy_of_a_box_has_all_that_is_inside_its_blocks, Workroom) {
    BOOST_TEST(box("copy").at("size") == Reply({3, 2, 2}));
    // Across the corner of a chunk.
    run("carry put 777_ff0", "save");
    restart();
    BOOST_TEST(get("877_0f0") == "inward:brick");
    BOOST_TEST(get("887_101") == "inward:lamp");
    BOOST_TEST(get("787_f00_200_345") == "inward:gold");
    BOOST_TEST(hash("787_f00_200") == hash("777_454_200"));
    run("set 787_f00_123 core:air");
    BOOST_TEST(get("777_454_123") == "inward:paint#ff0000");
}

BOOST_FIXTURE_TEST_CASE(turn_moves_blocks_and_their_insides_as_a_hand_would, Workroom) {
    // Anticlockwise from above takes +x to -z, and +z to +x.
    BOOST_TEST(box("turn", "y 1").at("size") == Reply({2, 2, 3}));
    BOOST_TEST(get("777_554") == "inward:lamp");
    BOOST_TEST(get("777_456_32e") == "inward:paint#ff0000");
    BOOST_TEST(get("777_456_00d_54c") == "inward:gold");
    box("mirror", "x");
    BOOST_TEST(get("777_556_c2e") == "inward:paint#ff0000");
}

BOOST_FIXTURE_TEST_CASE(four_quarter_turns_or_two_mirrors_change_nothing, Workroom) {
    const std::string before = hashes();
    for (const std::string axis : {"x", "y", "z"}) {
        for (const auto& [how, times] : {std::pair("turn", 4), {"mirror", 2}}) {
            const std::string rest = axis + (times == 4 ? " 1" : "");
            for (int done = 1; done <= times; ++done) {
                box(how, rest);
                BOOST_TEST((hashes() == before) == (done == times), how << rest << done);
            }
            run("carry copy 777_454");
            for (int done = 1; done <= times; ++done) {
                run(concat("carry ", how, ' ', rest), "carry put 777_454");
                BOOST_TEST((hashes() == before) == (done == times), how << rest << done);
            }
        }
    }
}

BOOST_FIXTURE_TEST_CASE(each_tool_is_one_step_of_undo, Workroom) {
    const std::string before = hashes();
    const std::string room = corners;
    for (const auto& [tool, rest] : {std::pair("cut", ""),
                                     {"move", "9 0 -7"},
                                     {"repeat", "3 0 0 5"},
                                     {"turn", "z 1"},
                                     {"mirror", "x"},
                                     {"shrink", ""},
                                     {"fill", "--replace"},
                                     {"line", ""},
                                     {"sphere", "--replace"},
                                     {"replace", "inward:brick"},
                                     {"recolour", "#00ff00"}}) {
        corners = room;
        run("select 1 inward:marble");
        box(tool, rest);
        BOOST_TEST(hashes() != before, tool);
        run("undo");
        BOOST_TEST(hashes() == before, tool);
    }
}

BOOST_FIXTURE_TEST_CASE(tool_says_first_what_it_would_discard, Workroom) {
    run("set 777_844_111 inward:lamp", "set 777_844_222 inward:lamp", "select 1 inward:marble");
    const std::string before = hashes();
    for (const std::string& line :
         {"box move " + corners + " 4 0 0", "box repeat " + corners + " 4 0 0",
          std::string("box fill 777_744 777_944")})
        BOOST_TEST(mentions(error(line), "would discard 2 edits"));
    BOOST_TEST(hashes() == before);
    box("move", "4 0 0 --replace");
    BOOST_TEST(get("777_844") == "inward:brick");
    BOOST_TEST(mentions(error("box copy 777_444 777_444_000"), "on one level"));
    run("mode survival");
    BOOST_TEST(mentions(error("box copy " + corners), "creative alone"));
}

BOOST_FIXTURE_TEST_CASE(box_shrinks_into_a_block_and_spreads_out_again, Workroom) {
    const std::string before = hashes();
    box("shrink");
    BOOST_TEST(get("777_655") == "core:air");
    BOOST_TEST(get("777_444_818") == "inward:lamp");
    BOOST_TEST(get("777_444_617_200_345") == "inward:gold");
    box("spread");
    BOOST_TEST(hashes() == before);
}

BOOST_FIXTURE_TEST_CASE(line_sphere_replace_and_recolour_touch_just_their_blocks, Workroom) {
    const auto count = [&](const char* chunk, const char* block) {
        return std::ranges::count(run(concat("list ", chunk)).at("blocks"), Reply(block));
    };
    run("select 1 inward:marble", "box line 700_f00 700_05f", "box sphere 701_000 701_fff");
    BOOST_TEST(count("700", "inward:marble") == 16);
    BOOST_TEST(get("700_a25") == "inward:marble");
    BOOST_TEST(std::abs(static_cast<double>(count("701", "inward:marble")) - 4.18879 * 512) < 40);
    box("replace", "inward:brick");
    BOOST_TEST(count("777", "inward:marble") == 2);
    box("recolour", "#0000ff inward:gold");
    BOOST_TEST(get("777_454_200_345") == "inward:paint#ff");
    BOOST_TEST(get("777_454_123") == "inward:paint#ff0000");
    box("recolour", "#00ff00");
    BOOST_TEST(get("777_454_123") == "inward:paint#ff00");
    BOOST_TEST(get("777_655") == "inward:lamp");
}

BOOST_FIXTURE_TEST_CASE(imported_model_is_one_parcel_with_its_corner_at_the_parcels, Workroom) {
    const Reply reply = run("model import " +
                            file("my model.VOX", vox::file(vox::model({20, 3, 2}, {{17, 0, 1, 1}}) +
                                                           vox::palette({0x336699}))));
    BOOST_TEST(reply.at("size") == Reply({20, 2, 3}));
    BOOST_TEST(reply.at("levels") == 2);
    run("carry put 700");
    BOOST_TEST(get("700_100_112") == "core:texel#336699");

    const Reply house =
        run("model import " +
            file("a.schem", sponge_file(2, {3, 1, 1},
                                        {"minecraft:stone", "minecraft:oak_slab", "mod:gadget"})));
    BOOST_TEST(house.at("unknown") == Reply({"mod:gadget"}));
    run("carry put 701");
    BOOST_TEST(get("701_000") == "inward:stone");
    BOOST_TEST(get("701_100_575") == "inward:planks");
    BOOST_TEST(get("701_100_585") == "core:air");

    const Reply held = run("inventory");
    BOOST_TEST(mentions(error("model import " + file("bad.vox", "VOX 1")), "bad.vox: "));
    BOOST_TEST(run("inventory") == held);
}

BOOST_FIXTURE_TEST_CASE(turned_model_is_whole_after_a_save_a_check_and_an_export, Workroom) {
    const std::string gift = (folder / "gift.inward").string();
    run("model import " + file("a.vox", vox::file(vox::model({20, 1, 1}, {{17, 0, 0, 1}}))),
        "carry turn z 1", "carry put 700", "carry export " + gift, "save");
    restart();
    run("carry put 701", "carry import " + gift, "carry put 702", "set 700_f10_000 inward:lamp",
        "save");
    restart();
    for (const std::string block : {"700", "701", "702"})
        BOOST_TEST(get(block + "_f10_f10") == "core:texel#ffffff");
    BOOST_TEST(join(check_save(*game().changes().save()).problems, "\n") == "");
}

BOOST_FIXTURE_TEST_CASE(export_and_import_give_the_same_cells, Workroom) {
    run("fill 700 123 345 core:texel#804020", "set 700_f0f core:spark#ff8000",
        "set 700_0f0 inward:stained_glass#2040ff");
    for (const char* const name : {"a.vox", "a.schem"}) {
        const std::string path = (folder / name).string();
        run("model export 700 " + path, "model import " + path, "carry put 701");
        BOOST_TEST(hash("701") == hash("700"), name);
        BOOST_TEST(mentions(error("model export 777 " + path), "--replace"));
    }
    const std::string deep = (folder / "deep.schem").string();
    run("model export 777_454 " + deep + " 2", "model import " + deep, "carry put 702");
    BOOST_TEST(hash("702_200") == hash("777_454_200"));
}

BOOST_FIXTURE_TEST_CASE(build_that_is_picked_up_has_a_name_and_a_likeness, Workroom) {
    run("fill 700 000 300 inward:planks", "set 700_010 inward:brick", "carry 700");
    World& world = game().world();
    const Item item = game().character().inventory.held().item;
    BOOST_TEST(title_of(world, item) == "A build of planks");
    const auto likeness = likeness_of(world, world.branches().of(item));
    BOOST_CHECK(likeness.size == Int3(64, 32, 16));
    BOOST_TEST(game().catalog().name(likeness[{3, 20, 3}]) == "inward:brick");
    BOOST_CHECK((likeness[{40, 20, 3}] == air_cell));
    run("carry name Bench \"no. 1\"", "carry put 701", "save");
    restart();
    run("carry 701");
    BOOST_TEST(
        mentions(title_of(game().world(), game().character().inventory.held().item), "Bench"));
}

BOOST_FIXTURE_TEST_CASE(part_of_a_pack_is_a_block_with_its_inner_detail, Workroom) {
    make_folders(folder / "pack/parts");
    file("pack/parts/Lamp_post.vox",
         vox::file(vox::model({2, 2, 20}, {{0, 1, 17, 1}}) + vox::palette({0x112233})));
    restart();
    run("set 700 test:lamp_post", "save");
    std::filesystem::remove_all(folder / "pack/parts");
    restart();
    BOOST_TEST(get("700_010_010") == "core:texel#112233");
    BOOST_TEST(get("700_010_020") == "core:air");
}

BOOST_AUTO_TEST_CASE(wild_plant_gives_way_to_a_block_and_a_planted_one_does_not) {
    for (const bool planted : {false, true}) {
        Playing playing("test:empty");
        write_file(playing.folder / "pack/hollow.lua", R"(return function(chunk)
            if chunk:ancestor(2) then return end
            chunk:box(8, 5, 8, 8, 5, 8, "test:plain")
            chunk:box(8, 6, 8, 8, 6, 8, "inward:flower")
        end)");
        write_file(playing.folder / "pack/pack.toml", "id = 'test'\ndepends = ['inward']");
        playing.restart();
        if (planted) playing.run("set 868 inward:flower");
        // Past the flower, at a corner of the block beneath it.
        playing.run("mode fly", "goto 8a8", "look 45 -82", "select 1 inward:brick", "hold place 1");
        BOOST_TEST(playing.get("868") == (planted ? "inward:flower" : "inward:brick"));
    }
}

BOOST_FIXTURE_TEST_CASE(part_of_a_pack_may_glow, Workroom) {
    make_folders(folder / "pack/parts");
    run(concat("box export 777_655 777_655 ", (folder / "pack/parts/light.vox").string(), " 1"));
    restart();
    BOOST_TEST(mentions(to_line(run("set 700 test:light", "list 700")), "core:spark#"));
}

BOOST_FIXTURE_TEST_CASE(kind_with_no_colour_stands_for_all_its_colours, Workroom) {
    box("recolour", "#00ff00 inward:paint");
    BOOST_TEST(get("777_454_123") == "inward:paint#ff00");
}

BOOST_FIXTURE_TEST_CASE(last_word_that_names_a_file_may_have_blanks, Workroom) {
    run("carry copy 777_454", "carry export " + (folder / "my friend.inward").string(),
        "save " + (folder / "my new.inward").string());
    BOOST_TEST((exists(folder / "my friend.inward") && exists(folder / "my new.inward")));
}

BOOST_FIXTURE_TEST_CASE(free_name_keeps_the_files_ending, Workroom) {
    file("tower.inward", "");
    file("tower-2.inward", "");
    BOOST_TEST(changes::first_free_path(folder / "tower.inward") == folder / "tower-3.inward");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
