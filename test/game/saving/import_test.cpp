#include "inward/changes/storage/loose_files.hpp"
#include "inward/game/saving/rescue.hpp"
#include "inward/game/worlds/upgrade.hpp"
#include "inward/tools/saves/salvage.hpp"
#include "support/other_edition.hpp"
#include "support/saves.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(import_tests)

/// The friend's world, which never imports, says what the parcel must be like.
struct Importing : Playing {
    Importing() : Playing("test:noisy") {}

    void import_and_put(const std::string& path) const {
        run("carry import " + gift, "carry put " + path);
    }
    bool has_gift_at(const std::string& path) const { return inside(*this, path) == expected; }
    std::size_t sets() const { return game().catalog().set_count(); }

    OtherEdition friends;
    std::string gift = friends.gift();
    std::vector<std::string> expected = inside(friends, "444");
};

BOOST_FIXTURE_TEST_CASE(parcel_from_other_packs_is_as_it_was_and_moves_nothing_else, Importing) {
    run("set 333_000 test:green", "waypoint set here");
    const std::vector<std::string> own = inside(*this, "333");
    import_and_put("222");
    BOOST_TEST(has_gift_at("222"));
    BOOST_TEST(inside(*this, "333") == own);
    BOOST_TEST(get("222_0f7_123") == "test:only_theirs");
    BOOST_TEST(game().character().waypoints.all().size() == 1U);

    run("save");
    restart();
    BOOST_TEST(has_gift_at("222"));
    BOOST_TEST(inside(*this, "333") == own);
    run("carry put 666");
    BOOST_TEST(has_gift_at("666"));
    BOOST_TEST(problems_of(setup.save->path) == "");
}

BOOST_FIXTURE_TEST_CASE(block_placed_in_an_import_is_the_worlds_own, Importing) {
    import_and_put("222");
    // The friend's script fills the far corner with their own block, and ours never does.
    run("set 222_999 test:green");
    BOOST_TEST(get("222_999_fff") != "test:only_theirs");
    BOOST_TEST(get("222_fff_fff") == "test:only_theirs");

    // What is picked up in there stacks with the world's own.
    const Cell theirs = game().world().block(*game().world().reach(parse_path("222")));
    const Cell own = game().catalog().parse("test:green");
    BOOST_TEST((theirs != own && game().catalog().item_of(theirs) == Item{own}));
}

BOOST_FIXTURE_TEST_CASE(two_imports_of_one_place_keep_their_own_insides, Importing) {
    Playing same_seed("test:noisy", OtherEdition::seed);
    same_seed.run("set 444 test:green", "carry copy 444",
                  "carry export " + (folder / "twin").string());
    import_and_put("222");
    run("carry import " + (folder / "twin").string(), "carry put 333");
    BOOST_TEST(has_gift_at("222"));
    BOOST_TEST(inside(*this, "333") == inside(same_seed, "444"));
}

BOOST_FIXTURE_TEST_CASE(packs_are_imported_once_and_only_when_needed, Importing) {
    run("carry copy 111", "carry export " + (folder / "own").string(), "set 000 test:plain");
    run("carry import " + (folder / "own").string(), "undo");
    BOOST_TEST(sets() == 1U);
    import_and_put("222");
    import_and_put("333");
    BOOST_TEST(sets() == 2U);

    // Their own packs come home, and ours go with the block that we put inside.
    run("set 222_999 test:green", "carry copy 222", "carry export " + (folder / "back").string());
    friends.run("carry import " + (folder / "back").string(), "carry put 777");
    BOOST_TEST(friends.game().catalog().set_count() == 2U);
    BOOST_TEST(inside(friends, "777") == inside(*this, "222"));
    BOOST_TEST(inside(friends, "777_999") == inside(*this, "222_999"));
}

BOOST_FIXTURE_TEST_CASE(notes_and_line_ends_make_no_other_edition, Importing) {
    Playing windows("test:noisy");
    write_file(windows.folder / "pack/README.md", "Hello");
    write_file(windows.folder / "pack/jumble.lua",
               join(split(test_pack().bytes("jumble.lua"), '\n'), "\r\n"));
    windows.restart();
    windows.run("carry copy 111", "carry export " + (folder / "same").string());
    run("carry import " + (folder / "same").string());
    BOOST_TEST(sets() == 1U);
}

BOOST_AUTO_TEST_CASE(autopilot_finds_the_way_onward_inside_an_import) {
    const auto dive_through_leaves = [](const Playing& playing) {
        playing.run("carry put 555", "goto 555_8f8", "look 0 -90", "dive 3");
        return playing.where();
    };
    const OtherEdition friends;
    friends.run("set 444 inward:leaves");
    const Playing mine("test:noisy");
    mine.run("carry import " + friends.gift());
    BOOST_TEST(dive_through_leaves(mine) == dive_through_leaves(friends));
}

BOOST_FIXTURE_TEST_CASE(fragment_with_an_imported_block_can_be_put_down, Importing) {
    import_and_put("222");
    const Cell theirs = game().catalog().parse("test:only_theirs");
    const Fragment one(Int3(1), [&](Int3) { return theirs; });
    run("goto 333_888", "paste 1 2 3 " + to_hex_bytes(encode_fragment(one, game().catalog())));
    BOOST_TEST(get("333_123") == "test:only_theirs");
}

BOOST_FIXTURE_TEST_CASE(import_is_unsaved_until_a_save_and_a_load_drops_it, Importing) {
    run("set 111 test:plain", "save");
    const std::string saved = bytes_of(setup.save->path);
    run("carry import " + gift);
    BOOST_TEST(game().saving().has_unsaved_edits());
    BOOST_CHECK(bytes_of(setup.save->path) == saved);
    run("load");
    BOOST_TEST(sets() == 1U);

    import_and_put("222");
    run("save", "load previous");
    BOOST_TEST(!has_gift_at("222"));
    run("load");
    BOOST_TEST(has_gift_at("222"));
}

BOOST_FIXTURE_TEST_CASE(unsaved_import_is_rescued, Importing) {
    for (const bool was_saved : {false, true}) {
        setup.save = folder / concat("game-", was_saved);
        restart();
        if (was_saved) run("save");
        import_and_put("222");
        rescue(game());
        restart();
        run("rescue restore", "save");
        restart();
        BOOST_TEST(has_gift_at("222"), "was saved: " << was_saved);
    }
}

BOOST_FIXTURE_TEST_CASE(import_passes_through_unpack_salvage_and_upgrade, Importing) {
    import_and_put("222");
    run("save");
    const SaveFile& save = *game().changes().save();
    unpack_save(save, folder / "loose");
    pack_save(folder / "loose", folder / "packed");
    BOOST_TEST(salvage_save(save.path(), folder / "salvaged", {}).losses.empty());
    const Edition newer{make_pack("added", {{"blocks.toml", "first = {}"}})};
    upgrade_save(save, folder / "kept", newer, OldGround::keep);
    upgrade_save(save, folder / "renewed", newer, OldGround::renew);
    for (const char* const name : {"packed", "salvaged", "kept", "renewed"}) {
        setup.save = folder / name;
        restart();
        BOOST_TEST(has_gift_at("222"), name);
        BOOST_TEST(problems_of(folder / name) == "");
    }
}

BOOST_FIXTURE_TEST_CASE(import_that_fails_changes_nothing, Importing) {
    tamper(gift, "DELETE FROM world WHERE name = " + blob(hash_text(OtherEdition::script)));
    run("set 111 test:plain");
    BOOST_TEST(mentions(error("carry import " + gift), "jumble.lua: this pack file is damaged"));
    BOOST_TEST(sets() == 1U);
    run("undo");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
