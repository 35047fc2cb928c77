#include "inward/core/text.hpp"
#include "support/unsaved.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(atomic_save_tests)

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
        BOOST_TEST(game.opened->describe(Unsaved::watched) == game.new_world);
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

BOOST_AUTO_TEST_CASE(save_that_the_crash_tests_use_collects_a_parcel_and_shrinks) {
    Unsaved game(Unsaved::first_disk());
    const std::map<Parcel, Hash> before = game.opened->game().changes().save()->parcels();
    const std::uintmax_t bytes = file_size(game.folder / "a");
    BOOST_TEST(game.save_to("a") == "ok");
    BOOST_TEST(!game.opened->game().changes().save()->parcels().contains(before.rbegin()->first));
    BOOST_TEST(file_size(game.folder / "a") < bytes * 3 / 4);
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
        // A new file gets its name only after the last step.
        BOOST_TEST(join(outcomes, ", ") == (name == std::string("a") ? "new, old" : "old"));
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

BOOST_AUTO_TEST_CASE(save_parted_from_its_journal_is_whole_or_refused) {
    Unsaved game(Unsaved::first_disk());
    int refused = 0;
    for (DiskImage image : game.every_instant()) {
        image.erase("a-journal");
        const TemporaryFolder copy;
        restore(image, copy.path());
        std::string world;
        const bool opens =
            error_of([&] { world = Opened(copy / "a").describe(Unsaved::watched); }) == "no error";
        refused += opens ? 0 : 1;
        BOOST_TEST((!opens || world == game.old_world || world == game.new_world), world);
    }
    BOOST_TEST(refused > 3);
}

BOOST_AUTO_TEST_CASE(crashed_save_opens_when_read_only_and_its_journal_spoils_no_other) {
    Unsaved game(Unsaved::first_disk());
    for (const DiskImage& image : game.every_instant()) {
        const TemporaryFolder copy;
        restore(image, copy.path());
        permissions(copy / "a", std::filesystem::perms::owner_read);
        const std::string world = Opened(copy / "a").describe(Unsaved::watched);
        BOOST_TEST((world == game.old_world || world == game.new_world));
        BOOST_CHECK(image_of(copy.path()) == image);

        permissions(copy / "a", std::filesystem::perms::owner_all);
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

BOOST_AUTO_TEST_CASE(parcel_that_a_failed_save_collected_can_be_held_again) {
    const DiskImage start = Unsaved::first_disk();
    int failing = 0;
    for (bool reached = true; reached; ++failing) {
        Unsaved game(start);
        const Parcel unheld = game.opened->game().changes().save()->parcels().rbegin()->first;
        {
            const FaultyDisk disk(game.folder.path(), [&](int step) { return step >= failing; });
            reached = game.save_to("a") != "ok";
        }
        game.opened->run({concat("select 5 test:red@", unheld), "carry put 000", "save"});
        BOOST_TEST(problems_of(game.folder / "a") == "", "step " << failing);
    }
    BOOST_TEST(failing > 15);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
