#include "support/playing.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(console_tests)

BOOST_AUTO_TEST_CASE(replies_agree_with_each_other) {
    const Playing playing("test:noisy");
    playing.run("fill 123 f00 e10 test:plain#A");
    const Reply list = playing.run("list 123").at("blocks");
    BOOST_TEST(list.size() == 4096U);
    BOOST_TEST(list.at(14 + 256 * 1) == "test:plain#a");
    BOOST_TEST(list.at(7 + 16 * 3 + 256 * 10) == playing.get("123_7A3"));

    const Reply explained = playing.run("explain 123_0f8");
    BOOST_TEST(explained.at("lineage") ==
               Reply({"test:red", playing.get("123"), playing.get("123_0f8")}));
    BOOST_TEST(explained.at("neighbours").at(1 + 5 * 4 + 25 * 3) == playing.get("033_f0a"));
    BOOST_TEST(playing.run("explain root").at("neighbours").at(0) == "core:void");
    const std::vector<std::string> names = playing.run("blocks").at("blocks");
    for (const std::string& name : names) playing.run("set 000 " + name);
    BOOST_TEST(playing.get("000") == "test:red");
}

BOOST_AUTO_TEST_CASE(failed_command_says_why_and_changes_nothing) {
    const Playing playing;
    const auto state = [&] { return to_line(playing.run("where")) + playing.hash("root"); };
    const std::string before = state();
    for (const auto& [line, cause] : std::vector<std::pair<std::string, std::string>>{
             {"jump", "unknown command 'jump'"},
             {"set 123", "usage: set PATH BLOCK"},
             {"zoom", "usage: zoom speed LEVELS"},
             {"where now", "usage: where"},
             {"set 12g inward:stone", "step 1 is '12g'"},
             {"set 123 inward:cheese", "unknown block 'inward:cheese'"},
             {"set root inward:stone", "root cannot be replaced"},
             {"fill root 000 ffff core:air", "bad step 'ffff'"},
             {"goto @/no/such/file", "/no/such/file"},
             {"look 10 91", "pitch"},
             {"look nan 0", "not 'nan'"},
             {"hold forward,fly 5", "unknown action 'fly'"},
             {"hold forward -1", "not '-1'"},
             {"mode swim", "walk or fly"},
             {"select 2 inward:cheese", "unknown item"},
             {"undo", "nothing to undo"},
             {"redo", "nothing to redo"},
             {"load", "nothing to load"},
             {"get " + std::string(max_line_bytes, '0'), "limit of 1 MB"}}) {
        BOOST_TEST(mentions(playing.error(line), cause));
    }
    BOOST_TEST(state() == before);
    BOOST_TEST(playing.stat("change_objects") == 0);
    BOOST_TEST(mentions(to_line(playing.attempt("get \xff\"\\\"")), "\"ok\":false"));
}

BOOST_AUTO_TEST_CASE(save_keeps_the_player) {
    Playing playing;
    playing.run("dive 1", "hold shrink,left 20", "look 33 -12", "mode walk",
                "select 4 inward:clay#102030", "save");
    const std::string before = to_line(playing.run("where"));
    playing.restart();
    BOOST_TEST(to_line(playing.run("where")) == before);
    BOOST_TEST(playing.game().catalog().name(playing.game().character().inventory.held().item) ==
               "inward:clay#102030");
}

BOOST_AUTO_TEST_CASE(error_block_cannot_be_edited_inside) {
    Playing playing;
    write_file(playing.folder / "pack/hollow.lua", "return function(chunk)\nchunk:explode() end");
    playing.restart();
    playing.run("set 000 test:hollow");
    BOOST_TEST(playing.get("000_123") == "core:error");
    BOOST_TEST(mentions(playing.error("set 000_123 core:air"), "a script failed there"));
    BOOST_TEST(mentions(playing.game().problems().take().at(0), "pack/hollow.lua:2: "));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
