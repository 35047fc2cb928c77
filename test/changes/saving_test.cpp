#include <future>

#include "inward/core/text.hpp"
#include "support/faulty_disk.hpp"
#include "support/saves.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(saving_tests)

std::size_t all_edits(const Changes& changes) {
    return changes.count_edits(root_chunk_name, changes.find(root_chunk_name), SIZE_MAX);
}

struct Building {
    explicit Building(const char* world = "test:noisy") {
        create_small_save(path, world);
        opened = std::make_unique<Opened>(path);
    }

    Game& game() { return opened->game(); }
    void set(const Path& block, const char* name) {
        const NodeRef chunk = game().world().reach(std::span(block).first(block.size() - 1));
        game().world().replace(*chunk, block.back().xyz(), block.back().xyz(),
                               game().catalog().parse(name));
    }
    void restart() {
        opened.reset();
        opened = std::make_unique<Opened>(path);
    }
    std::uint64_t chunk_files() { return game().changes().save()->state().revision.chunks.count; }

    TemporaryFolder folder;
    std::filesystem::path path = folder / "a";
    std::unique_ptr<Opened> opened;
};

BOOST_AUTO_TEST_CASE(edits_in_the_middle_of_a_save_are_kept_whether_it_fails_or_not) {
    for (const bool fails : {false, true}) {
        Building building;
        building.opened->run({"set 999_999 test:red#1", "save", "load", "set 111_111 test:red#1",
                              "set 222_222 test:red#1"});
        std::promise<void> writing;
        std::promise<void> edited;
        {
            const std::string before = bytes_of(building.path);
            bool waited = false;
            const FaultyDisk disk(building.folder.path(), [&](int) {
                if (waited || bytes_of(building.path) == before) return false;
                waited = true;
                writing.set_value();
                edited.get_future().wait();
                return fails;
            });
            building.game().saving().begin();
            // The writer now stands still with the file locked and half written.
            writing.get_future().wait();
            building.set(parse_path("111_222"), "test:red#2");
            building.set(parse_path("999_000"), "test:red#2");
            BOOST_TEST(building.game().changes().object_count() == 4U);
            edited.set_value();
            BOOST_TEST((error_of([&] { building.game().saving().finish(); }) != "no error") ==
                       fails);
        }
        BOOST_TEST(building.game().changes().object_count() == (fails ? 4U : 2U));
        building.opened->run({"save"});
        building.restart();
        for (const char* const old : {"111_111", "222_222", "999_999"})
            BOOST_TEST(building.opened->get(old) == "test:red#1");
        for (const char* const later : {"111_222", "999_000"})
            BOOST_TEST(building.opened->get(later) == "test:red#2");
    }
}

BOOST_FIXTURE_TEST_CASE(quitting_in_the_middle_of_a_save_finishes_it, Building) {
    const Path deep(3000, Step(7, 7, 7));
    set(deep, "test:plain");
    game().saving().begin();
    restart();
    BOOST_TEST(opened->get(format_path(deep)) == "test:plain");
}

BOOST_AUTO_TEST_CASE(block_over_100000_saved_chunks_is_replaced_saved_and_brought_back) {
    Building building("test:empty");
    constexpr int chunks = 100'000;
    for (int at = 0; at < chunks; ++at) {
        building.set({Step(1), Step(at / 1000), Step(at % 1000), Step(at % 7)}, "test:plain");
    }
    building.opened->run({"save", "load", "set 100 test:red", "save"});
    BOOST_TEST(all_edits(building.game().changes()) == 1U);
    building.opened->run({"undo", "save", "load", "set 200 test:red", "save"});
    building.restart();
    const CheckResult checked = check_save(*building.game().changes().save());
    BOOST_TEST(checked.problems.empty());
    BOOST_TEST(checked.edits == chunks + 1U);
}

BOOST_FIXTURE_TEST_CASE(previous_save_is_a_look_until_it_is_saved_and_then_the_way_back_is_forward,
                        Building) {
    constexpr std::array watched{"root", "111", "111_111", "222_222", "333_333"};
    BOOST_TEST(mentions(opened->attempt("load previous"), "no previous save"));
    opened->run(
        {"set 111_111_111 test:plain", "set 222_222_222 test:plain", "goto 111_111", "save"});
    const std::string older = opened->describe(watched);
    opened->run({"set 111 test:blue", "set 222_222_000 test:plain", "set 333_333_333 test:plain",
                 "goto 333_333", "save"});
    // A second press, even in another game, does not cost the way back.
    opened->run({"save", "load", "save"});
    const std::string newer = opened->describe(watched);

    opened->run({"load previous"});
    BOOST_TEST(opened->describe(watched) == older);
    BOOST_TEST(game().saving().has_unsaved_edits());
    opened->run({"load"});
    BOOST_TEST(opened->describe(watched) == newer);

    opened->run({"load previous", "save"});
    restart();
    BOOST_TEST(opened->describe(watched) == older);
    BOOST_TEST(chunk_files() == 5U);
    opened->run({"load previous", "save"});
    restart();
    BOOST_TEST(opened->describe(watched) == newer);
    BOOST_TEST(chunk_files() == 5U);
    BOOST_TEST(problems_of(path) == "");
}

BOOST_FIXTURE_TEST_CASE(only_a_change_of_blocks_replaces_the_previous_save, Building) {
    opened->run({"set 111_111 test:plain#1", "save", "set 111_111 test:plain#bad", "save"});
    opened->run({"carry copy 111", "save", "waypoint set here", "save"});
    opened->run({"set 222_222 test:red", "set 222_222_222 test:red", "undo", "undo", "save"});
    restart();
    opened->run({"load previous", "save"});
    BOOST_TEST(opened->get("111_111") == "test:plain#1");
    BOOST_TEST(problems_of(path) == "");
}

BOOST_AUTO_TEST_CASE(step_that_is_larger_than_all_of_undo_is_undone_whole) {
    Building building("test:empty");
    World& world = building.game().world();
    building.set({Step(4000)}, "test:plain");
    std::vector<World::Replacements> parts;
    while (parts.size() * chunk_cells * sizeof(Change) < max_undo_bytes * 5 / 4) {
        parts.push_back({world.reach(std::array{Step(static_cast<int>(parts.size()))}), {}});
        for (int index = 0; index < chunk_cells; ++index)
            parts.back().cells.push_back({Step(index), {BlockId::first_from_packs}});
    }
    world.replace(parts);
    building.opened->run({"undo"});
    BOOST_TEST(all_edits(building.game().changes()) == 1U);
    building.opened->run({"undo"});
    BOOST_TEST(all_edits(building.game().changes()) == 0U);
}

BOOST_FIXTURE_TEST_CASE(undo_that_meets_damage_half_way_changes_nothing, Building) {
    World& world = game().world();
    const Cell plain = game().catalog().parse("test:plain");
    const std::vector<World::Replacements> parts{
        {world.reach(parse_path("111")), {{Step(), plain}}},
        {world.reach(parse_path("222")), {{Step(), plain}}}};
    world.replace(parts);
    const ChunkName second = world.identify(*parts[1].chunk).name;
    opened->run({"save"});
    tamper(path, "UPDATE chunks SET sealed = zeroblob(40) WHERE name = " + blob(second));
    // The next save reads the file anew, and much looking about unloads both chunks.
    opened->run({"save"});
    for (int at = 0; at < 600; ++at) opened->get("333_" + format_path(std::array{Step(at)}));
    BOOST_TEST(mentions(opened->attempt("undo"), "is damaged"));
    BOOST_TEST(opened->get("111_000") == "test:plain");
}

BOOST_FIXTURE_TEST_CASE(discarded_branches_never_return_and_all_leave_the_file, Building) {
    // Undo takes the block's stamp back each time, so each round would have the last one's name.
    for (const char* const inside : {"111_111_111", "111_222_222", "111_333_333"}) {
        opened->run(
            {"set 111 test:blue", concat("set ", inside, " test:plain"), "save", "undo", "undo"});
    }
    opened->run({"save", "load", "set 111 test:blue", "set 111_444 test:plain", "save"});
    BOOST_TEST(all_edits(game().changes()) == 2U);
    BOOST_TEST(chunk_files() == 2U);
}

BOOST_FIXTURE_TEST_CASE(previous_save_keeps_only_the_rows_that_were_overwritten, Building) {
    for (int at = 0; at < 500; ++at) set({Step(at), Step(0)}, "test:plain");
    opened->run({"save", "set 000_111 test:plain", "save"});
    BOOST_TEST(game().changes().save()->previous().value().chunks.size() == 1U);
}

BOOST_FIXTURE_TEST_CASE(going_back_to_before_any_edit_leaves_no_chunk_file, Building) {
    opened->run({"set 111_111 test:plain", "save", "load previous"});
    BOOST_TEST(game().saving().has_unsaved_edits());
    opened->run({"save"});
    BOOST_TEST(chunk_files() == 0U);
    BOOST_TEST(!game().saving().has_unsaved_edits());
}

BOOST_AUTO_TEST_CASE(long_play_with_unsaved_edits_reminds_and_never_writes) {
    Building building("test:empty");
    const auto reminders_in = [&](std::int64_t minutes) {
        for (std::int64_t tick = 0; tick < minutes * 60 * ticks_per_second; ++tick)
            building.game().tick({});
        return join(building.game().notices().take(), " ");
    };
    const std::string before = bytes_of(building.path);
    BOOST_TEST(reminders_in(reminder_minutes) == "");
    building.opened->run({"set 111 test:plain"});
    BOOST_TEST(reminders_in(reminder_minutes - 1) == "");
    BOOST_TEST(reminders_in(1) == "You have not saved for 15 minutes.");
    BOOST_CHECK(bytes_of(building.path) == before);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
