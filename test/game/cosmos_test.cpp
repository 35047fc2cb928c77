#include "inward/core/text.hpp"
#include "support/loop.hpp"
#include "support/playing.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(cosmos_tests)

/// The built-in pack, with planets that are quick to simulate.
struct InCosmos : Playing {
    explicit InCosmos(int seed = 3) : Playing("test:empty", seed) {
        Pack::Files files = built_in_catalog().packs().front().files();
        files.at("generators/terra.toml") += "size = 64\n";
        write_pack(Pack(files, "inward"), folder / "inward");
        setup.packs = {folder / "inward"};
        setup.world = "inward:cosmos";
        restart();
    }
};

BOOST_FIXTURE_TEST_CASE(the_start_is_a_glade_on_the_one_planet_that_is_simulated, InCosmos) {
    BOOST_TEST(player().depth() == 31);
    BOOST_TEST(!player().flying);
    BOOST_TEST(starts_safely(game()));
    BOOST_TEST(game().world().generator().planets().simulated() == 1U);
    BOOST_TEST(game().catalog().name(game().world().block(
                   *player().eye_block()->beside({0, 0, -3}))) == "inward:tree");

    const std::string lineage = to_line(run("explain " + where()).at("lineage"));
    std::size_t at = 0;
    for (const char* const name :
         {"leaf", "space", "galaxy", "star_system", "globe", "terra_realm"}) {
        at = lineage.find(concat('"', "inward:", name, '"'), at);
        BOOST_TEST_REQUIRE(at != std::string::npos, name);
    }
}

BOOST_FIXTURE_TEST_CASE(the_autopilot_goes_twice_round_the_loop, InCosmos) {
    starts_safely(game());
    // It lands where the clock's hour holds, and does not tumble over an edge.
    const Voyage voyage =
        go_round(game(), 2, [&] { BOOST_TEST(player().up == top_face, player().depth()); });
    BOOST_TEST(laps_in(voyage) == 2, join(voyage.places, " "));
    BOOST_TEST(voyage.buried == 0);

    const Voyage further = go_round(game(), 1);
    BOOST_TEST(std::ranges::count(further.places, "inward:forest") == 1, join(further.places, " "));
    BOOST_TEST(game().world().generator().planets().simulated() == 3U);
}

BOOST_AUTO_TEST_CASE(the_journal_keeps_what_was_entered_and_hints_at_the_rest) {
    Playing playing("inward:gallery");
    const auto found = [&] { return playing.run("journal").at("found").size(); };
    BOOST_TEST(found() == 1U);
    BOOST_TEST(!playing.game().saving().has_unsaved_edits());
    const std::string hint =
        playing.game().catalog().place(playing.game().catalog().parse("inward:amber").type)->hint;
    BOOST_TEST(mentions(to_line(playing.run("journal").at("hints")), hint));

    const Reply reply = playing.run("set 555 inward:amber", "goto 555_000", "hold none 1");
    BOOST_TEST(mentions(to_line(reply), "Discovered: amber (2 of"));
    BOOST_TEST(playing.game().saving().has_unsaved_edits());
    playing.run("save", "set 666 inward:pearl", "goto 666_000", "hold none 1");
    BOOST_TEST(found() == 3U);
    playing.restart();
    BOOST_TEST(found() == 2U);
    BOOST_TEST(!mentions(to_line(playing.run("journal").at("hints")), hint));
}

BOOST_AUTO_TEST_CASE(the_flat_world_is_level_and_starts_on_its_lawn) {
    const Playing playing("inward:flat");
    BOOST_TEST(starts_safely(playing.game()));
    for (const Int3 offset : {Int3(0, -2, 0), Int3(15, -2, -15), Int3(-14, -2, 9)}) {
        const NodeRef ground = playing.player().eye_block()->beside(offset);
        BOOST_TEST(playing.get(format_path(ground->path())) == "inward:grass");
    }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
