#include "inward/core/text.hpp"
#include "support/packs.hpp"

namespace inward::test {
namespace {

/// One line for each, with paths from the pack's folder.
std::string warnings_of(const Pack::Files& files, bool voxelcore = false) {
    const TemporaryFolder folder;
    const std::array folders{folder / "mine"};
    write_pack(voxelcore ? Pack(files, "mine") : make_pack("mine", files), folders[0]);
    InputWarnings warnings;
    Resources().packs(folders, warnings);
    std::string text;
    for (const InputWarning& warning : warnings)
        text += warning.text().substr(folders[0].string().size() + 1) + '\n';
    return text;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(ignored_input_tests)

BOOST_AUTO_TEST_CASE(a_key_that_has_no_effect_is_named_with_its_line) {
    const std::string settings = "generators/a.toml";
    const std::string biomes = "generators/a.files/biomes.toml";
    for (const auto& [file, text, warning] : std::initializer_list<std::array<std::string, 3>>{
             {settings, "sea_level = 3", "unknown key 'sea_level'; did you mean 'sea-level'?"},
             {settings, "zzz = 3", "unknown key 'zzz'; the keys are caption, sea-level"},
             {settings, "planet.szie = 64", "unknown key 'szie'; did you mean 'size'?"},
             {settings, "beneath = 'inward:stone'", "'beneath' has no effect without a 'floor'"},
             {settings, "biomes-bpd = 1\nbiome-bpd = 2", "'biomes-bpd' has no effect"},
             {settings, "levels = 3\nlevels = 4", "'levels' has no effect, as it is given again"},
             {biomes, "a.plant_chance = 1", "unknown key 'plant_chance'; did you mean"},
             {biomes, "a.'plant@append' = []", "unknown key 'plant'; did you mean 'plants'?"},
             {biomes, "a = { plant-chance = 1, 'plants@append' = [{ wieght = 2 }] }",
              "unknown key 'wieght'; did you"},
             {biomes, "a.layers = [{ below-sealevel = true }]", "unknown key 'below-sealevel'"},
             {biomes, "a.plants = [{}]", "'plants' has no effect without 'plant-chance'"},
             {"generators/a.files/script.lua", "function place_structure() end",
              "nothing calls 'place_structure'; did you mean 'place_structures'?"},
             {"generators/a.files/script.lua", "local function generate_heightmap() end",
              "nothing calls 'generate_heightmap'; leave out 'local'"},
             {biomes, "a.habitats = []", "'habitats' has no effect but on a [planet]"},
             {"generators/a.files/structures.toml", "a.lower = 1", "unknown key 'lower'"},
             {"generators/a.files/ores.json", "[{\"bellow\": 3}]",
              "unknown key 'bellow'; did you mean 'below'?"},
         }) {
        Pack::Files files{{file, '\n' + text}};
        files.emplace(settings, "");
        const std::string found = warnings_of(files);
        BOOST_TEST(found.starts_with(concat(file, ":2: ", warning)), found);
        BOOST_TEST(std::ranges::count(found, '\n') == 1, found);
    }
    BOOST_TEST(mentions(error_of([] {
                            Catalog({make_pack("a", {{"blocks.toml", "b.color = 1"}})});
                        }),
                        "unknown key 'color'; did you mean 'colour'?"));
}

BOOST_AUTO_TEST_CASE(a_voxelcore_pack_may_have_all_that_voxelcore_reads) {
    BOOST_TEST(
        warnings_of({{"package.json", R"({"id": "mine", "creator": "me", "dependences": []})"},
                     {"icon.png", ""},
                     {"modules/util.lua", ""},
                     {"textures/blocks/a.png", ""},
                     {"sounds/a.ogg", ""},
                     {"blocks/a.json", R"({"draw-group": 1, "base:loot": [], "emision": []})"},
                     {"blocks/b.json.txt", ""},
                     {"blocks/c.json", R"({"texture-faces": ["a", "b"], "model": "cube"})"},
                     {"content.json", R"({"blocks": ["a", "b"]})"}},
                    true) ==
        "package.json: the pack mine has files that Inward skips: sounds (1)\n"
        "blocks/a.json:1: unknown key 'emision'; did you mean 'emission'?\n"
        "blocks/c.json:1: no pack has textures/blocks/b.png, so it is plain grey\n"
        "blocks/c.json:1: unknown model 'cube', so the block is not drawn; the models are block, "
        "none, x, aabb, custom\n"
        "content.json:1: the block 'b' has no file, so it is left out\n"
        "package.json:1: unknown key 'dependences'; did you mean 'dependencies'?\n"
        "blocks/b.json.txt: nothing reads this file\n");
}

BOOST_AUTO_TEST_CASE(a_file_that_nothing_reads_is_named) {
    const Pack::Files sound{
        {"blocks.toml", "a = { interior = 'A.lua' }\nb.texture.all = \"art/b.png\""},
        {"a.lua", "require 'shared' -- It's for \"mine:orb\".\nrequire(\"mine:parts/door\")"},
        {"shared.lua", ""},
        {"parts/door.lua", ""},
        {"lib/for_others.lua", ""},
        {"art/b.png", ""},
        {"README.txt", ""},
        {"docs/shot.png", ""},
        {"generators/a.toml", ""},
        {"generators/a.files/script.lua",
         "file.read(__DIR__ .. '/names.txt') file.read('mine:maps/' .. n) "
         "file.read(('row%d.csv'):format(n))"},
        {"generators/a.files/names.txt", ""},
        {"maps/7.txt", ""},
        {"row1.csv", ""},
        {"generators/highlands.files/structures.toml", "ruby = {}"},
        {"generators/highlands.files/fragments/ruby.vox", ""},
        {"generators/highlands.files/fragments/oak.vox", ""},
        {"generators/highlands.files/ores.json",
         R"([{"struct": "ruby", "rarity": 9, "below": 3}])"}};
    BOOST_TEST(warnings_of(sound) == "");
    for (const auto& [file, warning] : std::initializer_list<std::array<std::string, 2>>{
             {"recipes.toml.txt", "nothing reads this file; did you mean 'recipes.toml'?"},
             {"guest.toml", "nothing reads this file; did you mean 'guests.toml'?"},
             {"items.json", "nothing reads this file; did you mean 'items.toml'?"},
             {"data/worlds.toml", "nothing reads this file"},
             {"art/c.png", "nothing reads this file"},
             {"orb.lua", "no block, creature or pack names this script"},
             {"generators/a.files/biome.toml",
              "nothing reads this file; did you mean 'biomes.toml'?"},
             {"generators/a.files/fragments/hut.vox", "structures.toml does not declare"},
             {"generators/b.files/biomes.toml", "no loaded pack has generators/b.toml"},
             {"generators/highlands.files/script.lua",
              "only the pack that has generators/highlands.toml"},
         }) {
        Pack::Files files = sound;
        files[file] = "";
        const std::string found = warnings_of(files);
        BOOST_TEST(found.starts_with(concat(file, ": ", warning)), file << " gives " << found);
    }
}

BOOST_AUTO_TEST_CASE(a_script_whose_name_is_worked_out_counts_as_read) {
    BOOST_TEST(warnings_of({{"blocks.toml", "a.interior = 'a.lua'"},
                            {"a.lua", "for _, name in ipairs({ 'red' }) do require(name) end"},
                            {"red.lua", ""}}) == "");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
