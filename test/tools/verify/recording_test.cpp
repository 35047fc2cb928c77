#include "inward/core/text.hpp"
#include "support/namespaces.hpp"
#include "tools/verify/town.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(recording_tests)

std::set<std::string> sampled_types(const Record& record) {
    std::set<std::string> types;
    for (const Sample& sample : record.samples)
        types.insert(sample.columns.block.substr(0, sample.columns.block.find('#')));
    return types;
}

const Sample& deepest_of(const Record& record) {
    return *std::ranges::max_element(record.samples, {},
                                     [](const Sample& sample) { return sample.spot.depth(); });
}

BOOST_AUTO_TEST_CASE(record_covers_every_type_and_varied_ground_to_depth_10000) {
    const Catalog catalog = built_in_catalog();
    const auto [record, coverage, notes] =
        make_record(catalog, {{{"inward:garden", WorldSeed{-1}}}});
    BOOST_TEST(join(coverage.failures, "\n") == "");
    for (const auto& [noun, reached, total] : coverage.tallies)
        BOOST_TEST((total > 0 && reached * 10 >= total * 8), format_coverage(coverage));
    // With core:realm and both kinds of part.
    BOOST_TEST(sampled_types(record).size() == catalog.placeable().size() + 3);
    const CellNames lineage = deepest_of(record).snapshot().lineage;
    BOOST_TEST_REQUIRE(lineage.size() == 10'001U);
    BOOST_TEST(std::set(lineage.end() - 100, lineage.end()).size() > 3U);
    // Small enough to check in. It holds the packs' sources, and so grows with them.
    BOOST_TEST(format_record(record).size() < 4'000'000U);
}

BOOST_FIXTURE_TEST_CASE(default_count_grows_with_the_types, Town) {
    for (int type = 0; type < 250; ++type) files["blocks.toml"] += concat("extra", type, " = {}\n");
    edit("rock.lua", "c:scatter(0.1, 't:gem')", "if true then return end");
    const Catalog many = catalog();
    const std::size_t least = full_coverage_count(many);
    for (const std::optional<std::size_t> count :
         {std::optional(least), {spread_count(many) + 2}, {}}) {
        const Record record = make_record(many, {{{"t:town"}}, count}).record;
        BOOST_TEST(
            (count ? record.samples.size() == *count : record.samples.size() >= least + 100));
        BOOST_TEST(sampled_types(record).size() == many.placeable().size());
        BOOST_TEST(deepest_of(record).spot.depth() == 10'000);
    }
}

BOOST_FIXTURE_TEST_CASE(failing_script_cannot_be_recorded, Town) {
    const Record record = record_at({"888_ccc"});
    edit("house.lua", "5, 5, 5", "5, 5, nil");
    BOOST_TEST(mentions(error_of([&] { record_at({"888_ccc"}); }), "t/house.lua:3"));
    BOOST_TEST(mentions(error_of([&] { update_record(record, catalog(), {}); }), "t/house.lua:3"));
}

BOOST_FIXTURE_TEST_CASE(record_in_a_realm_of_any_name_reads_back_and_updates, Town) {
    files["generators/my-land.2.toml"] = "";
    files["generators/my-land.2.files/biomes.toml"] =
        "[a]\nlayers = [{height = -1, block = 't:rock'}]";
    const Record record = record_of({{parse_path("111_808_000_000"), {{1, "t:my-land.2_realm"}}}});
    const Record read = parse_record(format_record(record), "r");
    BOOST_TEST(check(update_record(read, catalog(), {}).record).causes.empty());
}

BOOST_FIXTURE_TEST_CASE(update_keeps_the_paths_and_follows_the_types, Town) {
    Record record = record_of({{parse_path("888_111")}, {parse_path("123"), {{1, "t:spare"}}}});
    record.fingerprints.pop_back();
    edit("house.lua", "'t:gem'", "'t:rock'");
    edit("blocks.toml", "spare = {}", "barn = { interior = 'shed.lua' }");
    const Recording update = update_record(record, catalog(), {});
    const std::vector<std::string> notes{
        "accepted: the script t/house.lua changed, first at line 2 (1 chunk)",
        "accepted: the type t:spare was removed (1 chunk)", "added samples of t:barn",
        "dropped placed samples of t:spare", "added 1 probe"};
    BOOST_TEST(update.notes == notes, boost::test_tools::per_element());
    BOOST_TEST(format_path(update.record.samples.at(0).spot.path) == "888_111");
    BOOST_TEST(update.record.samples.size() == 5U);  // The barn, and three chunks inside it.
    BOOST_TEST(check(update.record).causes.empty());
}

BOOST_FIXTURE_TEST_CASE(record_holds_several_worlds_and_keeps_its_pins, Town) {
    files["worlds.toml"] += "\nyard = { root = 't:shed' }";
    const std::vector<RecordedWorld> worlds{
        {"t:town", WorldSeed{1}}, {"t:town", WorldSeed{2}}, {"t:yard", WorldSeed{1}}};
    const Record made = make_record(catalog(), {worlds, 1, {{parse_path("888_ccc")}}}).record;
    const Record record = parse_record(format_record(made), "r");
    BOOST_CHECK(record.worlds == worlds);
    BOOST_TEST(report_of(check(record)) == "all 6 chunks match\n");
    BOOST_TEST(record.samples.at(1).columns.hash != record.samples.at(3).columns.hash);
    BOOST_TEST(
        mentions(error_of([&] { check(record, {WorldSeed{3}}); }), "the record has 3 worlds"));

    edit("rock.lua", "0.1", "0.2");
    const Findings findings = check(record);
    BOOST_TEST_REQUIRE(findings.causes.size() == 1U);
    BOOST_TEST(findings.causes[0].chunks_affected() == 3U);
    BOOST_TEST(mentions(report_of(check(record, {.only = {3}})),
                        "888_ccc, t:rock, in t:town with seed 2 (chunk 4 of the record)"));

    const Record updated = update_record(record, catalog(), {}, {{parse_path("788")}}).record;
    BOOST_CHECK(updated.worlds == worlds);
    BOOST_TEST(std::ranges::count(updated.samples, SampleRole::pinned, &Sample::role) == 6);
    BOOST_TEST(check(updated).causes.empty());
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
