// A save that the first release wrote, on its way to today's format through a failing disk.
#include <set>

#include "support/faulty_disk.hpp"
#include "support/other_edition.hpp"
#include "support/saves.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(format_step_tests)

/// Its unsaved work has an import in it, so the save rewrites the world's facts too.
struct FirstReleaseSave {
    static constexpr std::array watched{"root", "111_222", "111_555_123", "999", "ccc", "ccc_0f7"};

    explicit FirstReleaseSave(const std::string& gift) {
        copy_file(Resources().folder() / "../test/changes/storage/samples/format-1.inward",
                  folder / "a");
        opened.emplace(folder / "a");
        old_world = opened->describe(watched);
        opened->run({"mode creative", "set 111_222_001 inward:gold", "carry import " + gift,
                     "carry put ccc"});
        new_world = opened->describe(watched);
    }

    /// What a new program finds: the format, and which world.
    std::string outcome(const DiskImage& disk) const {
        const TemporaryFolder copy;
        restore(disk, copy.path());
        Opened next(copy / "a");
        std::string problems;
        const SaveFile& save = *next.game().changes().save();
        save.check([&](const std::string& problem) { problems += problem; });
        const std::string world = next.describe(watched);
        return concat(save.format(),
                      world == new_world   ? " new"
                      : world == old_world ? " old"
                                           : " a mix",
                      problems);
    }

    TemporaryFolder folder;
    std::optional<Opened> opened;
    std::string old_world;
    std::string new_world;
};

BOOST_AUTO_TEST_CASE(failing_disk_leaves_format_1_whole_or_format_2) {
    const OtherEdition friends;
    FirstReleaseSave game(friends.gift());
    std::set<DiskImage> images;
    // One game tries again and again, and each time the disk lasts a step longer.
    int lasting = 0;
    for (std::string error; error != "ok"; ++lasting) {
        const FaultyDisk disk(game.folder.path(), [&](int step) { return step >= lasting; });
        error = game.opened->attempt("save");
        images.insert(image_of(game.folder.path()));
    }
    BOOST_TEST(lasting > 15);
    std::set<std::string> outcomes;
    for (const DiskImage& image : images) outcomes.insert(game.outcome(image));
    BOOST_TEST(join(outcomes, ", ") == "1 old, 2 new");
    BOOST_TEST(game.outcome(image_of(game.folder.path())) == "2 new");
}

BOOST_AUTO_TEST_CASE(power_loss_leaves_format_1_whole_or_format_2) {
    const OtherEdition friends;
    FirstReleaseSave game(friends.gift());
    Random random(1);
    std::set<DiskImage> images;
    std::optional<FaultyDisk> disk;
    disk.emplace(game.folder.path(), [&](int) {
        images.insert(disk->after_power_loss(0.5, random));
        return false;
    });
    BOOST_TEST(game.opened->attempt("save") == "ok");
    const DiskImage finished = disk->after_power_loss(0.5, random);
    disk.reset();
    std::set<std::string> outcomes;
    for (const DiskImage& image : images) outcomes.insert(game.outcome(image));
    BOOST_TEST(join(outcomes, ", ") == "1 old, 2 new");
    BOOST_TEST(game.outcome(finished) == "2 new");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
