#include <cctype>

#include "inward/core/text.hpp"
#include "support/namespaces.hpp"
#include "tools/verify/town.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(record_tests)

struct Written : Town {
    std::string text =
        format_record(record_of({{{}},
                                 {parse_path("888_455")},
                                 {parse_path("123"), {{1, "t:gem"}}},
                                 {parse_path("123_333"), {{0, "t:shed"}, {1, "t:gem"}}}}));

    std::string error_with(std::string_view from, std::string_view to) const {
        std::string changed = text;
        changed.replace(changed.find(from), from.size(), to);
        return error_of([&] { parse_record(changed, "r"); });
    }
};

BOOST_FIXTURE_TEST_CASE(record_reads_back_as_any_editor_saves_it, Written) {
    BOOST_CHECK(format_record(parse_record(text, "r")) == text);
    std::string shouted = "\xef\xbb\xbf" + join(split(text, '\n'), " \r\n");
    for (char& letter : shouted)
        letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
    BOOST_CHECK(format_record(parse_record(shouted, "r")) == text);
    BOOST_TEST(check(parse_record(shouted, "r")).causes.empty());
}

BOOST_FIXTURE_TEST_CASE(record_cut_anywhere_is_refused_with_its_line, Written) {
    for (std::size_t size = 0; size + 1 < text.size(); size += 7) {
        const std::string message = error_of([&] { parse_record(text.substr(0, size), "r"); });
        BOOST_TEST_REQUIRE((message.starts_with("r:") && std::isdigit(message[2]) != 0), message);
    }
}

BOOST_FIXTURE_TEST_CASE(damaged_or_newer_record_says_where_and_why, Written) {
    BOOST_TEST(mentions(error_with("record 2", "record 3"), "r:1: a newer Inward"));
    BOOST_TEST(mentions(error_with("maths 1", "maths 99"), "r:12: a newer Inward"));
    BOOST_TEST(mentions(error_with("chunks 4", "chunks 9999999999"), "r:4: the number of chunks"));
    BOOST_TEST(mentions(error_with("@1", "@3"), "r:9: the placed block's depth"));
    BOOST_TEST(mentions(error_with("@0", "@1"), "r:9: the placed block's depth"));
    BOOST_TEST(mentions(error_with("t:gem@1", "t:pond@2"), "but 't:pond' is placed there"));
    BOOST_TEST(mentions(error_with(" pinned", " pined"), "r:6: expected aimed or pinned"));
    BOOST_TEST(mentions(error_with("888_455", "888_456"), "not the cells of the chunk 888_456"));
    BOOST_TEST(mentions(error_with("\ncells ", "\ncells 99999999"), "over its limit"));
    BOOST_TEST(mentions(error_with("\ntext ", "\ntext 9999"), "cut short"));
    BOOST_TEST(mentions(error_with(":pdn", ":pdo"), "the data is damaged"));
    BOOST_TEST(mentions(error_with("\nend\n", "\n"), "cut short: expected 'end'"));
    BOOST_TEST(mentions(error_with("\nend\n", "\nend\nend\n"), "more after the record's end"));
}

BOOST_FIXTURE_TEST_CASE(any_damaged_letter_is_an_error_or_a_finding_or_harmless, Written) {
    const Catalog town = catalog();
    Random random(1);
    for (int trial = 0; trial < 80; ++trial) {
        std::string damaged = text;
        const std::size_t place =
            trial == 0 ? text.find("# path") + 2 : random.below(static_cast<int>(text.size()));
        damaged[place] = trial == 0 ? 'z' : "07afz \n%"[random.below(8)];
        Record record;
        if (error_of([&] { record = parse_record(damaged, "r"); }) != "no error") continue;
        bool passes = false;
        error_of([&] { passes = check_record(record, town, {}).causes.empty(); });
        // Only comments, the names of files, and a word's spare bits may change unnoticed.
        for (std::size_t at = 0; passes && at < record.samples.size(); ++at) {
            const Sample sound = parse_record(text, "r").samples.at(at);
            BOOST_CHECK(record.samples[at].columns == sound.columns);
            BOOST_CHECK(record.samples[at].snapshot() == sound.snapshot());
        }
    }
}

BOOST_AUTO_TEST_CASE(snapshot_holds_a_chunk_whose_cells_all_differ) {
    ChunkSnapshot snapshot{"0f", {"t:top"}, CellNames(125, "core:void"), {}};
    for (int cell = 0; cell < chunk_cells; ++cell)
        snapshot.blocks.push_back(concat("t:clay#", cell));
    BOOST_CHECK(unpack_snapshot(pack_snapshot(snapshot, {}), {}) == snapshot);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
