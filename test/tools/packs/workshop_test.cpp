#include "inward/core/text.hpp"
#include "inward/tools/packs/explanation.hpp"
#include "inward/tools/packs/pack_check.hpp"
#include "inward/tools/packs/scratch_world.hpp"
#include "inward/tools/packs/starter.hpp"
#include "support/playing.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(workshop_tests)

std::string messages_of(const std::vector<ReportCase>& cases) {
    std::string text;
    for (const ReportCase& item : cases) text += item.message + (item.message.empty() ? "" : "\n");
    return text;
}

CheckReport report_on(const Pack& pack) {
    const TemporaryFolder folder;
    const std::array folders{folder / pack.id()};
    write_pack(pack, folders[0]);
    Resources resources;
    return check_pack(folders, resources).report;
}

std::string faults_of(const std::string& script) {
    return messages_of(
        report_on(make_pack("mine", {{"blocks.toml", "box = { interior = 'box.lua' }"},
                                     {"box.lua", script}}))
            .cases);
}

BOOST_AUTO_TEST_CASE(the_built_in_pack_has_no_faults) {
    Pack::Files files = built_in_catalog().packs().front().files();
    std::string& settings = files.at("generators/planet.toml");
    settings.replace(settings.find("512"), 3, "64");
    BOOST_TEST(messages_of(report_on(Pack(files, "inward")).cases) == "");
}

BOOST_AUTO_TEST_CASE(a_check_tells_warnings_from_faults_and_from_failures_to_check) {
    const auto summary = [](const Pack::Files& files) {
        return summary_of(report_on(make_pack("mine", files)));
    };
    BOOST_TEST(summary({{"blocks.toml", "a = { colour = '#123456' }\nb = { matter = 'soft' }"}}) ==
               "no faults, 1 warning");
    BOOST_TEST(summary({{"blocks.toml", "a = { color = '#123456' }"}, {"a.txt", ""}}) ==
               "1 fault, 1 warning");
    BOOST_TEST(
        summary({{"recipes.toml", "a = { makes = 'inward:gold', from = ['inward:wood'] }"}}) ==
        "no faults, 1 warning");
    BOOST_TEST(summary({{"lib/a.lua", "return ("}}) == "1 fault");
    BOOST_TEST(summary({{"pack.toml", "id = 'mine'\ndepends = ['absent']"}}) ==
               "could not be checked");
    BOOST_TEST(summary({{"pack.toml", "id = 'mine'\ndepends = ['inward >= 999']"}}) ==
               "could not be checked");

    const ReportCase fault =
        report_on(make_pack("mine", {{"lib/a.lua", "\nreturn 'mine:b'"}})).cases.at(0);
    BOOST_TEST(fault.name == "script lib/a.lua");
    BOOST_TEST(fault.file.ends_with(
        concat(static_cast<char>(std::filesystem::path::preferred_separator), "mine/lib/a.lua")));
    BOOST_TEST(fault.line == 2);
}

BOOST_AUTO_TEST_CASE(each_kind_of_fault_is_found_with_its_place) {
    const auto painting = [](const std::string& body) {
        return faults_of("return function(chunk)\n" + body + "\nend");
    };
    BOOST_TEST(painting("chunk:set(1, 1, 1, 'mine:box') local io = {} io.x = ('a:b'):len()") == "");
    BOOST_TEST(mentions(painting("if false then chunk:fill('mine:bxo') end"),
                        "box.lua:2: unknown block 'mine:bxo'"));
    BOOST_TEST(mentions(painting("if false then return os.time() end"), "box.lua:2: impure"));
    BOOST_TEST(mentions(painting("if false then debug.sethook() end"), "box.lua:2: impure"));
    BOOST_TEST(painting("if false then debug.log('as a generator may') end") == "");
    BOOST_TEST(mentions(painting("count = (count or 0) + 1 chunk:set(count, 0, 0, 'mine:box')"),
                        "impure"));
    BOOST_TEST(mentions(painting("for _ = 1, 400000 do end"), "slow"));
    BOOST_TEST(mentions(painting("if not chunk:exposed(0, 1, 0) then error('crushed') end"),
                        "box.lua:2: crushed (mine:box, buried)"));
    BOOST_TEST(mentions(painting("chunk:fill('mine:box') chunk:sphere(8, 8, 8, 5, 'core:air')"),
                        "no way in"));
    BOOST_TEST(mentions(painting("chunk:fill('mine:box') chunk:box(8, 0, 8, 8, 8, 8, 'core:air')"),
                        "no way in: leave a hole that leads two cells deep from an open face "
                        "(mine:box, on the ground)"));
}

BOOST_AUTO_TEST_CASE(a_dependency_may_ask_for_a_version) {
    const auto load = [](const std::string& has, const std::string& needs) {
        return error_of([&] {
            Catalog({Pack({{"pack.toml", "id = 'base'\nversion = '" + has + "'"}}, "base"),
                     Pack({{"pack.toml", "id = 'mine'\ndepends = ['" + needs + "']"}}, "mine")});
        });
    };
    BOOST_TEST(load("1.10", "Base >= 1.9.5") == "no error");
    BOOST_TEST(load("1.2", "base>=1.2.0") == "no error");
    BOOST_TEST(mentions(load("1.2", "base >= 1.2.1"),
                        "1.2.1 or later, but base/pack.toml is version 1.2.0"));
    BOOST_TEST(mentions(load("1.x", "base"), "base/pack.toml:2"));
    BOOST_TEST(mentions(load("1", "base < 2"), "mine/pack.toml:2"));
}

struct NewPack {
    TemporaryFolder folder;
    Resources resources;
    std::filesystem::path pack = folder / "My Pack!";
    std::string id = start_pack(pack, resources);
};

BOOST_FIXTURE_TEST_CASE(a_new_pack_is_sound_and_never_overwrites, NewPack) {
    BOOST_TEST(id == "my_pack");
    BOOST_TEST(messages_of(check_pack({&pack, 1}, resources).report.cases) == "");
    BOOST_TEST(mentions(error_of([&] { start_pack(pack, resources); }), "not empty"));
}

BOOST_FIXTURE_TEST_CASE(a_scratch_world_follows_its_pack_and_keeps_the_edits, NewPack) {
    GameSetup setup;
    setup.world = "inward:flat";
    ScratchWorld scratch(pack, setup, resources);
    auto game = std::make_unique<Game>(scratch.setup(), resources);
    scratch.furnish(*game);
    const Path shown = game->player().eye_block()->beside({0, 0, -3})->path();
    const auto inside = [&](Step step) {
        return game->catalog().name(game->world().block(*game->world().reach(shown)->child(step)));
    };
    BOOST_TEST(inside(Step(0, 0, 0)) == "inward:paint#ff6040");
    game->world().replace(*game->world().reach(shown), Int3(1), Int3(1),
                          game->catalog().parse("inward:gold"));
    BOOST_TEST(!scratch.follow_pack(*game));

    write_file(pack / "lantern.lua", "return function(chunk) chunk:fill( end");
    BOOST_TEST(!scratch.follow_pack(*game));
    BOOST_TEST(mentions(messages_of(scratch.findings()), "lantern.lua:1"));

    write_file(pack / "lantern.lua",
               "return function(chunk) print('made', 1) chunk:set(0, 0, 0, 'inward:ice') end");
    BOOST_TEST_REQUIRE(scratch.follow_pack(*game));
    BOOST_TEST(scratch.findings().empty());
    game = std::make_unique<Game>(scratch.setup(), resources);
    scratch.furnish(*game);
    BOOST_TEST(inside(Step(0, 0, 0)) == "inward:ice");
    BOOST_TEST(inside(Step(1, 1, 1)) == "inward:gold");
    BOOST_TEST(!game->saving().place());
    BOOST_TEST(mentions(join(game->printed().take(), "\n"), "made 1"));

    const SiteRef site = game->world().identify(*game->world().reach(shown)).site;
    BOOST_TEST(mentions(explain_in_words(game->world().generator(), *site),
                        "my_pack:lantern, placed\nSeed: "));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
