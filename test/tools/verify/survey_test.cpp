#include "inward/core/text.hpp"
#include "support/namespaces.hpp"
#include "tools/verify/small_pack.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(survey_tests)

/// With every sample named, there is no search.
void expect_samples_to_show(const SmallPack& pack, const Record& record,
                            std::span<const Replacement> edits) {
    CheckOptions options;
    for (std::size_t at = 0; at < record.samples.size(); ++at) {
        if (record.samples[at].spot.depth() < 100) options.only.push_back(at);
    }
    for (const auto& [file, from, to] : edits) {
        SmallPack changed = pack;
        changed.edit(file, from, to);
        BOOST_TEST_INFO(from);
        BOOST_TEST(blames(check_record(record, changed.catalog(), options), file));
    }
}

BOOST_FIXTURE_TEST_CASE(samples_take_rare_branches_and_those_that_ask_around, Warren) {
    const Recording recording = make_record(catalog(), {{world}});
    BOOST_TEST(join(recording.coverage.unreached, "\n") == "");
    expect_samples_to_show(*this, parse_record(format_record(recording.record), "r"),
                           hidden_in_the_warren);
}

BOOST_FIXTURE_TEST_CASE(samples_cover_a_generator_that_the_world_lacks, Moor) {
    const Recording recording = make_record(catalog(), {{world}});
    BOOST_TEST(join(recording.coverage.unreached, "\n") == "");
    BOOST_TEST(
        mentions(format_coverage(recording.coverage),
                 "1 of 1 guest, 3 of 3 biomes, 11 of 11 layers, 3 of 3 plants, 3 of 3 structures"));
    expect_samples_to_show(*this, parse_record(format_record(recording.record), "r"),
                           hidden_on_the_moor);
}

BOOST_FIXTURE_TEST_CASE(one_in_a_hundred_thousand_is_sampled, Town) {
    edit("shed.lua", "lib.paint(c)",
         "c:scatter(0.5, 't:rock')\nif c:random() < 1e-5 then\nc:fill('t:gem')\nend");
    files["guests.toml"] = "rare = { block = 't:spare', host = 't:shed', rarity = 100000 }";
    BOOST_TEST(join(record_whole().coverage.unreached, "\n") == "");
}

BOOST_FIXTURE_TEST_CASE(what_no_chunk_reaches_is_named, Moor) {
    edit("granite.lua", "    if land and",
         "    if land == 'moon' then\n        chunk:fill('moor:tin')\n\n"
         "        chunk:fill('moor:peat')\n    end\n    if land and");
    edit("biomes.toml", "value = 1.7", "value = 170");
    edit("biomes.toml", "plant-chance = 0.002", "plant-chance = 0");
    files["guests.toml"] += "[no_room]\nblock = 'moor:tin'\nhost = 'moor:solid'\n";
    files["blocks.toml"] += "solid = { interior = 'solid.lua' }";
    files["solid.lua"] = "return function(chunk) chunk:fill('moor:peat') end";
    const std::string text = format_coverage(make_record(catalog(), {{world}}).coverage);
    for (const char* const part :
         {"1 of 2 guests, 2 of 3 biomes", "never reached: moor/granite.lua: lines 6-8\n",
          "never reached: moor/guests.toml: the guest moor:no_room\n",
          "never reached: moor:heath: moor:orchid in bog, the biome summit, moor:frost in summit"})
        BOOST_TEST(mentions(text, part));
}

BOOST_FIXTURE_TEST_CASE(script_that_fails_only_where_it_is_aimed_at_is_told_of, Town) {
    files["blocks.toml"] += "odd = { interior = 'odd.lua' }";
    files["odd.lua"] =
        "return function(c)\nif c:ancestor(7) == 't:pond' then\nerror 'damp'\nend end";
    const Recording recording = record_whole();
    BOOST_TEST(mentions(join(recording.coverage.failures, "\n"), "t/odd.lua:3: damp (at "));
    BOOST_TEST(join(recording.coverage.unreached, "\n") == "t/odd.lua: line 3");
    BOOST_TEST(check(recording.record).causes.empty());
}

BOOST_FIXTURE_TEST_CASE(record_is_the_same_on_any_threads_and_after_an_idle_update, Warren) {
    const Record record = make_record(catalog(), {{world}, {}, {}, 1}).record;
    BOOST_CHECK(format_record(make_record(catalog(), {{world}, {}, {}, 4}).record) ==
                format_record(record));
    BOOST_CHECK(format_record(update_record(record, catalog(), {}).record) ==
                format_record(record));
}

BOOST_FIXTURE_TEST_CASE(update_aims_at_a_new_branch, Town) {
    const Record record = record_whole().record;
    edit("shed.lua", "lib.paint(c)",
         "lib.paint(c)\nif c:ancestor(5) == 't:spare' then\nc:fill('t:gem')\nend");
    const Record updated = update_record(record, catalog(), {}).record;
    edit("shed.lua", "c:fill('t:gem')", "c:fill('t:pond')");
    const Findings findings = check(updated);
    BOOST_TEST(blames(findings, "shed.lua"));
    BOOST_TEST(findings.searched == 0U);
}

BOOST_FIXTURE_TEST_CASE(record_keeps_any_file_that_a_generator_reads, Moor) {
    files["data/level.num"] = "0.18";
    edit("script.lua", "add(0.18)", "add(tonumber(file.read('moor:data/level' .. '.num')))");
    const Record record = make_record(catalog(), {{world}}).record;
    files["data/level.num"] = "0.19";
    BOOST_TEST(blames(check_record(record, catalog(), {}), "data/level.num"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
