#include "inward/changes/storage/save_file.hpp"

#include "inward/changes/storage/save_names.hpp"
#include "support/faulty_disk.hpp"
#include "support/saves.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(save_file_tests)

namespace fs = std::filesystem;

struct Saved {
    Saved() {
        create_small_save(path);
        Opened(path).run({"set 111_111 test:plain", "set 222_222 test:plain", "save"});
    }

    std::string save_elsewhere(Opened& opened) const {
        return opened.attempt("save " + other.string());
    }

    TemporaryFolder folder;
    fs::path path = folder / "Мой мир 🌍%41#'.inward";
    fs::path other = folder / "other";
};

BOOST_FIXTURE_TEST_CASE(save_is_one_file_and_only_saving_changes_it, Saved) {
    const DiskImage before = image_of(folder.path());
    const auto time = last_write_time(path);
    BOOST_TEST(before.size() == 1U);
    Opened(path).run(
        {"set 111 core:air", "goto 123_456", "load previous", "load", "set 333 test:red"});
    BOOST_TEST(problems_of(path) == "");
    BOOST_CHECK(image_of(folder.path()) == before);
    BOOST_CHECK(last_write_time(path) == time);
}

BOOST_FIXTURE_TEST_CASE(second_program_keeps_its_own_view_and_cannot_overwrite, Saved) {
    std::optional<Opened> first(path);
    Opened second(path);
    second.run({"set 333 test:blue#2"});
    BOOST_TEST(mentions(second.attempt("save"), "another program has it open"));
    first->run({"set 111_111 test:red#1", "save", "set 222 core:air", "save", "load",
                "set 444 test:red#1", "save"});
    first.reset();

    BOOST_TEST(mentions(second.attempt("save"), "another program has saved there"));
    BOOST_TEST(save_elsewhere(second) == "ok");
    Opened copy(other);
    BOOST_TEST(copy.get("111_111") + copy.get("222_222") + copy.get("333") ==
               "test:plaintest:plaintest:blue#2");
    BOOST_TEST(Opened(path).get("111_111") == "test:red#1");
    BOOST_TEST(Opened(path).get("333") != "test:blue#2");
}

BOOST_FIXTURE_TEST_CASE(second_program_may_save_once_the_first_has_gone, Saved) {
    std::optional<Opened> first(path);
    Opened second(path);
    first.reset();
    second.run({"set 333 test:blue#2", "save"});
    BOOST_TEST(Opened(path).get("333") == "test:blue#2");
    BOOST_TEST(mentions(Opened(path).attempt("save"), "another program has it open"));
}

BOOST_FIXTURE_TEST_CASE(new_save_never_replaces_a_file, Saved) {
    write_file(other, "notes");
    Opened opened(path);
    BOOST_TEST(mentions(save_elsewhere(opened), "it exists"));
    BOOST_TEST(bytes_of(other) == "notes");
}

BOOST_FIXTURE_TEST_CASE(read_only_save_can_be_explored_and_saved_elsewhere, Saved) {
    permissions(path, fs::perms::owner_read);
    const std::string before = bytes_of(path);
    Opened opened(path);
    opened.run({"set 333 test:blue#2"});
    BOOST_TEST(mentions(opened.attempt("save"), "it is read-only"));
    BOOST_TEST(save_elsewhere(opened) == "ok");
    BOOST_CHECK(bytes_of(path) == before);
    BOOST_TEST(Opened(other).get("111_111") == "test:plain");
}

BOOST_FIXTURE_TEST_CASE(save_that_is_deleted_during_play_is_written_again_whole, Saved) {
    Opened opened(path);
    remove(path);
    opened.run({"set 333 test:blue#2", "save"});
    BOOST_TEST(Opened(path).get("222_222") == "test:plain");
    BOOST_TEST(problems_of(path) == "");
}

BOOST_FIXTURE_TEST_CASE(save_that_is_overwritten_during_play_is_never_mixed_in, Saved) {
    create_small_save(other);
    Opened(other).run({"set 111_111 test:red#9", "set 222_222 test:red#9", "save"});
    for (const bool in_place : {false, true}) {
        const fs::path copy = folder / concat("copy", in_place);
        copy_file(path, copy);
        const SaveFile save(copy);
        (in_place ? write_new_file : write_file)(copy, bytes_of(other));
        const std::string reading =
            error_of([&] { BOOST_TEST(save.chunk(root_chunk_name).marks.size() == 2U); });
        BOOST_TEST(mentions(reading, in_place ? "another program has overwritten it" : "no error"));
        BOOST_TEST(mentions(error_of([&] { write_save(copy, save, {}); }),
                            "another program has saved there"));
        BOOST_CHECK(bytes_of(copy) == bytes_of(other));
    }
}

BOOST_FIXTURE_TEST_CASE(game_whose_save_is_overwritten_in_place_can_still_save_elsewhere, Saved) {
    const std::string backup = bytes_of(path);
    Opened opened(path);
    opened.run({"set 444_444 test:plain", "save", "set 333 test:blue#2"});
    write_new_file(path, backup);
    BOOST_TEST(mentions(opened.attempt("save"), "another program has saved there"));
    BOOST_TEST(save_elsewhere(opened) == "ok");
    BOOST_CHECK(bytes_of(path) == backup);
    Opened copy(other);
    BOOST_TEST(copy.get("444_444") + copy.get("333") == "test:plaintest:blue#2");
}

BOOST_FIXTURE_TEST_CASE(save_with_a_section_from_a_later_release_is_refused_by_name, Saved) {
    SaveUpdate update{SaveFile(path).state(), {}};
    update.state.sections.push_back({"weather", "rain"});
    write_save(other, SaveFile(path), update);
    BOOST_TEST(
        mentions(error_of([&] { Opened{other}; }), "the section 'weather', which only a newer"));
}

BOOST_FIXTURE_TEST_CASE(newer_and_foreign_files_are_refused_by_name_and_left_alone, Saved) {
    const auto refusal = [&](const std::string& sql) {
        write_file(other, bytes_of(path));
        tamper(other, sql);
        const DiskImage before = image_of(folder.path());
        std::string error = error_of([&] { Opened{other}; });
        BOOST_TEST(mentions(error, other.string()));
        BOOST_CHECK(image_of(folder.path()) == before);
        return error;
    };
    BOOST_TEST(mentions(refusal("PRAGMA user_version = 99; PRAGMA journal_mode = WAL"),
                        "has save format 99, from a newer"));
    BOOST_TEST(mentions(refusal("PRAGMA application_id = 5"), "not an Inward save"));
    BOOST_TEST(mentions(refusal("PRAGMA journal_mode = WAL"), "header is damaged"));
    BOOST_TEST(
        mentions(refusal("CREATE TRIGGER t AFTER INSERT ON chunks BEGIN DELETE FROM world; END"),
                 "not those of a save"));
    BOOST_TEST(mentions(refusal("DELETE FROM chunks WHERE name = " + blob(root_chunk_name)),
                        "chunk file 00000000000000000000000000000000 is missing"));
    BOOST_TEST(mentions(
        refusal("DELETE FROM world WHERE name = " + blob(hash_text("return function() end"))),
        ":test/hollow.lua: this pack file is damaged"));
}

BOOST_FIXTURE_TEST_CASE(emptied_save_is_no_new_game_but_can_be_saved_over, Saved) {
    write_file(other, "");
    BOOST_TEST(mentions(error_of([&] { Opened{other}; }), "other: it is empty"));
    Opened opened(path);
    BOOST_TEST(save_elsewhere(opened) == "ok");
}

BOOST_FIXTURE_TEST_CASE(save_that_needs_a_newer_algorithm_is_refused_by_name, Saved) {
    const Catalog catalog = test_catalog();
    WorldFacts facts = new_world_facts(catalog, "test:noisy", {});
    facts.algorithms.at(0) = {"noise", 77};
    create_save(other, facts, catalog, {});
    BOOST_TEST(
        mentions(error_of([&] { Opened{other}; }), "needs version 77 of the algorithm 'noise'"));
}

BOOST_AUTO_TEST_CASE(any_title_is_one_file_inside_the_folder) {
    std::string long_title;
    for (int letter = 0; letter < 300; ++letter) long_title += "ж";
    const TemporaryFolder folder;
    const std::vector<std::string> titles{"Мой мир",
                                          "a/b",
                                          "a%2fb",
                                          "../x",
                                          "..",
                                          "/etc/x",
                                          "it's \"ok\"",
                                          "-rf",
                                          "a\\b\n",
                                          std::string("a\0b", 3),
                                          long_title,
                                          long_title + "!",
                                          std::string(300, '/')};
    for (const std::string& title : titles) {
        const fs::path file = path_for_title(folder.path(), title);
        BOOST_TEST(file.parent_path() == folder.path());
        BOOST_TEST(file.filename().string().size() < 143 - 8U);
        BOOST_CHECK_NO_THROW(Reply(file.string()).dump());  // It is still UTF-8.
        write_new_file(file, "x");
    }
    BOOST_TEST(image_of(folder.path()).size() == titles.size());
    BOOST_TEST(path_for_title("saves", "Мой мир") == "saves/Мой мир.inward");
    BOOST_TEST(mentions(error_of([] { path_for_title("saves", " "); }), "blank"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
