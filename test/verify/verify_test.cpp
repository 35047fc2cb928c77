#include "inward/verify/verify.hpp"

#include <set>

#include "support/packs.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(verify_tests)

std::string describe(const std::vector<Difference>& differences) {
    std::string text;
    for (const Difference& difference : differences)
        text += format_path(difference.path) + ' ' + difference.how + '\n';
    return text;
}

Catalog with_script(const std::string& file, const std::string& script) {
    Pack::Files files = Resources().packs().at(0).files();
    files.at(file) = script;
    return Catalog({Pack(files, "changed")});
}

struct Recorded {
    Catalog catalog = built_in_catalog();
    Record record = make_record(catalog, catalog.world("inward:cosmos"), WorldSeed{-1}, 110, 2);
};

BOOST_FIXTURE_TEST_CASE(record_covers_every_type_and_many_depths, Recorded) {
    std::set<std::string> types;
    std::set<std::size_t> depths;
    for (const Sample& sample : record.samples) {
        types.insert(sample.outcome.block);
        depths.insert(sample.path.size());
    }
    BOOST_TEST(record.samples.size() == 110U);
    BOOST_TEST(types.size() == catalog.placeable().size());
    BOOST_TEST((depths.size() > 10 && depths.contains(1000)));
}

BOOST_FIXTURE_TEST_CASE(check_gives_one_result_on_any_threads_in_any_order, Recorded) {
    BOOST_TEST(check_record(record, catalog, 8, 1, no_problem).empty());
    const Catalog changed =
        with_script("interiors/glass.lua", "return function(chunk) chunk:fill('inward:glass') end");
    const std::string alone = describe(check_record(record, changed, 1, std::nullopt, no_problem));
    BOOST_TEST(mentions(alone, "(inward:glass) its inputs are the same, so its script"));
    BOOST_TEST(describe(check_record(record, changed, 8, std::nullopt, no_problem)) == alone);
    BOOST_TEST(describe(check_record(record, changed, 8, 99, no_problem)) == alone);
}

BOOST_FIXTURE_TEST_CASE(record_reads_back_and_a_cut_one_is_refused, Recorded) {
    const std::string text = format_record(record);
    BOOST_CHECK(format_record(parse_record(text, "r")) == text);
    const std::size_t last_line = text.rfind('\n', text.size() - 2) + 1;
    BOOST_TEST(mentions(error_of([&] { parse_record(text.substr(0, last_line), "r"); }),
                        "holds 109 chunks"));
    BOOST_TEST(mentions(error_of([&] { parse_record(text.substr(0, text.size() - 3), "r"); }),
                        "r:115: the layers column"));
    BOOST_TEST(mentions(error_of([] { parse_record("", "r"); }), "no chunks"));
}

BOOST_AUTO_TEST_CASE(failing_script_cannot_be_recorded) {
    const Catalog broken = with_script("interiors/gold.lua", "\nreturn nil + 1");
    BOOST_TEST(
        mentions(error_of([&] { make_record(broken, broken.world("inward:cosmos"), {}, 40, 1); }),
                 "changed/interiors/gold.lua:2"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
