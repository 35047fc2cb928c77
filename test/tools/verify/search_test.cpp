#include "inward/core/text.hpp"
#include "support/landscapes.hpp"
#include "tools/verify/small_pack.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(search_tests)

/// It has only the root, so all else is up to the search.
Record bare_record(const SmallPack& pack) {
    return make_record(pack.catalog(), {{pack.world}, 1}).record;
}

Findings check_after(SmallPack pack, std::initializer_list<Replacement> edits,
                     std::size_t budget = usual_search_budget) {
    const Record record = bare_record(pack);
    for (const auto& [file, from, to] : edits) pack.edit(file, from, to);
    return check_record(record, pack.catalog(), {.budget = budget});
}

BOOST_FIXTURE_TEST_CASE(search_finds_changes_in_rare_branches_and_guests, Warren) {
    for (const Replacement& edit : hidden_in_the_warren) {
        BOOST_TEST_INFO(edit.from);
        BOOST_TEST(blames(check_after(*this, {edit}), edit.file));
    }
    BOOST_TEST(mentions(report_of(check_after(*this, {hidden_in_the_warren[0]})),
                        "(not sampled, but found by a search)"));
}

BOOST_FIXTURE_TEST_CASE(search_finds_changes_in_a_generator, Moor) {
    for (const Replacement& edit : hidden_on_the_moor) {
        BOOST_TEST_INFO(edit.from);
        BOOST_TEST(blames(check_after(*this, {edit}), edit.file));
    }
}

BOOST_FIXTURE_TEST_CASE(check_names_the_behaviour_mind_or_birthplace_that_changed, Fair) {
    for (const Replacement& edit : {Replacement{"bell.lua", "rings == 3", "rings == 4"},
                                    {"coals.lua", "0, 30", "0, 10"},
                                    {"goat.lua", "wasp, 1.5", "wasp, 1"},
                                    {"creatures.toml", "group = 3", "group = 2"}})
        BOOST_TEST(blames(check_after(*this, {edit}), edit.file));
    const Findings harmless = check_after(*this, {{"bell.lua", "return {", "-- Dong.\nreturn {"},
                                                  {"blocks.toml", "#402010", "#401010"}});
    BOOST_TEST(harmless.causes.empty(), report_of(harmless));
}

BOOST_FIXTURE_TEST_CASE(journal_that_no_record_keeps_changes_no_rehearsal, Fair) {
    files["places.toml"] = "[tent]\nabout = 'Striped.'\n[bell]\nabout = 'Loud.'\n";
    for (const Replacement& edit : {Replacement{"goat.lua", "flock(6)", "flock(3 + 3)"},
                                    {"places.toml", "[bell]", "[straw]"}}) {
        const Findings findings = check_after(*this, {edit});
        BOOST_TEST(findings.causes.empty(), report_of(findings));
    }
}

BOOST_FIXTURE_TEST_CASE(search_tries_a_generators_origin_under_many_seeds, Moor) {
    const Replacement edit{"script.lua", "{ 5, heights", "{ SEED % 40 == 7 and 6 or 5, heights"};
    BOOST_TEST(blames(check_after(*this, {edit}), "script.lua"));
}

BOOST_FIXTURE_TEST_CASE(search_follows_branches_that_only_the_new_script_has, Warren) {
    for (const char* const condition :
         {"chunk:random() < 3e-6", "chunk:random(1, 3000) == 1234",
          "chunk:ancestor(2) == 'warren:bone' and chunk:ancestor(5) == 'warren:dye'",
          "chunk:neighbour(0, -2, 1) == 'warren:coin' and chunk:neighbour(0, 0, 1) == "
          "'core:air'"}) {
        const std::string added =
            concat("if ", condition, " then\nchunk:fill('warren:bone')\nend\nlocal thick");
        BOOST_TEST_INFO(condition);
        BOOST_TEST(blames(check_after(*this, {{"root.lua", "local thick", added}}), "root.lua"));
    }
}

BOOST_FIXTURE_TEST_CASE(search_finds_a_rare_guest_a_matter_and_another_worlds_root, Warren) {
    edit("guests.toml", "900", "1000000");
    BOOST_TEST(blames(check_after(*this, {{"guests.toml", "1000000", "2000000"}}), "guests.toml"));
    BOOST_TEST(
        blames(check_after(*this, {{"blocks.toml", "bone = {}", "bone = { matter = 'liquid' }"}}),
               "blocks.toml"));
    BOOST_TEST(
        check_after(*this, {{"worlds.toml", "warren:den", "warren:dye"}}).causes.at(0).what ==
        "the root of the world warren:deep was warren:den, is warren:dye");
}

BOOST_FIXTURE_TEST_CASE(change_with_no_difference_is_named_with_its_count, Warren) {
    const Findings findings =
        check_after(*this,
                    {{"den.lua", "    for _",
                      "    if chunk:top(0, 0) > 99 then\nchunk:fill('warren:bone')\nend\nfor _"}},
                    500);
    BOOST_TEST(report_of(findings) ==
               "warning: warren/den.lua: changed, no difference found in 501 chunks; none of them "
               "reached line 13\nA rare chunk may still differ: a larger --budget searches longer, "
               "and --strict fails until 'verify update' accepts the change.\nthe chunk matches, "
               "with 1 warning\n");
    const auto no_command = [](std::span<const std::size_t>) { return std::string(); };
    BOOST_TEST(report_findings(findings, no_command, false).exit_status() == 0);
    BOOST_TEST(report_findings(findings, no_command, true).exit_status() == 3);
}

BOOST_FIXTURE_TEST_CASE(slow_script_gets_fewer_chunks, Moor) {
    const auto searched = [&](std::string_view file, std::string_view line, int loops) {
        const std::string slow = concat("for _ = 1, ", loops, " do end ", line);
        return check_after(*this, {{file, line, slow}}, 3200).searched;
    };
    BOOST_TEST(searched("granite.lua", "chunk:fill", 500'000) * 4 <
               searched("granite.lua", "chunk:fill", 1));
    BOOST_TEST(searched("script.lua", "local placements", 1'000'000) * 2 <
               searched("script.lua", "local placements", 1));
}

BOOST_FIXTURE_TEST_CASE(each_change_is_searched_whatever_the_others_do, Warren) {
    const Findings findings = check_after(*this,
                                          {{"dig.lua", "count + 1", "1 + count"},
                                           {"hill.lua", "0.02", "0.03"},
                                           {"soil.lua", "0.03", "0.04"},
                                           {"vault.lua", "3, 2, 3", "3, 3, 3"}},
                                          2000);
    std::set<std::string> files_blamed;
    for (const Cause& cause : findings.causes) files_blamed.insert(cause.file);
    BOOST_TEST(join(files_blamed, " ") == "warren/hill.lua warren/soil.lua warren/vault.lua");
    BOOST_TEST_REQUIRE(findings.warnings.size() == 1U, report_of(findings));
    BOOST_TEST(findings.warnings[0].subject == "warren/lib/dig.lua");
}

BOOST_FIXTURE_TEST_CASE(comments_layout_and_colours_are_no_change_at_all, Moor) {
    const Findings findings =
        check_after(*this, {{"granite.lua", "    chunk:fill", "-- Grey.\n\nchunk : fill"},
                            {"script.lua", "local LODES", "--[[ Tin. ]] local\nLODES"},
                            {"biomes.toml", "# The parameters", "# Its parameters"},
                            {"heath.toml", "#8090a0", "#8090b0"},
                            {"guests.toml", "rarity = 30", "rarity = 30 # Few."},
                            {"blocks.toml", "#403020", "#403021"}});
    BOOST_TEST(report_of(findings) == "the chunk matches\n");
    BOOST_TEST(findings.searched == 0U);
}

BOOST_FIXTURE_TEST_CASE(files_and_packs_that_come_and_go_are_changes, Moor) {
    const Record record = bare_record(*this);
    const auto cause_with = [&](const Edition& packs) {
        const Findings findings = check_record(record, Catalog(packs), {});
        return findings.causes.size() == 1 ? findings.causes[0].what : report_of(findings);
    };
    const Pack patch =
        make_pack("more", {{"generators/heath.files/biomes.toml", "[bog]\nplant-chance = 0.5"}});
    BOOST_TEST(cause_with({Pack(files, id), patch}) ==
               "the file more/generators/heath.files/biomes.toml was added");
    files.erase("guests.toml");
    BOOST_TEST(cause_with({Pack(files, id)}) == "the file moor/guests.toml was removed");
    std::erase_if(files, [](const auto& entry) { return entry.first.starts_with("generators/"); });
    BOOST_TEST(mentions(cause_with({Pack(files, id)}), "the generator moor:heath was removed"));
}

BOOST_FIXTURE_TEST_CASE(new_module_that_an_old_script_looks_for_is_a_change, Town) {
    edit("shed.lua", "lib.paint(c)",
         "if pcall(function() require 'extra' end) then lib.paint(c) end");
    const Record record = record_at({"root"});
    files["extra.lua"] = "return {}";
    BOOST_TEST(check(record).causes.at(0).what ==
               "a script or a type was added that others look for");
}

BOOST_AUTO_TEST_CASE(search_finds_changes_in_voxelcore_blocks) {
    const auto catalog = [](const Pack::Files& more) { return Catalog({voxelcore_pack(more)}); };
    const Record record = make_record(catalog({}), {{{"vc:land"}}, 1}).record;
    std::string door = voxelcore_files().at("blocks/door.json");
    door.replace(door.find("1.5"), 3, "1.8");
    BOOST_TEST(
        blames(check_record(record, catalog({{"blocks/door.json", door}}), {}), "door.json"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
