#include "inward/game/replay/recorder.hpp"
#include "inward/game/replay/replayer.hpp"
#include "support/playing.hpp"
#include "support/saves.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(replay_tests)

struct Recording : Playing {
    void begin() { recorder.emplace(console(), folder / "r", Replace::yes); }
    std::string end() {
        recorder->close();
        recorder.reset();  // It must not outlive its console, which a restart replaces.
        return bytes_of(folder / "r");
    }

    std::optional<Recorder> recorder;
};

/// "same", or how it is not.
std::string replayed(const std::string& text, const ReplayOptions& options = {}) {
    std::istringstream in(text);
    ReplayResult result;
    std::string error = error_of([&] {
        ReplayReader reader(in, "r");
        result = replay(reader, options, no_problem);
    });
    if (error != "no error") return error;
    return result.difference.value_or(result.ended ? "same"
                                                   : concat("no end after tick ", result.ticks));
}

std::string edited(std::string text, const std::string& was, const std::string& now) {
    return text.replace(text.find(was), was.size(), now);
}

BOOST_FIXTURE_TEST_CASE(play_replays_from_one_file_with_its_save_and_packs_gone, Recording) {
    run("set 87a_8cb test:red", "set 111_111 test:green", "save", "load");
    begin();
    write_file(folder / "path", "111_111");
    run("look 10 -40", "mode walk", "hold forward,jump 40", "hold break 1", "dive 1",
        "hold place 20", "set 333 test:red", "set 444 test:red", "undo",
        "hash @" + (folder / "path").string(), "save " + (folder / "other").string(),
        "set 222 test:blue", "load previous", "load", "stats", "settle", "rise 1");
    run(R"(waypoint set ""home"")", R"(waypoint set " a b ")", R"(waypoint set it's "ok")",
        "waypoints");
    attempt("set root core:air");
    console().tick({Action::left, Action::sprint}, {Action::left});
    const std::string text = end();
    setup.save.reset();
    restart();
    for (const char* const name : {"pack", "game.inward", "other", "path"})
        remove_all(folder / name);
    BOOST_TEST(replayed(text) == "same");
    BOOST_TEST(replayed(text, {{}, {}, {}, 8}) == "same");
    BOOST_TEST(!exists(folder / "other"));
    BOOST_TEST(mentions(replayed(text, {WorldSeed{5}, {}, {}, 1}), "keeps its own seed"));
}

BOOST_FIXTURE_TEST_CASE(replay_names_the_first_tick_or_command_that_differs, Recording) {
    begin();
    run("look 5 5", "set 111 inward:lamp", "hash 123");
    for (int tick = 0; tick < 20; ++tick) console().tick({Action::forward}, {});
    const std::string text = end();
    BOOST_TEST(replayed(text) == "same");

    const std::string moved = replayed(edited(text, "tick 12 forward", "tick 12 back"));
    BOOST_TEST(moved.starts_with("tick 12 (r:"), moved);
    BOOST_TEST(mentions(moved, "the player's place"));
    BOOST_TEST(mentions(replayed(edited(text, "111 inward:lamp", "111 inward:maze")),
                        "the command 'set 111 inward:maze': the state differs in the edits;"));
    BOOST_TEST(mentions(replayed(edited(text, "hash 123", "hash 87a")), "its reply differs"));
    BOOST_TEST(mentions(replayed(text, {WorldSeed{5}, {}, {}, 1}),
                        "differs in the blocks around the eye;"));
}

BOOST_FIXTURE_TEST_CASE(replay_follows_a_failed_save_and_one_by_another_program, Recording) {
    begin();
    run("set 111 test:red#1", "save", "set 111 test:red#2");
    BOOST_TEST(mentions(error("save " + (folder / "no/such").string()), "No such file"));
    run("load");
    BOOST_TEST(get("111") == "test:red#1");

    copy_file(folder / "game.inward", folder / "theirs");
    Opened(folder / "theirs").run({"set 111 test:red#3", "save"});
    write_file(folder / "game.inward", bytes_of(folder / "theirs"));
    run("load");
    BOOST_TEST(get("111") == "test:red#3");
    BOOST_TEST(replayed(end()) == "same");
}

BOOST_FIXTURE_TEST_CASE(replay_that_is_cut_damaged_or_reaches_for_files_never_passes, Recording) {
    begin();
    run("get 111", "hold forward 5");
    BOOST_TEST(replayed(bytes_of(folder / "r")) == "no end after tick 5");
    const std::string text = end();
    BOOST_TEST(replayed(text.substr(0, text.find("tick 3") + 16)) == "no end after tick 3");
    BOOST_TEST(mentions(replayed(text.substr(0, 2001)), "r:11: "));
    BOOST_TEST(
        mentions(replayed(edited(text, ": 5351", ": 5352")), "the attached save is damaged"));
    BOOST_TEST(mentions(replayed(edited(text, "tick 4", "tick 5")), "expected tick 4"));
    BOOST_TEST(
        mentions(replayed(edited(text, "replay 2", "replay 3")), "r:1: it has replay format 3"));

    write_file(folder / "path", "111");
    for (const std::string& line : {"save " + (folder / "x").string(), std::string("save as x"),
                                    "get @" + (folder / "path").string()}) {
        BOOST_TEST(mentions(replayed(edited(text, "get 111", line)), "reaches outside the game"));
    }
    BOOST_TEST(!exists(folder / "x"));
}

BOOST_FIXTURE_TEST_CASE(recording_replaces_a_file_only_when_told_to_and_never_a_save, Recording) {
    run("save");
    const std::string save = bytes_of(folder / "game.inward");
    BOOST_TEST(
        mentions(error_of([&] { Recorder(console(), folder / "game.inward", Replace::yes); }),
                 "it holds a save"));
    BOOST_CHECK(bytes_of(folder / "game.inward") == save);
    begin();
    const std::string first = end();
    BOOST_TEST(mentions(error_of([&] { Recorder(console(), folder / "r"); }), "--replace"));
    begin();
    BOOST_CHECK(end() == first);
}

BOOST_FIXTURE_TEST_CASE(replay_follows_a_tool_that_was_refused_and_one_that_discards, Recording) {
    run("set 111 test:red", "set 111_222 test:blue", "set 211 test:red", "set 211_333 test:green",
        "set 511 test:red", "set 511_444 test:green", "save", "load");
    begin();
    BOOST_TEST(mentions(error("box move 111 111 1 0 0"), "would discard"));
    run("carry copy 511", "box move 111 111 1 0 0 --replace");
    BOOST_TEST(replayed(end()) == "same");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
