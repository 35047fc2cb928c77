#include "verify/town.hpp"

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
    const Record record = make_record(catalog, catalog.world("inward:garden"), WorldSeed{-1},
                                      default_count(catalog), 2);
    BOOST_TEST(record.samples.size() == default_count(catalog));
    // With core:realm.
    BOOST_TEST(sampled_types(record).size() == catalog.placeable().size() + 1);
    const CellNames lineage = deepest_of(record).snapshot().lineage;
    BOOST_TEST_REQUIRE(lineage.size() == 10'001U);
    BOOST_TEST(std::set(lineage.end() - 100, lineage.end()).size() > 3U);
    // Small enough to check in. It holds the packs' sources, and so grows with them.
    BOOST_TEST(format_record(record).size() < 400'000U);
}

BOOST_FIXTURE_TEST_CASE(default_count_grows_with_the_types, Town) {
    for (int type = 0; type < 250; ++type) files["blocks.toml"] += concat("extra", type, " = {}\n");
    edit("rock.lua", "c:scatter(0.1, 't:gem')", "if true then return end");
    const Catalog many = catalog();
    for (const std::size_t count : {full_coverage_count(many), default_count(many)}) {
        const Record record = make_record(many, many.world("t:town"), {}, count, 2);
        BOOST_TEST(record.samples.size() == count);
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
    const Record record = record_of({{parse_path("111_808_000_000"), 1, "t:my-land.2_realm"}});
    const Record read = parse_record(format_record(record), "r");
    BOOST_TEST(check(update_record(read, catalog(), {}).record).causes.empty());
}

BOOST_FIXTURE_TEST_CASE(update_keeps_the_paths_and_follows_the_types, Town) {
    Record record = record_of({{parse_path("888_111"), 0, ""}, {parse_path("123"), 1, "t:spare"}});
    record.fingerprints.pop_back();
    edit("house.lua", "'t:gem'", "'t:rock'");
    edit("blocks.toml", "spare = {}", "barn = { interior = 'shed.lua' }");
    const RecordUpdate update = update_record(record, catalog(), {});
    const std::vector<std::string> notes{
        "accepted: the script t/house.lua changed, first at line 2 (1 chunk)",
        "accepted: the type t:spare was removed (1 chunk)", "added samples of t:barn",
        "dropped placed samples of t:spare", "added 1 probe"};
    BOOST_TEST(update.notes == notes, boost::test_tools::per_element());
    BOOST_TEST(format_path(update.record.samples.at(0).spot.path) == "888_111");
    BOOST_TEST(update.record.samples.size() == 5U);  // The barn, and three chunks inside it.
    BOOST_TEST(check(update.record).causes.empty());
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
