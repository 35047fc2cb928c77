#include "inward/core/text.hpp"

#include <set>

#include "inward/core/random.hpp"
#include "support/packs.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(text_tests)

BOOST_AUTO_TEST_CASE(marks_and_line_ends_are_cleaned) {
    using namespace std::string_literals;
    BOOST_TEST(clean_text("\xef\xbb\xbf"
                          "a\r\nb\rc\n\r\n") == "a\nb\nc\n\n");
    BOOST_TEST(clean_text("\xff\xfe"
                          "a\0\r\0\n\0\x16\x04\x3d\xd8\x00\xde"s) == "a\nЖ😀");
    BOOST_TEST(clean_text("\xfe\xff\0a\x20\xac"s) == "a€");
}

// The JSON library has such a function, which its values bring along from version 3.11.3.
namespace library {
struct Value {
    friend std::ostream& operator<<(std::ostream& out, Value /*value*/) { return out << "ours"; }
};
template <class... Parts>
std::string concat(Parts&&... /*parts*/) {
    return "theirs";
}
}  // namespace library

BOOST_AUTO_TEST_CASE(concat_is_not_displaced_by_a_librarys_function_of_that_name) {
    BOOST_TEST(concat(library::Value{}, ' ', 1) == "ours 1");
}

BOOST_AUTO_TEST_CASE(quotes_keep_blanks_inside_a_word) {
    BOOST_TEST(join(split_words(" save\t\"my world\".inward  \"\" it's "), "|") ==
               "save|my world.inward||it's");
    BOOST_TEST(mentions(error_of([] { split_words("save \"a"); }), "never closed"));
}

BOOST_AUTO_TEST_CASE(numbers_are_read_whole_or_not_at_all) {
    BOOST_TEST(parse_integer("+12").value_or(0) == 12);
    BOOST_TEST(parse_finite("-1.5e1").value_or(0) == -15);
    for (const char* const text : {"", "1x", "nan", "inf", "1e999", "+-1", "1,5"})
        BOOST_TEST(!parse_finite(text));
    BOOST_TEST(!parse_integer("9223372036854775808"));
}

BOOST_AUTO_TEST_CASE(large_seeds_stay_distinct) {
    std::set<WorldSeed> seeds;
    for (const char* const text :
         {"0", "-1", "2147483648", "4294967296", "4294967297", "9223372036854775807",
          "123456789012345678901234567890", "123456789012345678901234567891", "tree"}) {
        BOOST_TEST(seeds.insert(parse_seed(text)).second, text);
    }
    BOOST_CHECK(parse_seed("-1") == WorldSeed{-1});
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
