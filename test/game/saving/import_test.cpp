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
