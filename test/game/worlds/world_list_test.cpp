#include "inward/game/worlds/world_list.hpp"

#include <set>

#include "inward/core/text.hpp"
#include "inward/game/saving/rescue.hpp"
#include "inward/game/worlds/trash.hpp"
#include "support/playing.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(world_list_tests)

struct WithWorldList : Playing {
    std::string titles() const {
        std::set<std::string> sorted;
        for (const ListedWorld& world : world_list.worlds()) sorted.insert(world.title);
        return join(sorted, "|");
    }

    WorldList world_list{{folder / "checkout", folder / "user"}};
};

BOOST_FIXTURE_TEST_CASE(list_has_the_saves_of_both_folders_and_says_which_is_damaged,
                        WithWorldList) {
    world_list.create({"Мой/мир", "-12", Mode::survival, "inward:classic"}, game().resources());
    make_folders(folder / "user");
    run(concat("save ", folder / "user/old.inward"));
    write_file(folder / "user/bad.inward", "no save");
    BOOST_TEST(titles() == "bad|old|Мой/мир");
    for (const ListedWorld& world : world_list.worlds()) {
        BOOST_TEST(world.problem.empty() == (world.title != "bad"));
        if (world.title != "Мой/мир") continue;
        BOOST_TEST((world.seed == WorldSeed{-12} && world.mode == Mode::survival &&
                    world.world == "inward:classic"));
        BOOST_TEST((world.cover.created > 0 && world.cover.played >= world.cover.created));
    }
}

BOOST_FIXTURE_TEST_CASE(world_survives_import_copy_rename_upgrade_and_export, WithWorldList) {
    run("set 111_222 test:red", "give inward:bread 3", "waypoint set home", "save");
    const auto imported = world_list.import(folder / "game.inward");
    const auto upgraded = world_list.upgrade(
        world_list.rename(world_list.copy(imported, "a"), "../b"), game().resources(), no_problem);
    world_list.import(folder / "game.inward");
    BOOST_TEST(titles() == "../b|../b (upgraded)|game|game 2");
    const Reply carried = run("inventory");
    setup.save = export_save(upgraded, folder / "out/");
    restart();
    BOOST_TEST((get("111_222") == "test:red" && run("inventory") == carried));
    run("waypoint go home");
    Trash(world_list).take(upgraded);
    BOOST_TEST(titles() == "../b|game|game 2");
}

BOOST_FIXTURE_TEST_CASE(no_world_takes_the_place_of_another, WithWorldList) {
    const auto first = world_list.create({"a"}, game().resources());
    const auto second = world_list.create({"b", "1"}, game().resources());
    const std::string bytes = read_file(first, 1 << 24);
    BOOST_TEST(
        mentions(error_of([&] { world_list.create({"a"}, game().resources()); }), "already"));
    BOOST_TEST(mentions(error_of([&] { world_list.copy(second, "a"); }), "already"));
    BOOST_TEST(mentions(error_of([&] { world_list.rename(second, "a"); }), "already"));
    BOOST_TEST(mentions(error_of([&] { export_save(second, first); }), "exists"));
    BOOST_CHECK_THROW(Trash(world_list).take(folder / "pack/pack.toml"), Error);
    BOOST_CHECK(read_file(first, 1 << 24) == bytes);
}

BOOST_FIXTURE_TEST_CASE(name_of_two_worlds_is_refused_and_that_of_one_opens_it, WithWorldList) {
    const auto first =
        world_list.create({"A", "0", Mode::creative, "inward:flat"}, game().resources());
    const auto second = folder / "checkout" / "A (1).inward";
    copy_file(first, second);
    for (const std::string& error :
         {error_of([&] { world_list.find("A"); }), error_of([&] { world_list.place_for("A"); })})
        BOOST_TEST((mentions(error, first.string()) && mentions(error, second.string())), error);
    BOOST_TEST(world_list.find(second.string()) == second);

    remove(first);
    BOOST_TEST(world_list.place_for("A").path == second);
    BOOST_TEST(mentions(error_of([&] { world_list.copy(second, "A"); }), "already"));
    BOOST_TEST(world_list.place_for("B").path == folder / "checkout/B.inward");
}

BOOST_FIXTURE_TEST_CASE(deleted_world_comes_back_whole_with_its_rescue, WithWorldList) {
    setup.save = world_list.place_for("A");
    restart();
    run("set 111 test:red#1", "save", "set 222 test:red#2");
    rescue(game());
    const Trash trash(world_list);
    BOOST_TEST(mentions(error_of([&] { trash.take(world_list.find("A")); }), "has it open"));
    setup.save = folder / "elsewhere";
    restart();
    const auto deleted = trash.take(world_list.rename(world_list.find("A"), "B"));
    BOOST_TEST(titles() == "");

    const NewWorld twin{"B", "0", Mode::creative, "inward:flat"};
    const auto other = trash.take(world_list.create(twin, game().resources()));
    BOOST_TEST(mentions(error_of([&] { trash.find("B"); }), "could mean"));
    trash.erase(other);
    BOOST_TEST(trash.find("B") == deleted);
    BOOST_CHECK_THROW(trash.erase(world_list.create(twin, game().resources())), Error);

    setup.save = trash.restore(deleted);
    BOOST_TEST((titles() == "B|B 2" && trash.worlds().empty()));
    restart();
    run("rescue restore");
    BOOST_TEST(get("111") + get("222") == "test:red#1test:red#2");
}

BOOST_FIXTURE_TEST_CASE(world_that_only_a_rescue_is_left_of_is_listed, WithWorldList) {
    setup.save = world_list.place_for("never/saved");
    restart();
    run("set 111 test:red#1");
    rescue(game());
    BOOST_TEST((titles() == "never/saved" && world_list.worlds()[0].has_rescue));
    const Trash trash(world_list);
    BOOST_TEST(trash.restore(trash.take(world_list.find("never/saved"))) == setup.save->path);
    BOOST_TEST(run("rescue").at("edits") == 1);
}

BOOST_FIXTURE_TEST_CASE(address_as_a_seed_starts_in_that_place, WithWorldList) {
    const Playing other("inward:classic", 5);
    NewWorld wanted{"visit", other.run("dive 2", "address").at("address")};
    BOOST_TEST(mentions(error_of([&] { world_list.create(wanted, game().resources()); }),
                        "it needs the pack 'test'"));
    wanted.packs = other.setup.packs;
    setup.save = world_list.create(wanted, game().resources());
    restart();
    BOOST_TEST((where() == other.where() && game().facts().seed == WorldSeed{5}));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
