#include "inward/core/text.hpp"
#include "support/faulty_disk.hpp"
#include "support/saves.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(atomic_save_tests)

constexpr std::array watched{"root", "111",         "111_222", "333", "333_444",
                             "555",  "555_666_777", "aaa",     "bbb"};

/// A game with unsaved work of every kind: chunk files to change, to add and to delete.
struct Unsaved {
    explicit Unsaved(const DiskImage& disk) {
        restore(disk, folder.path());
        opened.emplace(folder / "a");
        old_world = opened->describe(watched);
        opened->run({"set 111_222_000 test:plain", "set 333 test:blue",
                     "fill 555_666_777 000 fff test:red#5", "set aaa_123 test:green#1",
                     "goto 111_222_333", "look 12 34"});
        new_world = opened->describe(watched);
    }

    static DiskImage first_disk() {
        const TemporaryFolder folder;
        create_small_save(folder / "a");
        Opened opened(folder / "a");
        opened.run({"fill 111_222 000 333 test:blue", "set 333_444_555 test:red",
                    "set bbb_000_000 test:red", "save", "set bbb test:green", "save"});
        return image_of(folder.path());
    }

    /// What a new program finds in a file: "old", "new", or what is wrong.
    std::string outcome(const DiskImage& disk, const std::string& name) const {
        if (!disk.contains(name)) return "old";
        const TemporaryFolder copy;
        restore(disk, copy.path());
        if (std::string problems = problems_of(copy / name); !problems.empty()) return problems;
        const std::string world = Opened(copy / name).describe(watched);
        return world == new_world ? "new" : world == old_world ? "old" : "a mix: " + world;
    }

    std::string save_to(const std::string& name) {
        return opened->attempt("save " + (folder / name).string());
    }

    TemporaryFolder folder;
    std::optional<Opened> opened;
    std::string old_world;
    std::string new_world;
};

/// Returns whether the save got as far as the step.
bool fail_at_step(const DiskImage& start, const std::string& name, int failing, bool for_good,
                  std::set<std::string>& seen) {
    Unsaved game(start);
    const std::size_t objects = game.opened->game().changes().object_count();
    std::optional<FaultyDisk> disk;
    disk.emplace(game.folder.path(),
                 [&](int step) { return for_good ? step >= failing : step == failing; });
    const std::string error = game.save_to(name);
    const bool reached = disk->steps() > failing;
    disk.reset();

    BOOST_TEST_CONTEXT("saving to " << name << ", step " << failing
                                    << (for_good ? " and on: " : ": ") << error) {
        const std::string outcome = game.outcome(image_of(game.folder.path()), name);
        seen.insert(concat(error == "ok" ? "saved" : "failed", " and ", outcome));
        BOOST_TEST((outcome == "new" || (outcome == "old" && error != "ok")), outcome);
        BOOST_TEST(game.opened->describe(watched) == game.new_world);
        if (error == "ok") return reached;

        BOOST_TEST(mentions(error, (game.folder / name).string() + ": "));
        BOOST_TEST(game.opened->game().changes().object_count() == objects);
        // Every other step goes elsewhere, and the rest try the same file again.
        const std::string second = failing % 2 == (for_good ? 1 : 0) ? "elsewhere" : name;
        BOOST_TEST(game.save_to(second) == "ok");
        BOOST_TEST(game.outcome(image_of(game.folder.path()), second) == "new");
    }
    return reached;
}

BOOST_AUTO_TEST_CASE(failure_at_any_step_leaves_the_old_save_or_the_new_and_loses_nothing) {
    const DiskImage start = Unsaved::first_disk();
    std::set<std::string> seen;
    for (const char* const name : {"a", "copy"}) {
        for (const bool for_good : {false, true}) {
            int step = 0;
            while (fail_at_step(start, name, step, for_good, seen)) ++step;
            BOOST_TEST(step > 15);
        }
    }
    BOOST_TEST(join(seen, ", ") == "failed and new, failed and old, saved and new");
}

BOOST_AUTO_TEST_CASE(power_loss_at_any_step_leaves_the_old_save_or_the_new) {
    Random random(1);
    for (const char* const name : {"a", "copy"}) {
        Unsaved game(Unsaved::first_disk());
        std::set<DiskImage> cut_short;
        std::set<DiskImage> finished;
        std::optional<FaultyDisk> disk;
        const auto lose_power = [&](std::set<DiskImage>& images) {
            for (const double chance : {0.0, 0.5, 0.5, 0.9, 1.0})
                images.insert(disk->after_power_loss(chance, random));
        };
        disk.emplace(game.folder.path(), [&](int) {
            lose_power(cut_short);
            return false;
        });
        BOOST_TEST(game.save_to(name) == "ok");
        lose_power(finished);
        disk.reset();

        std::set<std::string> outcomes;
        for (const DiskImage& image : cut_short) outcomes.insert(game.outcome(image, name));
        BOOST_TEST(join(outcomes, ", ") == "new, old");
        for (const DiskImage& image : finished) BOOST_TEST(game.outcome(image, name) == "new");
    }
}

BOOST_AUTO_TEST_CASE(first_save_that_fails_leaves_no_file) {
    const Catalog catalog = test_catalog();
    const WorldFacts facts = new_world_facts(catalog, "test:noisy", {});
    int failing = 0;
    for (bool failed = true; failed; ++failing) {
        const TemporaryFolder folder;
        const FaultyDisk disk(folder.path(), [&](int step) { return step >= failing; });
        failed = error_of([&] { create_save(folder / "a", facts, catalog, {}); }) != "no error";
        BOOST_TEST(image_of(folder.path()).size() == (failed ? 0U : 1U));
    }
    BOOST_TEST(failing > 10);
}

/// The folder at each step of a save, as a killed program would leave it.
std::set<DiskImage> every_instant(Unsaved& game) {
    std::set<DiskImage> images;
    const FaultyDisk disk(game.folder.path(), [&](int) {
        images.insert(image_of(game.folder.path()));
        return false;
    });
    BOOST_TEST(game.save_to("a") == "ok");
    return images;
}

BOOST_AUTO_TEST_CASE(save_parted_from_its_journal_is_whole_or_refused) {
    Unsaved game(Unsaved::first_disk());
    int refused = 0;
    for (DiskImage image : every_instant(game)) {
        image.erase("a-journal");
        const TemporaryFolder copy;
        restore(image, copy.path());
        std::string world;
        const bool opens =
            error_of([&] { world = Opened(copy / "a").describe(watched); }) == "no error";
        refused += opens ? 0 : 1;
        BOOST_TEST((!opens || world == game.old_world || world == game.new_world), world);
    }
    BOOST_TEST(refused > 3);
}

BOOST_AUTO_TEST_CASE(crashed_save_opens_when_read_only_and_its_journal_spoils_no_other) {
    Unsaved game(Unsaved::first_disk());
    for (const DiskImage& image : every_instant(game)) {
        const TemporaryFolder copy;
        restore(image, copy.path());
        permissions(copy / "a", std::filesystem::perms::owner_read);
        const std::string world = Opened(copy / "a").describe(watched);
        BOOST_TEST((world == game.old_world || world == game.new_world));
        BOOST_CHECK(image_of(copy.path()) == image);

        remove(copy / "a");
        create_small_save(copy / "a", "test:empty");
        BOOST_TEST(problems_of(copy / "a") == "");
        BOOST_TEST(SaveFile(copy / "a").facts().world == "test:empty");
    }
}

BOOST_AUTO_TEST_CASE(game_reads_its_save_at_every_step_of_writing_it) {
    Unsaved game(Unsaved::first_disk());
    const SaveFile& save = *game.opened->game().changes().save();
    const std::string before = bytes_of(save.path());
    int changed_beneath = 0;
    int views_changed = 0;
    const FaultyDisk disk(game.folder.path(), [&](int) {
        std::string seen;
        save.copy([&](std::string_view piece) { seen += piece; });
        views_changed += seen != before ? 1 : 0;
        changed_beneath += bytes_of(save.path()) != before ? 1 : 0;
        return false;
    });
    BOOST_TEST(game.save_to("a") == "ok");
    BOOST_TEST(changed_beneath > 10);
    BOOST_TEST(views_changed == 0);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
