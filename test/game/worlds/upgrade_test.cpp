#include "inward/game/worlds/upgrade.hpp"

#include "inward/changes/storage/loose_files.hpp"
#include "inward/core/text.hpp"
#include "support/faulty_disk.hpp"
#include "support/saves.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(upgrade_tests)

/// Both editions' scripts fill themselves with whatever their own lib.lua names.
Pack mod_pack(const std::string& filling, const std::string& more_blocks) {
    return make_pack(
        "mod", {{"blocks.toml",
                 "top = { interior = 'top.lua' }\nbox = { interior = 'box.lua' }\nstone = {}\n" +
                     more_blocks},
                {"worlds.toml", "w = { root = 'mod:top' }"},
                {"lib.lua", "return '" + filling + "'"},
                {"top.lua",
                 "return function(c) c:fill('mod:stone') c:set(1, 1, 1, 'mod:box') pcall(c.set, c, "
                 "3, 3, 3, 'mod:gem') end"},
                {"box.lua",
                 "return function(c) c:box(0, 0, 0, 1, 1, 1, require 'mod:lib') c:set(9, 9, 9, "
                 "c:ancestor(1)) end"}});
}

struct Outdated {
    Outdated() {
        const Catalog catalog({mod_pack("mod:stone", "retired = {}")});
        create_save(path, new_world_facts(catalog, "mod:w", {}), catalog, {});
        Opened opened(path);
        opened.run({"set 111_000 mod:retired", "set 111_100_555 mod:retired", "set 222_222 mod:box",
                    "goto 111_555", "save"});
        world = opened.describe(watched);
    }

    UpgradeResult upgrade(OldGround ground) const {
        const std::string before = bytes_of(path);
        UpgradeResult result = upgrade_save(SaveFile(path), out, {newer}, ground);
        BOOST_CHECK(bytes_of(path) == before);
        BOOST_TEST(problems_of(out) == "");
        return result;
    }

    static constexpr std::array watched{"root", "111", "111_100", "222", "222_222"};
    TemporaryFolder folder;
    std::filesystem::path path = folder / "a";
    std::filesystem::path out = folder / "out";
    Pack newer = mod_pack("mod:gem", "gem = {}\ncase = { interior = 'box.lua' }");
    std::string world;
};

BOOST_FIXTURE_TEST_CASE(upgrade_adds_blocks_and_leaves_the_ground, Outdated) {
    const UpgradeResult result = upgrade(OldGround::keep);
    BOOST_TEST(join(result.added_blocks, " ") == "mod:case mod:gem");
    std::string builds;
    for (const AffectedBuild& build : result.affected)
        builds += concat(format_path(build.path), ':', build.changed_cells, ' ');
    BOOST_TEST(builds == "111:7 111_100:4095 ");

    Opened opened(out);
    BOOST_TEST(opened.describe(watched) == world);
    // A new type runs its own edition's library, and an old one can still name what it lies in.
    opened.run({"set 444 mod:case", "set 444_555 mod:box", "save"});
    BOOST_TEST(opened.get("444_000") == "mod:gem");
    BOOST_TEST(opened.get("444_555_000") == "mod:stone");
    BOOST_TEST(opened.get("444_555_999") == "mod:case");
}

BOOST_FIXTURE_TEST_CASE(upgrade_takes_interiors_on_request_and_keeps_every_edit, Outdated) {
    upgrade(OldGround::renew);
    Opened opened(out);
    BOOST_TEST(opened.get("333") == "mod:gem");
    BOOST_TEST(opened.get("111_100") == "mod:gem");
    BOOST_TEST(opened.get("111_000") == "mod:retired");
    BOOST_TEST(opened.get("111_100_555") == "mod:retired");
}

BOOST_FIXTURE_TEST_CASE(upgrading_again_adds_no_edition_and_a_failing_script_is_refused, Outdated) {
    upgrade(OldGround::keep);
    upgrade_save(SaveFile(out), folder / "again", {newer}, OldGround::keep);
    BOOST_TEST(SaveFile(folder / "again").packs()[0].editions.size() == 2U);

    const std::string error = error_of([&] {
        upgrade_save(SaveFile(path), folder / "bad", {mod_pack("mod:typo", "")}, OldGround::renew);
    });
    BOOST_TEST(mentions(error, "box.lua:1: unknown block 'mod:typo'"));
    BOOST_TEST(!exists(folder / "bad"));
}

BOOST_FIXTURE_TEST_CASE(later_upgrade_carries_the_newest_copy_of_each_pack, Outdated) {
    Pack::Files second = newer.files();
    second["pack.toml"] = "id = 'mod'\nversion = '2.0.0'";
    const Pack addon(
        {{"pack.toml", "id = 'addon'\ndepends = ['mod >= 2']"}, {"blocks.toml", "a = {}"}},
        "addon");
    upgrade_save(SaveFile(path), out, {Pack(second, "mod"), addon}, OldGround::keep);
    upgrade_save(SaveFile(out), folder / "again", {}, OldGround::keep);
    BOOST_TEST(Opened(folder / "again").describe(watched) == world);
}

BOOST_FIXTURE_TEST_CASE(unpack_and_pack_give_the_same_world_and_the_same_files, Outdated) {
    upgrade(OldGround::keep);
    Opened(out).run({"set 444 mod:case", "look 0.1 -0.3", "save"});
    BOOST_TEST(unpack_save(SaveFile(out), folder / "one") == 4U);
    BOOST_TEST(pack_save(folder / "one", folder / "packed") == 4U);
    BOOST_TEST(Opened(folder / "packed").describe(watched) == Opened(out).describe(watched));
    unpack_save(SaveFile(folder / "packed"), folder / "two");
    for (const char* const part : {"", "chunks", "packs/mod", "packs-2/mod"}) {
        BOOST_CHECK(image_of(folder / "one" / part) == image_of(folder / "two" / part));
    }
}

BOOST_FIXTURE_TEST_CASE(pack_refuses_a_folder_that_would_make_a_wrong_world, Outdated) {
    int trial = 0;
    const auto refusal = [&](const std::string& file, const std::string& was,
                             const std::string& now) {
        const std::filesystem::path loose = folder / std::to_string(++trial);
        unpack_save(SaveFile(path), loose);
        std::string text = bytes_of(loose / file);
        write_file(loose / file, text.replace(text.find(was), was.size(), now));
        if (was == now) remove(loose / file);
        std::string error = error_of([&] { pack_save(loose, out); });
        BOOST_TEST(!exists(out));
        return error;
    };
    const std::string root =
        (std::filesystem::path("chunks") / (to_hex(root_chunk_name) + ".chunk")).string();
    BOOST_TEST(mentions(refusal(root, "", "x"), root + " is damaged"));
    BOOST_TEST(mentions(refusal(root, "", ""), root + " is missing"));
    BOOST_TEST(mentions(refusal("packs/mod/lib.lua", "stone", "box"), "its packs are not those"));
    BOOST_TEST(
        mentions(refusal("world.json", R"("seed": "0")", R"("seed": "1")"), "another world"));
    BOOST_TEST(mentions(refusal("world.json", R"("slot": 0)", R"("slot": 256)"),
                        "world.json: 'slot' is not"));
    BOOST_TEST(mentions(refusal("world.json", R"("slot": 0)", R"("slot": 9)"), "out of range"));
    BOOST_TEST(mentions(refusal("world.json", R"("title")", "title"),
                        "world.json: parse error at line 3"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
