#include <numeric>

#include "inward/game/worlds/world_list.hpp"
#include "inward/tools/saves/salvage.hpp"
#include "support/unsaved.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(rollback_journal_tests)

bool has_hot_journal(const DiskImage& image) {
    return image.contains("a-journal") && image.at("a-journal").starts_with('\xd9');
}

/// What a game makes of a folder: its messages, and the folder afterwards.
std::pair<std::string, DiskImage> after_opening(const DiskImage& image) {
    const TemporaryFolder folder;
    restore(image, folder.path());
    const std::string said = join(Opened(folder / "a").game().problems().take(), "\n");
    return {said, image_of(folder.path())};
}

/// Of a save that must be sound.
std::uint64_t revision_in(const DiskImage& image) {
    const TemporaryFolder folder;
    restore(image, folder.path());
    BOOST_TEST(problems_of(folder / "a") == "");
    return SaveFile(folder / "a").state().revision.id;
}

BOOST_AUTO_TEST_CASE(journal_is_played_to_the_bytes_that_sqlite_itself_gives) {
    int played = 0;
    for (const DiskImage& image : Unsaved(Unsaved::first_disk()).every_instant()) {
        if (!has_hot_journal(image)) continue;
        const TemporaryFolder folder;
        restore(image, folder.path());
        tamper(folder / "a", "PRAGMA schema_version");
        const auto [said, after] = after_opening(image);
        BOOST_TEST(said == "");
        BOOST_CHECK(after == image_of(folder.path()));
        played += after.at("a") != image.at("a") ? 1 : 0;
    }
    BOOST_TEST(played > 20);
}

BOOST_AUTO_TEST_CASE(backup_that_is_copied_in_after_a_crash_opens_whole) {
    std::vector<DiskImage> backups = Unsaved::history();
    const DiskImage start = backups.back();
    // Also one that went another way from the same save, and one of another world.
    Unsaved fork(start);
    fork.opened->run({"set 111_222_000 test:green", "save"});
    backups.push_back(image_of(fork.folder.path()));
    const TemporaryFolder other;
    create_small_save(other / "a", "test:empty");
    backups.push_back(image_of(other.path()));

    std::set<std::string> journals;
    for (const DiskImage& image : Unsaved(start).every_instant()) {
        if (has_hot_journal(image)) journals.insert(image.at("a-journal"));
    }
    int set_aside = 0;
    for (const std::string& journal : journals) {
        for (const DiskImage& backup : backups) {
            const auto [said, after] =
                after_opening({{"a", backup.at("a")}, {"a-journal", journal}});
            BOOST_TEST(!after.contains("a-journal"));
            // A journal may pass for the backup's own only if it leaves that as it was.
            BOOST_TEST(revision_in(after) == revision_in(backup));
            if (said.empty()) continue;
            BOOST_CHECK(after.at("a") == backup.at("a"));
            BOOST_TEST(mentions(said, "a-journal does not belong to"));
            BOOST_CHECK(after.at("a-journal.set-aside") == journal);
            ++set_aside;
        }
    }
    BOOST_TEST(set_aside > 10);
}

BOOST_AUTO_TEST_CASE(journal_of_a_save_too_large_for_sqlites_cache_is_told_from_a_backups) {
    const TemporaryFolder folder;
    create_small_save(folder / "a", "test:empty");
    Opened opened(folder / "a");
    World& world = opened.game().world();
    Random random(1);
    std::vector<DiskImage> saves;
    DiskImage crashed;
    for (int round = 0; round < 3; ++round) {
        for (int chunk = 0; chunk < 150; ++chunk) {
            World::Replacements all{world.reach(std::array{Step(chunk)}), {}};
            for (int index = 0; index < chunk_cells; ++index) {
                const auto variant = static_cast<std::uint32_t>(random.below(1 << 30));
                all.cells.push_back({Step(index), {BlockId::first_from_packs, variant}});
            }
            world.replace({&all, 1});
        }
        const FaultyDisk disk(folder.path(), [&](int step) {
            // Well before the state is written.
            if (round == 2 && crashed.empty() && step % 500 == 0 &&
                bytes_of(folder / "a") != saves.back().at("a"))
                crashed = image_of(folder.path());
            return false;
        });
        opened.run({"save"});
        saves.push_back(image_of(folder.path()));
    }
    BOOST_TEST_REQUIRE(has_hot_journal(crashed));
    BOOST_CHECK(after_opening(crashed).second == saves[1]);
    for (const int backup : {0, 2}) {
        crashed["a"] = saves[backup].at("a");
        BOOST_CHECK(after_opening(crashed).second.at("a") == saves[backup].at("a"));
    }
}

BOOST_AUTO_TEST_CASE(crashed_save_with_older_damage_still_gets_its_journal) {
    const TemporaryFolder folder;
    restore(Unsaved::first_disk(), folder.path());
    tamper(folder / "a",
           "UPDATE world SET sealed = zeroblob(9) WHERE name = " + blob(hash_text("spare facts")));
    Unsaved game(image_of(folder.path()));
    const std::string before = bytes_of(folder / "a");
    int undone = 0;
    for (const DiskImage& image : game.every_instant()) {
        if (!has_hot_journal(image) || image.at("a") == before) continue;
        const auto [said, after] = after_opening(image);
        BOOST_TEST(said == "");
        undone += after.at("a") == before ? 1 : 0;
    }
    BOOST_TEST(undone > 10);
}

BOOST_AUTO_TEST_CASE(second_crash_in_a_row_still_gets_its_journal) {
    const TemporaryFolder folder;
    restore(Unsaved::first_disk(), folder.path());
    // The first came between a save and its confirmation.
    tamper(folder / "a", "UPDATE confirmed SET revision = zeroblob(8)");
    int journals = 0;
    for (const DiskImage& image : Unsaved(image_of(folder.path())).every_instant()) {
        if (!has_hot_journal(image)) continue;
        BOOST_TEST(after_opening(image).first == "");
        ++journals;
    }
    BOOST_TEST(journals > 20);
}

/// The end that SQLite gives the journal of a transaction over several databases.
std::string naming(std::string journal, const std::string& file) {
    const auto add = [&](std::size_t number) {
        for (const int shift : {24, 16, 8, 0}) journal += static_cast<char>(number >> shift);
    };
    const std::string magic = journal.substr(0, 8);
    journal.resize((journal.size() + 511) / 512 * 512);
    add(0x40000000 / 1024 + 1);
    journal += file;
    add(file.size());
    add(std::accumulate(file.begin(), file.end(), 0));
    return journal + magic;
}

BOOST_AUTO_TEST_CASE(no_file_beside_a_save_leads_to_another_file) {
    const DiskImage start = Unsaved::first_disk();
    std::string journal;
    for (const DiskImage& image : Unsaved(start).every_instant()) {
        if (has_hot_journal(image)) journal = image.at("a-journal");
    }
    using Way = std::function<void(const std::filesystem::path&)>;
    const std::vector<Way> ways{
        [](const auto& save) { worlds_in(std::array{save.parent_path()}); },
        [](const auto& save) { BOOST_TEST(problems_of(save) == ""); },
        [](const auto& save) { salvage_save(save, save.parent_path() / "out", {}); },
        [](const auto& save) {
            const SaveFile opened(save);
            write_save(save, opened, {opened.state(), {}});
        },
        [](const auto& save) {
            Opened opened(save);
            opened.attempt("rescue discard");
            opened.run({"set 111 test:red", "save", "load"});
        }};
    for (const Way& way : ways) {
        for (const bool by_link : {false, true}) {
            const TemporaryFolder folder;
            const std::string save = (folder / "a.inward").string();
            const std::filesystem::path diary = folder / "diary";
            write_file(save, start.at("a"));
            write_file(diary, "costly diary");
            for (const char* const ending : {"-wal", "-shm", ".rescue"})
                link_to(diary, save + ending);
            if (by_link) {
                create_hard_link(diary, save + "-journal");
            } else {
                write_file(save + "-journal", naming(journal, diary.string()));
            }
            way(save);
            BOOST_TEST(bytes_of(diary) == "costly diary");
        }
    }
}

BOOST_AUTO_TEST_CASE(save_stays_locked_while_it_is_written_whatever_else_opens_and_closes_it) {
    Unsaved game(Unsaved::first_disk());
    int writing = 0;
    int unlocked = 0;
    const FaultyDisk disk(game.folder.path(), [&](int) {
        if (!has_hot_journal(image_of(game.folder.path()))) return false;
        ++writing;
        unlocked += is_locked(game.folder / "a") ? 0 : 1;
        return false;
    });
    BOOST_TEST(game.save_to("a") == "ok");
    BOOST_TEST(writing > 10);
    BOOST_TEST(unlocked == 0);
    BOOST_TEST(!is_locked(game.folder / "a"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
