#include "inward/game/saving/rescue.hpp"

#include "inward/changes/storage/save_names.hpp"
#include "support/playing.hpp"
#include "support/unsaved.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(rescue_tests)

struct Rescuing : Playing {
    Rescuing() : Playing("test:noisy", 5) {}

    void end_from_outside() {
        rescue(game());
        restart();
    }
    std::string describe() const {
        std::string text;
        for (const char* const line : {"where", "inventory", "waypoints", "hash root", "hash 111",
                                       "hash 222", "hash 222_222", "hash 333_222"})
            text += to_line(run(line));
        return text;
    }
    bool found() const { return run("rescue").at("found"); }

    std::filesystem::path save = setup.save->path;
};

BOOST_FIXTURE_TEST_CASE(rescue_comes_back_as_unsaved_changes_and_leaves_the_save_alone, Rescuing) {
    run("set 111_111 test:plain", "set 222_222_222 test:plain", "save");
    const std::string saved = describe();
    const std::string bytes = bytes_of(save);
    run("set 111_111 test:red#2", "carry copy 222", "carry put 333", "set 222 test:blue",
        "goto 111_111", "waypoint set here");
    const std::string unsaved = describe();
    end_from_outside();

    BOOST_TEST(describe() == saved);
    BOOST_TEST((run("rescue").at("edits") == 3 && run("rescue").at("saved_since") == false));
    BOOST_TEST(run("rescue restore").at("edits") == 3);
    BOOST_TEST(describe() == unsaved);
    BOOST_TEST(game().saving().has_unsaved_edits());
    BOOST_CHECK(bytes_of(save) == bytes);

    // Until it is saved, it stays to be had again.
    run("load");
    BOOST_TEST((describe() == saved && found()));
    run("rescue restore", "save");
    restart();
    BOOST_TEST((describe() == unsaved && !found()));
    BOOST_TEST(problems_of(save) == "");
    run("load previous");
    BOOST_TEST(describe() == saved);
}

BOOST_FIXTURE_TEST_CASE(nothing_is_rescued_without_unsaved_work, Rescuing) {
    run("set 111 test:plain", "save", "set 222 test:plain", "undo", "look 10 10");
    end_from_outside();
    BOOST_TEST(!found());
    BOOST_TEST(mentions(error("rescue restore"), "no rescued work"));
    run("carry copy 111");
    end_from_outside();
    BOOST_TEST(found());
}

BOOST_FIXTURE_TEST_CASE(world_that_was_never_saved_is_rescued_with_its_seed_and_packs, Rescuing) {
    run("set 111_111 test:plain");
    const std::string unsaved = describe();
    rescue(game());
    setup.seed = WorldSeed{6};
    restart();
    BOOST_TEST(mentions(error("rescue restore"), "another seed or other packs"));

    setup = GameSetup();
    setup.save = save;
    restart();
    run("rescue restore");
    BOOST_TEST((describe() == unsaved && !exists(save)));
    run("save");
    restart();
    BOOST_TEST((describe() == unsaved && !found()));
}

BOOST_FIXTURE_TEST_CASE(rescue_never_takes_the_place_of_one_that_was_not_restored, Rescuing) {
    run("save", "set 111 test:plain#1");
    end_from_outside();
    run("set 111 test:plain#2");
    BOOST_TEST(mentions(error("rescue restore"), "save or load first"));
    end_from_outside();
    run("rescue restore", "set 222 test:plain#3");
    end_from_outside();
    BOOST_TEST(rescues_of(save).size() == 2U);

    run("rescue restore");
    BOOST_TEST(get("111") + get("222") == "test:plain#2test:plain#3");
    run("load", "rescue discard", "rescue restore");
    BOOST_TEST(get("111") == "test:plain#1");
}

BOOST_FIXTURE_TEST_CASE(rescue_is_whole_even_if_the_save_has_gone_another_way_since, Rescuing) {
    run("set 222_222_222 test:plain", "save", "goto 222_222_222", "waypoint set inside", "goto 111",
        "carry 222", "select 2", "carry copy 111", "carry put 333");
    end_from_outside();
    // These take the same numbers.
    run("set 444_222_222 test:plain#4", "carry copy 444", "carry put 333", "carry copy 555",
        "save");
    const std::string between = describe();
    BOOST_TEST(run("rescue").at("saved_since") == true);
    run("rescue restore", "select 1", "carry put 666", "save");
    restart();
    BOOST_TEST(problems_of(save) == "");
    BOOST_TEST(get("666_222_222") == "test:plain");
    BOOST_TEST((hash("333") == hash("111") && get("444_222_222") != "test:plain#4"));
    run("waypoint go inside");
    BOOST_TEST(where() == "666_222_222");
    run("load previous");
    BOOST_TEST(describe() == between);
}

BOOST_FIXTURE_TEST_CASE(damage_elsewhere_in_the_save_does_not_cost_the_rescue, Rescuing) {
    run("set 222_222_222 test:plain", "save");
    const ChunkName damaged =
        game().world().identify(*game().world().reach(parse_path("222"))).name;
    tamper(save, "UPDATE chunks SET sealed = zeroblob(40) WHERE name = " + blob(damaged));
    restart();
    run("set 555 test:plain#5");
    end_from_outside();
    run("rescue restore");
    BOOST_TEST(get("555") == "test:plain#5");
}

BOOST_FIXTURE_TEST_CASE(neither_restoring_nor_another_world_displaces_work, Rescuing) {
    run("set 111 test:plain");
    end_from_outside();
    run("waypoint set new");
    BOOST_TEST(mentions(error("rescue restore"), "save or load first"));
    setup.save = folder / "other";
    restart();
    BOOST_TEST(mentions(error("save " + save.string()), "has rescued work"));
}

BOOST_FIXTURE_TEST_CASE(damaged_rescue_is_named_and_does_not_stop_the_game, Rescuing) {
    write_file(next_rescue_of(save), "half a rescue");
    restart();
    BOOST_TEST(mentions(run("rescue").at("problem"), "game.inward.rescue: it is not"));
    run("rescue discard");
    BOOST_TEST(!found());
}

/// What restoring would give: "none", "new", or what is wrong. The save itself must be as it was.
std::string restored_from(const Unsaved& game, const DiskImage& image, const DiskImage& start) {
    if (image.at("a") != start.at("a")) return "the save has changed";
    const TemporaryFolder folder;
    restore(image, folder.path());
    Opened next(folder / "a");
    if (!rescue_file(next.game())) return "none";
    if (std::string error = next.attempt("rescue restore"); error != "ok") return error;
    return next.describe(Unsaved::watched) == game.new_world ? "new" : "a mix";
}

BOOST_AUTO_TEST_CASE(power_loss_at_any_step_of_a_rescue_leaves_all_of_it_or_none) {
    const DiskImage start = Unsaved::first_disk();
    Unsaved game(start);
    Random random(1);
    std::set<DiskImage> images;
    std::optional<FaultyDisk> disk;
    disk.emplace(game.folder.path(), [&](int) {
        for (const double chance : {0.0, 0.5, 1.0})
            images.insert(disk->after_power_loss(chance, random));
        return false;
    });
    rescue(game.opened->game());
    const DiskImage finished = disk->after_power_loss(0, random);
    disk.reset();
    for (const DiskImage& image : images) {
        const std::string outcome = restored_from(game, image, start);
        BOOST_TEST((outcome == "none" || outcome == "new"), outcome);
    }
    BOOST_TEST(restored_from(game, finished, start) == "new");
}

BOOST_AUTO_TEST_CASE(rescue_that_fails_at_any_step_becomes_a_world_in_the_saves_folder) {
    const DiskImage start = Unsaved::first_disk();
    int failing = 0;
    for (bool reached = true; reached; ++failing) {
        const TemporaryFolder home;
        write_file(home / "CMakeLists.txt", "");
        Unsaved game(start, Resources(home / "res"));
        std::optional<FaultyDisk> disk;
        disk.emplace(game.folder.path(), [&](int step) { return step == failing; });
        const std::filesystem::path file = rescue(game.opened->game()).value();
        reached = disk->steps() > failing;
        disk.reset();

        const std::string beside = restored_from(game, image_of(game.folder.path()), start);
        if (file.parent_path() == game.folder.path()) {
            BOOST_TEST(beside == "new");
            continue;
        }
        BOOST_TEST((beside == "none" && file == home / "saves/a (rescued).inward"));
        BOOST_TEST(Opened(file).describe(Unsaved::watched) == game.new_world);
    }
    BOOST_TEST(failing > 15);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
