#include "inward/content/voxelcore/datum.hpp"
#include "inward/core/text.hpp"
#include "support/landscapes.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(voxelcore_tests)

using namespace std::string_literals;

BOOST_AUTO_TEST_CASE(json_and_toml_read_as_freely_as_voxelcore_reads_them) {
    const Datum json = parse_json_datum(
        "{ # note\n \"a.b\": [1e2, -0.5, 0x10,], c: 'x\\u00e9\\n', \"d\": null, }", "f");
    BOOST_TEST(json["a.b"].list(3)[0].whole(0, 100) == 100);
    BOOST_TEST(json["a.b"].list()[2].whole(0, 100) == 16);
    BOOST_TEST(json["c"].text() == "x\\u00e9\\n");
    BOOST_TEST(parse_json_datum(R"("x\u00e9\n")", "f").text() == "xé\n");

    const Datum toml = parse_toml_datum(
        "a = 1_000\n[b.c]\nd@append = {\n e = true,\n}\n[[f]]\n[[f]]\ng.h = 2", "f");
    BOOST_TEST(toml["a"].whole(0, 1000) == 1000);
    BOOST_TEST(toml["b"]["c"]["d@append"].flag("e", false));
    BOOST_TEST(error_of([&] { toml["f"].list(2)[1]["g"]["h"].text(); }) ==
               "f:8: h: expected text in quotes");
    BOOST_TEST(error_of([] { parse_json_datum("[1,\n2 3]", "f"); }) ==
               "f:2: expected a comma or ']'");
    BOOST_TEST(
        mentions(error_of([] { parse_json_datum(std::string(100'000, '['), "f"); }), "too deeply"));
}

BOOST_AUTO_TEST_CASE(packs_combine_lists_structures_and_biomes) {
    const Pack base = voxelcore_pack(
        {{"ores.json", "[1, 2]"},
         {"structures.toml", "a = {lowering = 3}\nb = {lowering = 4}"},
         {"fragments/a.vox", vox_of(Int3(1), [](Int3) { return "vc:rock"; })},
         {"fragments/b.vox", vox_of(Int3(1), [](Int3) { return "vc:rock"; })},
         {"biomes.toml",
          "[plain]\nplant-chance = 0.5\nplants = [{block = 'vc:herb', weight = 1}]\n"
          "layers = [{height = 1, block = 'vc:rock'}, {height = 2, block = 'vc:rock'}]"}});
    const Pack addon(
        {{"package.json", R"({"id": "addon", "dependencies": ["vc@>=1.0"]})"},
         {in_generator + "ores.json", "[2]"},
         {in_generator + "structures.toml", "b = {}"},
         {in_generator + "fragments/a.vox", vox_of(Int3(2), [](Int3) { return "vc:soil"; })},
         {in_generator + "biomes.toml",
          "[plain]\nplants@append = [{block = 'vc:log', weight = 2}]\n"
          "layers = [{height = 9, block = 'vc:soil'}]\n[other]"}},
        "addon");
    // Its own generator of that name keeps its files to itself.
    const Pack stranger({{"package.json", "{id: 'stranger'}"},
                         {"generators/land.toml", ""},
                         {in_generator + "biomes.toml", "[alien]"}},
                        "stranger");
    const Catalog catalog({addon, stranger, base});
    const Landscape& land = catalog.landscape("VC:land");
    BOOST_TEST(read_combined_list({&base, &addon}, in_generator + "ores.json").list().size() == 3U);
    BOOST_TEST(land.structures.at(0).lowering == 3);
    BOOST_TEST(land.structures.at(0).fragment.volume() == 8);
    BOOST_TEST(land.structures.at(1).lowering == 0);
    BOOST_REQUIRE_EQUAL(land.biomes.size(), 2U);
    const Biome& plain = land.biomes[1];
    BOOST_TEST(plain.layers.size() == 1U);
    BOOST_TEST(plain.plants.chance == 0.5F);
    BOOST_TEST(plain.plants.total_weight == 3.0F);
    BOOST_TEST(catalog.name(plain.plants.entries.front().first) == "vc:log");
}

BOOST_AUTO_TEST_CASE(both_spellings_of_a_key_are_read_and_the_engines_wins) {
    const auto dots = [](const char* settings) {
        return Catalog({voxelcore_pack({{"land.toml", settings}})})
            .landscape("vc:land")
            .biome_maps.blocks_per_dot;
    };
    BOOST_TEST(dots("") == 4);
    BOOST_TEST(dots("biomes-bpd = 8") == 8);
    BOOST_TEST(dots("biome-bpd = 2\nbiomes-bpd = 8") == 2);
}

BOOST_AUTO_TEST_CASE(voxelcore_blocks_keep_their_numbers_and_their_nature) {
    Pack::Files more{{"blocks/_hidden.json", "{}"},
                     {"blocks/lamp.json", R"({"emission": [15, 0, 0]})"},
                     {"blocks/leaves.json", R"({"texture": "holed"})"},
                     {"textures/blocks/holed.png",
                      picture_png(4, 4, [](int x, int) { return x == 0 ? no_colour : 0x106010; })},
                     {"scripts/broken.lua", "this is not Lua"},
                     {"entities/cow.json", "{}"}};
    const Pack pack = voxelcore_pack(more);
    const Catalog catalog({pack, test_pack()});
    std::vector<std::string> names;
    for (int number = 0; const auto type = catalog.numbered(number, 0); ++number)
        names.push_back(catalog[*type].name);
    BOOST_TEST(join(names, " ") ==
               "core:air core:obstacle core:struct_air vc:rock vc:soil vc:turf vc:water vc:herb "
               "vc:log vc:door vc:lamp vc:leaves");
    const auto type = [&](const char* name) -> const BlockType& {
        return catalog[catalog.parse(name)];
    };
    BOOST_CHECK(type("vc:water").matter == Matter::liquid && type("vc:water").translucent());
    BOOST_CHECK(type("vc:herb").matter == Matter::soft);
    BOOST_CHECK(type("vc:leaves").matter == Matter::solid && type("vc:leaves").see_through());
    BOOST_CHECK(type("vc:lamp").glow == 1 && type("vc:lamp").colour == Colour(1, 0, 0));
    BOOST_TEST(type("vc:soil").textures[0].name == "textures/blocks/grey.png");
    BOOST_TEST(skipped_content(pack) ==
               "the pack vc has files that Inward skips: entities (1), scripts (1)");
    BOOST_TEST(catalog.number_of(catalog.parse("test:red").type, 0) ==
               test_catalog().number_of(test_catalog().parse("test:red").type, 0));
}

/// Two blocks along x, written by hand, with a field that Inward has no use for.
const std::string two_blocks =
    "\1\0\0\0\0size\0\2\3\2\3\1\4\1\0\0entities\0\2\14\7________\0"
    "block-names\0\2\10\10\0\0\0core:air\10\6\0\0\0vc:log\0"
    "voxels\0\2\3\1\5\2\1\0\0\3\0\3\0\0\0"s;

BOOST_AUTO_TEST_CASE(fragment_is_read_turned_cropped_and_written_back) {
    const Catalog catalog(
        {voxelcore_pack(), make_pack("own", {{"blocks.toml", "paint = { tinted = true }"}})});
    const Fragment read = decode_fragment(two_blocks, catalog, 0);
    BOOST_CHECK(read.size() == Int3(2, 1, 1));
    BOOST_TEST(catalog.name(read[Int3(0)]) == "vc:log#102");
    BOOST_CHECK(read.cropped().size() == Int3(1));
    const Fragment::Turned once(read, 1, catalog);
    BOOST_CHECK(once.size() == Int3(1, 1, 2));
    BOOST_TEST(catalog.name(once[Int3(0)]) == "vc:log#101");
    BOOST_TEST(catalog.name(Fragment::Turned(read, 2, catalog)[Int3(1, 0, 0)]) == "vc:log#100");
    BOOST_TEST(catalog.name(Fragment::Turned(read, 3, catalog)[Int3(0, 0, 1)]) == "vc:log#103");

    const std::array cells{catalog.parse("own:paint#3080ff"), catalog.parse("vc:door#ff19"),
                           struct_air_cell, catalog.parse("core:texel#5")};
    const Fragment mixed({3, 4, 5},
                         [&](Int3 at) { return cells[(at.x + 2 * at.y + at.z * at.z) % 4]; });
    const Fragment again = decode_fragment(encode_fragment(mixed, catalog), catalog, 0);
    for_each_cell(Int3(0), Int3(2, 3, 4), [&](Int3 at) { BOOST_REQUIRE(again[at] == mixed[at]); });
}

BOOST_AUTO_TEST_CASE(fragment_cut_at_any_byte_is_refused) {
    const Catalog catalog({voxelcore_pack()});
    for (const std::string& whole : {two_blocks, vox_of(Int3(2), [](Int3) { return "vc:rock"; })}) {
        for (std::size_t size = 0; size < whole.size(); ++size)
            BOOST_CHECK_THROW(decode_fragment(whole.substr(0, size), catalog, 0), Error);
    }
}

BOOST_AUTO_TEST_CASE(mistake_in_a_generators_files_names_the_file_the_place_and_the_cause) {
    const auto check = [](const Pack::Files& files, const std::string& expected) {
        BOOST_TEST(mentions(error_of([&] { Catalog({voxelcore_pack(files)}); }), expected));
    };
    const std::string biomes = "vc/generators/land.files/biomes.toml:";
    check({{"biomes.toml", "[a]\nlayers = [\n{height = 1, block = 'vc:gold'}]"}},
          biomes + "3: block: unknown block 'vc:gold'");
    check({{"biomes.toml",
            "[a]\nlayers = [{height = -1, block = 'vc:rock'},\n{height = -1, block = 'vc:soil'}]"}},
          biomes + "3: layers: a second filler layer");
    check({{"land.toml", "biome-parameters = 2"},
           {"biomes.toml", "[a]\nparameters = [{value = 0, weight = 1}]"}},
          biomes + "2: parameters: the biome 'a' has 1 parameter, and biome-parameters is 2");
    check({{"biomes.toml", "[a]\nstructures = [{name = 'hut'}]"}},
          biomes + "2: name: structures.toml has no structure 'hut'");
    check({{"biomes.toml", ""}}, biomes + " a generator needs");
    check({{"land.toml", "\nbiome-parameters = 5"}},
          "vc/generators/land.toml:2: biome-parameters: expected 0 to 4");
    check({{"land.toml", "heightmap-inputs = [1]"}},
          "land.toml:1: heightmap-inputs: there is no parameter 1");
    check({{"structures.toml", "hut = {}"}},
          "structures.toml:1: hut: no pack has the file generators/land.files/fragments/hut.vox");
    check({{"structures.toml", "hut = {}"}, {"fragments/hut.vox", two_blocks.substr(0, 30)}},
          "vc/generators/land.files/fragments/hut.vox: it is cut short");
    check({{"blocks/rock.json", "{\n\"parent\": \"vc:soil\"}"}},
          "parent: its parents form a circle");
    check({{"blocks/rock.json", "{\n\"size\": [1, 1]}"}},
          "vc/blocks/rock.json:2: size: expected 3 items, not 2");
}

BOOST_AUTO_TEST_CASE(blocks_that_voxelcore_forgives_load) {
    const Catalog catalog({voxelcore_pack(
        {{"blocks/herb.json",
          R"({"emission": [99, 0, 0], "rotation": "wheel", "size": [1, 40, 1]})"}})});
    const BlockType& herb = catalog[catalog.parse("vc:herb")];
    BOOST_TEST(herb.glow == 1);
    BOOST_TEST(herb.shape.size.y == 16);
}

BOOST_AUTO_TEST_CASE(packs_may_name_each_other_as_optional_and_versions_are_held_to) {
    const TemporaryFolder folder;
    const auto error_with = [&](const std::string& wish) {
        const std::array folders{folder / "a", folder / "b"};
        write_pack({{{"package.json", "{id: 'aa', version: '0.28', dependencies: ['?bb']}"}}, "a"},
                   folders[0]);
        write_pack({{{"package.json", "{id: 'bb', dependencies: ['" + wish + "']}"}}, "b"},
                   folders[1]);
        InputWarnings warnings;
        return error_of([&] { const Catalog catalog(Resources().packs(folders, warnings)); });
    };
    for (const char* const wish : {"?aa", "aa@>=0.28", "aa@<0.29", "aa@*"})
        BOOST_TEST(error_with(wish) == "no error");
    BOOST_TEST(mentions(error_with("aa@>=0.99"), "0.99"));
    BOOST_TEST(mentions(error_with("aa@<0.28"), "before 0.28"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
