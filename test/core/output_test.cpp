#include "inward/core/output.hpp"

#include "support/saves.hpp"
#include "support/system.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(output_tests)

struct Outputs {
    /// The error, after which the file must be as it was.
    std::string write_over(const std::string& old, const std::string& bytes, Replace replace,
                           const char* name = "file") const {
        write_file(folder / name, old);
        std::string error = error_of([&] { write_output(folder / name, bytes, replace); });
        BOOST_CHECK(bytes_of(folder / name) == (error == "no error" ? bytes : old));
        return error;
    }

    TemporaryFolder folder;
    std::string picture = "\x89PNG\r\n\x1a\nnew";
};

BOOST_FIXTURE_TEST_CASE(no_output_replaces_a_save_even_when_told_to, Outputs) {
    create_small_save(folder / "world");
    const std::string save = bytes_of(folder / "world");
    link_to(folder / "world", folder / "link");
    for (const std::string& bytes : {picture, std::string("text")}) {
        BOOST_TEST(mentions(write_over(save, bytes, Replace::yes), "file: it holds a save"));
        BOOST_TEST(mentions(write_over("damaged", bytes, Replace::yes, "a.INWARD"), "a save"));
        BOOST_CHECK_THROW(write_output(folder / "link", bytes, Replace::yes), Error);
    }
    BOOST_CHECK(bytes_of(folder / "world") == save);
}

BOOST_FIXTURE_TEST_CASE(output_replaces_only_a_picture_with_a_picture_unless_told_to, Outputs) {
    BOOST_TEST(write_over(picture + "er", picture, Replace::no) == "no error");
    BOOST_TEST(mentions(write_over("notes", picture, Replace::no), "is not a picture"));
    BOOST_TEST(mentions(write_over(picture, "text", Replace::no), "add --replace"));
    BOOST_TEST(mentions(write_over("note", "text", Replace::no), "add --replace"));
    BOOST_TEST(write_over("note", "text", Replace::yes) == "no error");
    BOOST_TEST(write_over("text", "text", Replace::no) == "no error");
    BOOST_TEST(write_over("", "text", Replace::no) == "no error");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
