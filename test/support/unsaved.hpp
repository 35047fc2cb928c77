// A game that is about to save, for the tests of crashes and failing disks.
#pragma once

#include <set>

#include "support/faulty_disk.hpp"
#include "support/saves.hpp"

namespace inward::test {

/// Its unsaved work is of every kind: chunk files to change, to add and to delete, and parcels to
/// add, to share and to collect. So much goes that the file shrinks.
struct Unsaved {
    static constexpr std::array watched{"root",    "111",     "111_222",     "333",
                                        "333_444", "555",     "555_666_777", "aaa",
                                        "bbb",     "ccc_222", "ddd_222"};

    explicit Unsaved(const DiskImage& disk, const Resources& resources = {}) {
        restore(disk, folder.path());
        opened.emplace(folder / "a", resources);
        old_world = opened->describe(watched);
        opened->run({"set 111_222_000 test:plain", "set 333 test:blue",
                     "fill 555_666_777 000 fff test:red#5", "set aaa_123 test:green#1",
                     "carry copy 111", "carry put ccc", "carry copy ddd", "goto 111_222_333",
                     "look 12 34"});
        new_world = opened->describe(watched);
    }

    /// The folder after each save of its past. The last is the one to begin from.
    static std::vector<DiskImage> history() {
        const TemporaryFolder folder;
        create_small_save(folder / "a");
        std::vector<DiskImage> images{image_of(folder.path())};
        Opened opened(folder / "a");
        const auto save = [&](std::initializer_list<std::string> lines) {
            opened.run(lines);
            opened.run({"save"});
            images.push_back(image_of(folder.path()));
        };
        save({"fill 111_222 000 333 test:blue", "set 333_444_555 test:red",
              "set bbb_000_000 test:red", "carry copy 111", "carry put ddd", "put 0 core:air"});
        // A large parcel, which only the previous save will hold.
        Random random(3);
        for (int edit = 0; edit < 3000; ++edit)
            opened.run({concat("set eee_", format_path(std::array{Step(edit)}), " test:red#",
                               std::hex, random.below(1 << 30))});
        opened.run({"carry eee"});
        save({"set eee test:blue"});
        save({"set bbb test:green", "put 0 core:air"});
        return images;
    }
    static DiskImage first_disk() { return history().back(); }

    /// What a new program finds in a file: "old", "new", or what is wrong.
    std::string outcome(const DiskImage& disk, const std::string& name) const {
        if (!disk.contains(name)) return "old";
        const TemporaryFolder copy;
        restore(disk, copy.path());
        if (std::string problems = problems_of(copy / name); !problems.empty()) return problems;
        Opened next(copy / name);
        if (const auto said = next.game().problems().take(); !said.empty()) return said.front();
        const std::string world = next.describe(watched);
        return world == new_world ? "new" : world == old_world ? "old" : "a mix: " + world;
    }

    std::string save_to(const std::string& name) {
        return opened->attempt("save " + (folder / name).string());
    }

    /// The folder at each step of a save, as a killed program would leave it.
    std::set<DiskImage> every_instant() {
        std::set<DiskImage> images;
        const FaultyDisk disk(folder.path(), [&](int) {
            images.insert(image_of(folder.path()));
            return false;
        });
        BOOST_TEST(save_to("a") == "ok");
        return images;
    }

    TemporaryFolder folder;
    std::optional<Opened> opened;
    std::string old_world;
    std::string new_world;
};

}  // namespace inward::test
