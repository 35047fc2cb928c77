// Sharing and collecting parcels.
#include <set>

#include "inward/tools/saves/salvage.hpp"
#include "support/playing.hpp"
#include "support/saves.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(parcels_tests)

struct Copying : Playing {
    Copying() : Playing("test:noisy") {
        for (int chunk = 0; chunk < parts; ++chunk)
            run(concat("set 444_", format_path(std::array{Step(chunk)}), "_000 test:plain"));
        run("put 0 core:air", "save");
    }

    std::size_t parcels() const { return game().changes().save()->parcels().size(); }
    std::uintmax_t bytes() const { return file_size(setup.save->path); }

    static constexpr int parts = 100;
};

BOOST_FIXTURE_TEST_CASE(equal_parcels_are_stored_once_also_across_restarts, Copying) {
    for (int round = 0; round < 12; ++round) {
        run("carry copy 444", concat("carry put 555_00", std::hex, round), "put 0 core:air",
            "save");
        if (round % 3 == 0) restart();
    }
    BOOST_TEST(parcels() == parts + 1U);
    // One more edit makes one more part, and a whole to hold it.
    run("set 444_000_111 test:plain", "carry copy 444", "save");
    BOOST_TEST(parcels() == parts + 3U);
    BOOST_TEST(run("carry copy 444").at("item") == run("carry copy 444").at("item"));
}

BOOST_FIXTURE_TEST_CASE(copies_that_were_thrown_away_leave_nothing_in_the_save, Copying) {
    const std::uintmax_t before = bytes();
    for (int round = 0; round < 30; ++round) run("carry copy 444", "save", "put 0 core:air");
    run("save");
    BOOST_TEST(parcels() == 0U);
    BOOST_TEST(bytes() < before * 5 / 4);
}

BOOST_FIXTURE_TEST_CASE(collected_parcel_comes_back_by_undo_and_by_the_previous_save, Copying) {
    const std::string inside = hash("444_010");
    run("carry copy 444", "carry put 555", "put 0 core:air", "save", "set 555 test:blue", "save");
    BOOST_TEST(parcels() == parts + 1U);
    run("set 666 test:blue", "save");
    BOOST_TEST(parcels() == 0U);

    run("undo", "undo", "save", "set 555 test:blue", "save");
    restart();
    run("save", "load previous", "save");
    restart();
    BOOST_TEST(hash("555_010") == inside);
    BOOST_TEST(problems_of(setup.save->path) == "");
}

BOOST_FIXTURE_TEST_CASE(parcel_in_the_previous_saves_inventory_is_kept, Copying) {
    run("carry copy 444", "save", "put 0 core:air", "set 666 test:blue", "save", "save");
    restart();
    run("load previous", "carry put 555");
    BOOST_TEST(hash("555_010") == hash("444_010"));
}

BOOST_FIXTURE_TEST_CASE(parcel_that_is_shared_while_a_save_collects_it_is_not_lost, Copying) {
    run("carry copy 444", "save", "load", "put 0 core:air");
    game().saving().begin();
    console().start("carry copy 444");
    console().start("carry put 555");
    game().saving().finish();
    BOOST_TEST(parcels() == 0U);
    run("save");
    restart();
    BOOST_TEST(hash("555_010") == hash("444_010"));
}

BOOST_FIXTURE_TEST_CASE(check_and_salvage_count_alike_and_check_doubts_the_list, Copying) {
    run("carry copy 444", "carry put 555", "set 555_000_111 test:plain", "put 0 core:air",
        "carry copy 555", "save", "put 0 core:air", "carry copy 666", "set 444 test:blue", "save");
    const std::filesystem::path save = setup.save->path;
    const CheckResult checked = check_save(SaveFile(save));
    const SalvageResult salvaged = salvage_save(save, folder / "out", {});
    BOOST_TEST((checked.problems.empty() && salvaged.losses.empty()));
    BOOST_TEST(checked.edits == salvaged.edits);
    BOOST_TEST(checked.chunk_files == salvaged.chunk_files);

    const std::string list = blob(hash_text("parcels"));
    tamper(save,
           concat("ATTACH '", (folder / "out").string(), "' AS o; UPDATE state SET sealed = ",
                  "(SELECT sealed FROM o.state WHERE name = ", list, ") WHERE name = ", list));
    BOOST_TEST(mentions(problems_of(save), "list of parcels"));
}

BOOST_AUTO_TEST_CASE(random_carrying_and_saving_keeps_just_the_parcels_that_are_held) {
    Playing playing("test:noisy");
    Random random(8);
    const auto any_path = [&] {
        Path path(random.between(1, 3));
        for (Step& step : path) step = random.below(2) == 0 ? Step(0, 15, 3) : Step(9, 9, 9);
        return format_path(path);
    };
    playing.run("save");
    for (int round = 1; round <= 400; ++round) {
        const std::string path = any_path();
        const std::array<std::string, 10> lines{concat("set ", path, " test:green#", round % 3),
                                                "carry copy " + path,
                                                "carry " + path,
                                                "carry put " + path,
                                                concat("put ", round % 3, " core:air"),
                                                "undo",
                                                "redo",
                                                "save",
                                                round % 4 == 0 ? "load" : "save",
                                                round % 4 == 0 ? "load previous" : "undo"};
        const std::string& line = lines[random.below(lines.size())];
        const std::string error = playing.error(line);
        BOOST_TEST_REQUIRE(error.find("parcel") == std::string::npos, line << ": " << error);
        if (line != "save") continue;

        const SaveFile& save = *playing.game().changes().save();
        BOOST_TEST_REQUIRE(join(check_save(save).problems, "\n") == "", "round " << round);
        const SaveOverlay previous = save.previous().value_or(SaveOverlay());
        std::vector<Parcel> waiting = parcels_in_hand(save.state());
        std::ranges::copy(parcels_in_hand(previous.state), std::back_inserter(waiting));
        const auto follow = [&](const ChunkFile& file) {
            for (const SavedParcel& held : file.parcels) waiting.push_back(held.parcel);
        };
        for (const auto& [name, file] : previous.chunks) follow(file);
        std::set<Parcel> stored;
        save.for_each_chunk([&](const ChunkName& name, std::string_view sealed) {
            const ChunkFile file = unseal_chunk_file(sealed, name);
            file.label ? void(stored.insert(file.link.stamp)) : follow(file);
        });
        std::set<Parcel> held;
        while (!waiting.empty()) {
            const Parcel parcel = waiting.back();
            waiting.pop_back();
            if (held.insert(parcel).second) follow(save.chunk(parcel_link(parcel).name()));
        }
        BOOST_TEST_REQUIRE(stored == held, "round " << round);
    }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
