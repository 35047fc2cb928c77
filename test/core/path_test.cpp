#include "inward/core/path.hpp"

#include "support/packs.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(path_tests)

BOOST_AUTO_TEST_CASE(steps_are_written_xyz_and_indexed_xzy) {
    const Path path = parse_path("7a3_221");
    BOOST_TEST(path.size() == 2U);
    BOOST_TEST(path[0].index() == 7 + 16 * 3 + 256 * 10);
    BOOST_TEST(format_path(parse_path("7A3_fFf")) == "7a3_fff");
    BOOST_TEST(parse_path("ROOT").empty());
    BOOST_TEST(format_path({}) == "root");
}

BOOST_AUTO_TEST_CASE(bad_path_names_its_step) {
    for (const char* const text :
         {"", "7a", "7a3_", "_7a3", "7g3", "7a3__221", "+7a", "-7a", "7a3 ", "root_000", "0x1"}) {
        BOOST_TEST(mentions(error_of([&] { parse_path(text); }), "bad path"));
    }
    BOOST_TEST(mentions(error_of([] { parse_path("000_111_2x2"); }), "step 3 is '2x2'"));
}

BOOST_AUTO_TEST_CASE(paths_stop_at_the_depth_limit) {
    const std::string deepest = format_path(Path(max_depth, Step(1, 2, 3)));
    BOOST_TEST(parse_path(deepest).size() == 100'000U);
    const std::string error = error_of([&] { parse_path(deepest + "_000"); });
    BOOST_TEST(mentions(error, "limit of 100000"));
    BOOST_TEST(error.size() < 200U);
}

BOOST_AUTO_TEST_CASE(path_comes_from_a_file_as_notepad_saves_it) {
    const TemporaryFolder folder;
    write_file(folder / "p",
               "\xef\xbb\xbf"
               "7A3_221\r\n");
    BOOST_TEST(format_path(parse_path_argument(concat("@", (folder / "p").string()))) == "7a3_221");
    BOOST_TEST(
        mentions(error_of([&] { parse_path_argument(concat("@", (folder / "gone").string())); }),
                 "gone: No such file"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
