#include "support/models.hpp"

#include "inward/content/models/model_files.hpp"
#include "inward/core/random.hpp"
#include "inward/core/text.hpp"
#include "support/packs.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(model_tests)

const Material& at(const Model& model, Int3 cell) {
    return model.palette()[model[cell]];
}

int filled_in(const Model& model) {
    int count = 0;
    model.for_each_filled([&](Int3, Model::Index) { ++count; });
    return count;
}

BlockNames built_in_names() {
    BlockNames names;
    names.add_tables_of(Resources().packs().front());
    return names;
}

BOOST_AUTO_TEST_CASE(magica_voxel_has_z_up_and_its_colours_and_materials) {
    const auto material = [](int colour, const vox::Attributes& attributes) {
        return vox::chunk("MATL", vox::number(colour) + vox::dictionary(attributes));
    };
    const std::string cells = vox::model({2, 3, 4}, {{1, 0, 3, 1}, {0, 2, 0, 2}, {0, 1, 1, 3}});
    const Model model =
        decode_magica_voxel(vox::file(cells + vox::palette({0x123456, 0xff8000, 0x00ff00}) +
                                      material(1, {{"_type", "_diffuse"}, {"_emit", "1"}}) +
                                      material(2, {{"_type", "_emit"}, {"_emit", "0.5"}}) +
                                      material(3, {{"_type", "_glass"}, {"_trans", "0.4"}})));
    BOOST_CHECK(model.size() == Int3(2, 4, 3));
    BOOST_TEST(filled_in(model) == 3);
    const BlockNames names = built_in_names();
    BOOST_TEST(names.match(at(model, {1, 3, 2})).block == "core:texel#123456");
    BOOST_TEST(names.match(at(model, {0, 0, 0})).block == "core:spark#ff8000");
    BOOST_TEST(names.match(at(model, {0, 1, 1})).block == "inward:stained_glass#ff00");

    // The specification's default palette has these at 1, 2, 216 and 255.
    const Model plain = decode_magica_voxel(vox::file(
        vox::model({4, 1, 1}, {{0, 0, 0, 1}, {1, 0, 0, 2}, {2, 0, 0, 216}, {3, 0, 0, 255}})));
    const std::array<std::uint32_t, 4> expected{0xffffff, 0xffffcc, 0xee0000, 0x111111};
    for (int x = 0; x < 4; ++x) BOOST_TEST(at(plain, {x, 0, 0}).rgb == expected[x]);
}

BOOST_AUTO_TEST_CASE(magica_voxel_scene_moves_turns_and_hides_its_models) {
    const std::string bar = vox::model({3, 1, 1}, {{0, 0, 0, 1}, {2, 0, 0, 2}});
    const std::string hidden_layer =
        vox::chunk("LAYR", vox::number(4) + vox::dictionary({{"_hidden", "1"}}) + vox::number(-1));
    // 17 takes x to y, and y to -x.
    const Model model = decode_magica_voxel(vox::file(
        bar + vox::palette({0xa, 0xb}) + vox::transform(0, 1, {}) + vox::group(1, {2, 3, 4}) +
        vox::transform(2, 5, {}) + vox::transform(3, 5, {{"_t", "0 0 20"}, {"_r", "17"}}) +
        vox::transform(4, 5, {{"_t", "99 0 0"}}, 4) + vox::shape(5, 0) + hidden_layer));
    BOOST_TEST(filled_in(model) == 4);
    BOOST_TEST(model.levels() == 2);
    BOOST_CHECK(model.size() == Int3(3, 21, 3));
    BOOST_TEST(at(model, {0, 0, 1}).rgb == 0xaU);
    BOOST_TEST(at(model, {0, 20, 2}).rgb == 0xaU);
    BOOST_TEST(at(model, {0, 20, 0}).rgb == 0xbU);
    BOOST_TEST(
        mentions(error_of([&] { decode_magica_voxel(vox::file(bar + vox::transform(0, 0, {}))); }),
                 "holds itself"));
}

BOOST_AUTO_TEST_CASE(sponge_schematics_of_both_versions_run_along_x_then_z_then_y) {
    std::vector<std::string> blocks(24);
    for (int nth = 0; nth < 24; ++nth)
        blocks[nth] = nth == 5 ? "minecraft:air" : concat("minecraft:b", nth);
    for (const int version : {2, 3}) {
        const Model model = decode_sponge(sponge_file(version, {2, 4, 3}, blocks));
        BOOST_CHECK(model.size() == Int3(2, 4, 3));
        BOOST_TEST(filled_in(model) == 23);
        BOOST_TEST(at(model, {1, 0, 0}).name == "minecraft:b1");
        BOOST_TEST(at(model, {0, 0, 1}).name == "minecraft:b2");
        BOOST_TEST(at(model, {1, 3, 1}).name == "minecraft:b21");
    }
}

BOOST_AUTO_TEST_CASE(litematica_packs_numbers_across_words_and_may_run_backwards) {
    constexpr int kinds = 7;
    constexpr int bits = 3;
    std::string palette = big_endian(10, 1) + big_endian(kinds);
    for (int nth = 0; nth < kinds; ++nth)
        palette += nbt::text("Name", concat("minecraft:b", nth)) +
                   nbt::compound("Properties", nbt::text("half", "top")) + '\0';
    std::array<std::uint64_t, 2> words{};
    for (int bit = 0; bit < 30 * bits; ++bit)
        words[bit / 64] |= std::uint64_t{1} * (bit / bits % kinds >> bit % bits & 1) << bit % 64;
    const auto point = [](const char* name, Int3 xyz) {
        return nbt::compound(name,
                             nbt::i32("x", xyz.x) + nbt::i32("y", xyz.y) + nbt::i32("z", xyz.z));
    };
    const auto region = [&](const char* name, Int3 place, Int3 size) {
        return nbt::compound(name, point("Position", place) + point("Size", size) +
                                       nbt::field(9, "BlockStatePalette", palette) +
                                       nbt::field(12, "BlockStates",
                                                  big_endian(2) + big_endian(words[0], 8) +
                                                      big_endian(words[1], 8)));
    };
    const std::string file =
        nbt::compound("", nbt::compound("Regions", region("a", {4, 0, 0}, {-5, 2, 3}) +
                                                       region("b", {0, 9, 0}, {1, 1, 1})));
    // People do give them the other's ending.
    for (const Model& model : {decode_litematica(file), decode_sponge(file)}) {
        BOOST_CHECK(model.size() == Int3(5, 10, 3));
        for (int nth = 0; nth < 30; ++nth)
            BOOST_TEST(at(model, {nth % 5, nth / 15, nth / 5 % 3}).name ==
                       concat("minecraft:b", nth % kinds, "[half=top]"));
    }
}

BOOST_AUTO_TEST_CASE(luanti_has_north_along_z_and_leaves_out_nodes_with_no_chance) {
    std::string file = "MTSM" + big_endian(4, 2) + big_endian(2, 2) + big_endian(1, 2) +
                       big_endian(2, 2) + "\x7f" + big_endian(3, 2);
    for (const std::string name : {"air", "default:stone", "default:tree"})
        file += big_endian(name.size(), 2) + name;
    file += zlib_of(big_endian(0x0001'0000'0001'0002, 8) + big_endian(0x7f7f007f) + big_endian(0));
    const Model model = decode_luanti(file);
    BOOST_TEST(filled_in(model) == 2);
    BOOST_TEST(at(model, {0, 0, 1}).name == "default:stone");
    BOOST_TEST(at(model, {1, 0, 0}).name == "default:tree");
}

BOOST_AUTO_TEST_CASE(names_map_through_the_table_and_stairs_keep_their_shape) {
    const BlockNames names = built_in_names();
    const auto match = [&](const char* name) { return names.match({name}); };
    BOOST_TEST(match("minecraft:stone").block == "inward:stone");
    BOOST_TEST(match("minecraft:glass").block == "inward:glass");
    BOOST_TEST(match("minecraft:red_wool").block == "core:texel#9c2622");
    BOOST_TEST(match("minecraft:oak_slab[type=double]").shape.empty());
    BOOST_TEST(match("mod:blue_gadget[on=true]").unknown == "mod:blue_gadget");
    BOOST_TEST(match("mod:blue_gadget").block == "core:texel#343898");

    const auto fills = [&](const char* name, Int3 cell) {
        return content::filled_in(match(name).shape, 1)[Step(cell).index()] == 1;
    };
    const char* const stairs = "minecraft:oak_stairs[facing=east,half=bottom]";
    BOOST_TEST(match(stairs).block == "inward:planks");
    BOOST_TEST((fills(stairs, {12, 12, 3}) && fills(stairs, {3, 3, 3})));
    BOOST_TEST(!fills(stairs, {3, 12, 3}));
    BOOST_TEST(fills("minecraft:oak_slab[type=top]", {0, 12, 0}));
    BOOST_TEST(!fills("minecraft:oak_slab[type=top]", {0, 3, 0}));
    BOOST_TEST(fills("minecraft:oak_fence[west=true]", {1, 7, 7}));
    BOOST_TEST(!fills("minecraft:oak_fence[west=true]", {14, 7, 7}));

    BlockNames more = names;
    more.add_tables_of(
        make_pack("a", {{"imports.toml", "[blocks]\nstone = 'a:rock'\nDYE_wool = 'a:felt#DYE'"}}));
    BOOST_TEST(more.match({"minecraft:red_wool"}).block.starts_with("a:felt#"));
    BOOST_TEST(more.match({"minecraft:stone"}).block == "a:rock");
    BOOST_TEST(
        mentions(error_of([&] {
                     more.add_tables_of(make_pack("a", {{"imports.toml", "[shapes]\nb = 'c'"}}));
                 }),
                 "imports.toml:2"));
}

BOOST_AUTO_TEST_CASE(each_written_format_reads_back_as_the_same_cells) {
    Random random(5);
    // A .vox must split what is over 256 cells long.
    Model model({270, 5, 18});
    for (int left = 3000; left > 0; --left) {
        const auto rgb = static_cast<std::uint32_t>(0x010305 * (1 + random.below(40)));
        model.set({random.below(270), random.below(5), random.below(18)},
                  model.index_of({block_of_colour(rgb), rgb}));
    }
    const TemporaryFolder folder;
    const BlockNames names = built_in_names();
    for (const char* const name : {"a.vox", "a.schem"}) {
        write_file(folder / name, encode_model(model, name, names));
        const Model again = read_model(folder / name);
        BOOST_CHECK(again.size() == model.size());
        BOOST_TEST(filled_in(again) == filled_in(model));
        int differing = 0;
        model.for_each_filled([&](Int3 cell, Model::Index) {
            const Material& read = at(again, cell);
            differing += static_cast<int>((read.name.empty() ? block_of_colour(read.rgb)
                                                             : read.name) != at(model, cell).name);
        });
        BOOST_TEST(differing == 0, name);
    }
}

BOOST_AUTO_TEST_CASE(mesh_becomes_the_cells_that_its_faces_pass_through) {
    const TemporaryFolder folder;
    // A red floor of 4 by 2, and a blue wall of 1 along its low x.
    write_file(folder / "a.mtl", "newmtl red\nKd 1 0 0\nnewmtl blue\nKd 0 0 1\n");
    write_file(folder / "a.obj",
               "mtllib a.mtl\nv 0 0 0\nv 4 0 0\nv 4 0 2\nv 0 0 2\nv 0 1 0\nv 0 1 2\n"
               "usemtl red\nf 1 2 3 4\nusemtl blue\nf 1 4 6 5\n");
    const Model model = read_model(folder / "a.obj", 40);
    BOOST_CHECK(model.size() == Int3(40, 10, 20));
    BOOST_TEST(filled_in(model) == 40 * 20 + 9 * 20);
    BOOST_TEST(at(model, {39, 0, 19}).rgb == 0xff0000U);
    BOOST_TEST(at(model, {0, 9, 0}).rgb == 0x0000ffU);
    BOOST_TEST(read_model(folder / "a.obj", 300).levels() == 3);

    write_file(folder / "a.glb", encode_glb(model));
    const Model again = read_model(folder / "a.glb");
    BOOST_TEST(filled_in(again) == filled_in(model));
    BOOST_TEST(at(again, {0, 9, 0}).rgb == 0x0000ffU);
}

BOOST_AUTO_TEST_CASE(model_that_is_cut_short_or_too_large_is_refused_by_name_and_cause) {
    const TemporaryFolder folder;
    const auto error = [&](const char* name, const std::string& bytes) {
        write_file(folder / name, bytes);
        return error_of([&] { read_model(folder / name); });
    };
    for (const auto& [name, whole] :
         {std::pair("a.vox", vox::file(vox::model(Int3(2), {{1, 1, 1, 1}}) + vox::palette({1}))),
          {"a.schem", sponge_file(3, {1, 1, 2}, {"a", "b"})}}) {
        BOOST_TEST(error(name, whole) == "no error");
        for (std::size_t size = 0; size < whole.size(); size += 1 + size / 20)
            BOOST_TEST(mentions(error(name, whole.substr(0, size)), name));
    }
    BOOST_TEST(mentions(error("b.vox", vox::file(vox::model({5000, 1, 1}, {}))), "1 to 4096"));
    BOOST_TEST(mentions(error("b.schem", sponge_file(2, Int3(4000), {"a"})), "fewer blocks"));
    BOOST_TEST(mentions(error("b.obj", "not a mesh"), "b.obj"));
    BOOST_TEST(mentions(error("b.fbx", ""), "ends in one of .vox"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
