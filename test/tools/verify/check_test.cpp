#include "inward/generation/algorithms.hpp"
#include "support/namespaces.hpp"
#include "tools/verify/town.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(check_tests)

std::string lead_path(const Cause& cause) {
    return cause.lead ? format_path(cause.lead->spot.path) : "no lead";
}

/// The one cause. Its witnesses alone must give it again.
Cause only_cause(const Town& town, const Record& record, CheckOptions options = {}) {
    const Findings findings = town.check(record, options);
    BOOST_TEST_REQUIRE(findings.causes.size() == 1U, report_of(findings));
    options.only = findings.causes[0].witnesses;
    const Cause again = town.check(record, options).causes.at(0);
    BOOST_TEST(again.what == findings.causes[0].what);
    BOOST_TEST(lead_path(again) == lead_path(findings.causes[0]));
    return findings.causes[0];
}

BOOST_FIXTURE_TEST_CASE(unsampled_ancestor_leads_what_it_reseeds, Town) {
    const Record record = record_at({"888_111", "888_111_333", "888_121", "888_ccc", "788"});
    edit("house.lua", "1, 1, 1, 't:gem'", "1, 1, 1, 't:spare'");
    BOOST_TEST(lead_path(only_cause(*this, record)) == "888");
    const std::string report = report_of(check(record));
    for (const char* const part :
         {"first difference: 888_111: ", "the script t/house.lua changed, first at line 2",
          "888, t:house (not sampled", "111 was t:gem, is t:spare", "2 by lineage, 1 by neighbour",
          "its own block was t:gem, is t:spare; 4096 blocks changed",
          "its neighbour at (0, -1, 0) was t:gem, is t:spare", "3 of 5 chunks differ"}) {
        BOOST_TEST(mentions(report, part));
    }
}

BOOST_FIXTURE_TEST_CASE(holder_of_a_neighbour_leads_across_a_border, Town) {
    const Record record = record_at({"888_088_777"});
    edit("shed.lua", "lib.paint(c)", "lib.paint(c) c:set(15, 8, 8, 't:gem')");
    const Cause cause = only_cause(*this, record);
    BOOST_TEST(lead_path(cause) == "788");
    BOOST_TEST(mentions(cause.what, "shed.lua"));
}

BOOST_FIXTURE_TEST_CASE(library_edit_is_one_cause_led_by_the_shallowest_chunk, Town) {
    // The shed changes far from its own sample, which stays as it was.
    const Record record = record_at({"888_111", "888_111_333", "788_ccc"});
    edit("lib.lua", "3, 3, 3", "3, 3, 4");
    edit("Gem 100%.lua", "\n", " -- Only a comment.\n");
    const Cause cause = only_cause(*this, record);
    BOOST_TEST(cause.what == "the script t/lib.lua changed, first at line 1");
    BOOST_TEST(lead_path(cause) == "788");
    BOOST_TEST(cause.chunks_affected() == 2U);
}

BOOST_FIXTURE_TEST_CASE(two_edits_are_two_causes_even_if_one_hides_the_other, Town) {
    const Record record = record_at({"888_111"});
    edit("top.lua", "8, 8, 8", "8, 9, 8");
    edit("Gem 100%.lua", "lib.paint(c)", "lib.paint(c) c:set(0, 0, 0, 't:pond')");
    const Findings findings = check(record);
    BOOST_TEST_REQUIRE(findings.causes.size() == 2U);
    BOOST_TEST(mentions(findings.causes[0].what, "top.lua"));
    BOOST_TEST(mentions(findings.causes[1].what, "gem 100%.lua"));
    BOOST_TEST(mentions(report_of(findings), "000 was t:rock, is t:pond"));
}

BOOST_FIXTURE_TEST_CASE(refactoring_is_no_cause_until_it_changes_a_block_and_then_one, Town) {
    const Record record = record_at({"788", "888", "888_111"});
    edit("lib.lua", "paint", "draw");
    edit("shed.lua", "paint", "draw");
    edit("Gem 100%.lua", "paint", "draw");
    BOOST_TEST(check(record).causes.empty());
    edit("house.lua", "5, 5, 5", "5, 5, 6");
    BOOST_TEST(mentions(only_cause(*this, record).what, "house.lua"));

    edit("house.lua", "5, 5, 6", "5, 5, 5");
    edit("lib.lua", "3, 3, 3", "3, 3, 4");
    const Findings findings = check(record);
    BOOST_TEST_REQUIRE(findings.causes.size() == 1U, report_of(findings));
    for (const char* const file : {"lib.lua", "shed.lua", "gem 100%.lua"})
        BOOST_TEST(mentions(findings.causes[0].what, file));
}

BOOST_FIXTURE_TEST_CASE(matter_that_erosion_reads_is_a_cause, Town) {
    const Record record = record_at({"888_455", "888_655", "888_ccc"});
    edit("blocks.toml", "'liquid'", "'soft'");
    edit("blocks.toml", "spare = {}", "spare = { matter = 'soft' }");
    const Cause cause = only_cause(*this, record);
    BOOST_TEST(cause.what ==
               "the type t:pond changed in t/blocks.toml: its matter was liquid, is soft");
    BOOST_TEST(cause.chunks_affected() == 2U);
}

BOOST_FIXTURE_TEST_CASE(type_that_turns_is_searched_only_when_its_form_changes, Town) {
    edit("blocks.toml", "spare = {}", "spare = { turns = true, interior = 'house.lua' }");
    const Record record = record_at({"888_655"});
    BOOST_TEST(check(record).searched == 0U);
    edit("blocks.toml", "turns = true", "turns = false");
    BOOST_TEST(mentions(report_of(check(record)), "t:spare in t/blocks.toml: changed"));
}

BOOST_FIXTURE_TEST_CASE(removed_type_is_one_cause_with_the_scripts_that_it_breaks, Town) {
    const Record record = record_of({{parse_path("888_555")},
                                     {parse_path("123_456"), {{2, "t:pond"}}},
                                     {parse_path("123_456_789"), {{2, "t:pond"}}}});
    edit("blocks.toml", "pond = { matter = 'liquid' }", "");
    const Cause cause = only_cause(*this, record);
    BOOST_TEST(cause.what == "the type t:pond was removed");
    BOOST_TEST(mentions(cause.failure, "t/house.lua:3: unknown block"));
    BOOST_TEST(cause.chunks_affected() == 3U);
}

BOOST_FIXTURE_TEST_CASE(another_seed_or_root_is_one_cause, Town) {
    Record record = record_at({"root", "888_ccc", "888_ccc_123"});
    CheckOptions options;
    options.seed = WorldSeed{-8};
    const Cause cause = only_cause(*this, record, options);
    BOOST_TEST(cause.what == "the world's seed was 7, is -8");
    BOOST_TEST((cause.chunks_affected() == 3 && cause.effects.contains(ChunkInput::seed)));

    record.worlds[0].seed = WorldSeed{9};
    BOOST_TEST(mentions(only_cause(*this, record).what, "seed line was edited"));
    record.worlds[0].seed = WorldSeed{7};
    edit("worlds.toml", "t:top", "t:house");
    BOOST_TEST(only_cause(*this, record).what == "the world's root was t:top, is t:house");
}

BOOST_FIXTURE_TEST_CASE(comments_colours_and_unused_types_are_no_difference, Town) {
    const Record record = record_at({"root", "888_455", "888_111_333"});
    edit("rock.lua", "return", "-- Rough.\nreturn");
    edit("blocks.toml", "spare = {}", "spare = { colour = '#ff0000' }");
    BOOST_TEST(report_of(check(record)) == "all 3 chunks match\n");
    files["blocks.toml"] += "aardvark = {}";
    const Catalog more({make_pack("a", {{"blocks.toml", "early = {}"}}), make_pack("t", files)});
    BOOST_TEST(report_of(check_record(record, more, {})) ==
               "warning: new types: a:early, t:aardvark: not in the record until 'verify update'\n"
               "all 3 chunks match, with 1 warning\n");
}

BOOST_FIXTURE_TEST_CASE(difference_is_traced_from_depth_10000, Town) {
    ChunkSpot deep{Path(10'000, Step(3, 3, 3))};
    deep.path[0] = Step(7, 8, 8);
    const Record record = record_of({deep});
    edit("shed.lua", "lib.paint(c)", "c:fill('t:spare')");
    const Findings findings = check(record);
    BOOST_TEST(lead_path(findings.causes.at(0)) == "788");
    BOOST_TEST(mentions(report_of(findings), "its ancestor 788_333 was t:gem, is t:spare"));
}

BOOST_FIXTURE_TEST_CASE(report_is_the_same_on_any_threads_in_any_order, Town) {
    const Record record =
        record_at({"788", "888", "888_111", "888_121", "888_455", "888_455_777", "888_088_777"});
    edit("lib.lua", "3, 3, 3", "15, 8, 8");
    edit("rock.lua", "0.1", "nil");
    const std::string alone = report_of(check(record));
    BOOST_TEST(mentions(alone, "from 2 causes"));
    for (const int shuffle : {1, 2, 3})
        BOOST_TEST(report_of(check(record, {{}, {}, 8, shuffle, {}})) == alone);
}

BOOST_FIXTURE_TEST_CASE(changed_algorithm_is_named_and_cannot_be_accepted, Town) {
    Record record = record_at({"888"});
    std::ranges::find(record.fingerprints, "erode", &Fingerprint::probe)->digest[0] = '-';
    BOOST_TEST(only_cause(*this, record).what ==
               "the native algorithm brushes changed under version 1 (probes: erode)");
    BOOST_TEST(mentions(error_of([&] { update_record(record, catalog(), {}); }),
                        "nothing was updated, as the native algorithm brushes"));
}

/// As if made by a program whose `scatter` differed.
Record record_of_another_program(Town town) {
    const Sources sources = town.record_at({"root"}).sources;
    town.edit("rock.lua", "0.1", "0.11");
    Record record = town.record_at({"root", "888_ccc", "888_ccc_123", "788"});
    record.sources = sources;
    return record;
}

BOOST_FIXTURE_TEST_CASE(native_change_that_no_probe_sees_cannot_hide_behind_an_edit, Town) {
    const Record record = record_of_another_program(*this);
    const Cause cause = only_cause(*this, record);
    BOOST_TEST((cause.kind == Cause::Kind::released_algorithm && lead_path(cause) == "888_ccc"));
    edit("shed.lua", "lib.paint(c)", "");
    BOOST_TEST(check(record).causes.size() == 2U);
    BOOST_TEST(
        mentions(error_of([&] { update_record(record, catalog(), {}); }), "native code changed"));
}

BOOST_AUTO_TEST_CASE(every_algorithm_has_probes_that_run) {
    std::set<std::string> algorithms;
    std::set<std::string> digests;
    const std::vector<Fingerprint> fingerprints = take_fingerprints();
    for (const Fingerprint& fingerprint : fingerprints) {
        algorithms.insert(fingerprint.algorithm);
        digests.insert(fingerprint.digest);
    }
    BOOST_TEST(algorithms.size() == native_algorithms().newest().size());
    // A probe that failed by mistake would match the one that is meant to fail.
    BOOST_TEST(digests.size() == fingerprints.size());
}

BOOST_FIXTURE_TEST_CASE(colour_that_a_sculpture_takes_is_a_cause_and_no_other_is, Town) {
    edit("blocks.toml", "spare = {}", "spare = { colour = '#102030', opacity = 0.3 }");
    files["shed.lua"] = R"(return function(c)
        c:sculpt(2, function(shapes) shapes:ball(7, 7, 7, 5, 't:spare') end) end)";
    const Record record = record_at({"788"});
    const Record elsewhere = record_at({"888_655"});
    edit("blocks.toml", "matter = 'liquid'", "matter = 'liquid', colour = '#0000ff'");
    BOOST_TEST(check(record).searched == 0U);
    edit("blocks.toml", "#102030", "#405060");
    for (const Record* const one : {&record, &elsewhere}) {
        const Findings findings = check(*one);
        BOOST_TEST_REQUIRE(findings.causes.size() == 1U, report_of(findings));
        BOOST_TEST(findings.causes[0].what.starts_with("the type t:spare changed"),
                   report_of(findings));
    }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
