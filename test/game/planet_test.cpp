#include <boost/test/unit_test.hpp>

#include "support/planets.hpp"
#include "support/playing.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(planet_game_tests)

struct AmongPlanets : Playing {
    AmongPlanets() : Playing("test:empty") {
        write_pack(small_planet_pack(), folder / "small");
        setup.packs.push_back(folder / "small");
        restart();
    }

    std::size_t planets_made() const { return game().world().generator().planets().made(); }
};

BOOST_FIXTURE_TEST_CASE(a_sky_of_planets_is_drawn_from_sketches, AmongPlanets) {
    run("fill root 448 778 small:planet_realm", "set 448_828_000 inward:lamp", "save");
    restart();
    run("goto 55c", "look 0 0", "settle");
    BOOST_TEST(game().world().reach(parse_path("448"))->active != nullptr);
    BOOST_TEST(planets_made() == 0U);
    BOOST_TEST(run("explain 448_828").at("seed") != run("explain 458_828").at("seed"));
    std::set<std::string> grounds;
    for (const char* const planet : {"458", "558", "668"})
        grounds.insert(hash(concat(planet, "_828_838")) + hash(concat(planet, "_a25_848")));
    BOOST_TEST(grounds.size() == 3U);
}

BOOST_FIXTURE_TEST_CASE(flying_to_a_planet_holds_ticks_and_never_blocks_the_thread, AmongPlanets) {
    run("set 878 small:planet_realm", "goto 8b8", "look 0 -90", "zoom speed 2", "settle");
    Planets& planets = game().world().generator().planets();
    BOOST_TEST(planets.made() == 0U);
    while (player().depth() < 4) {
        game().stream();
        if (!game().tree().awaited_planet()) game().tick({{Action::shrink}, {}, true});
    }
    BOOST_TEST(planets.made() == 1U);
    BOOST_TEST(planets.waits_of_owner() == 0U);
}

BOOST_FIXTURE_TEST_CASE(loading_deep_among_planets_simulates_at_most_two, AmongPlanets) {
    // Each is placed in the ground of the last, at a corner, where eight of its chunks meet.
    std::string path = "888";
    run("set 888 small:planet_realm");
    for (int nth = 0; nth < 6; ++nth)
        run(concat("set ", path += "_828_f2f_fff", " small:planet_realm"));
    path += "_828_8f8_888";
    run("goto " + path, "settle", "save");
    BOOST_TEST(planets_made() >= 7U);
    const Reply before = run("explain " + path);

    restart();
    run("settle", "hold forward 5");
    BOOST_TEST(planets_made() <= 2U);
    BOOST_TEST(run("explain " + path) == before);
    run("save");
    restart();
    BOOST_TEST(planets_made() <= 2U);

    // The cache can be thrown away.
    {
        const SaveFile save(setup.save.value().path, game().changes().save());
        BOOST_TEST(!save.cache().empty());
        write_save(save.path(), save,
                   {save.state(), {}, false, {}, {}, std::vector<CachedChunk>()});
    }
    restart();
    BOOST_TEST(planets_made() >= 7U);
    BOOST_TEST(run("explain " + path) == before);
}

BOOST_FIXTURE_TEST_CASE(a_cancelled_wait_for_a_planet_leaves_no_error_behind, AmongPlanets) {
    run("set 888 small:planet_realm", "save");
    const std::string expected = hash("888_828_828");
    bool cancels = false;
    Resources resources;
    Game other(setup, resources, [&](double fraction) {
        if (cancels && other.world().generator().planets().waits_of_owner() > 0)
            fail("cancelled at ", fraction);
    });
    Console console(other);
    cancels = true;
    BOOST_TEST(!succeeded(console.run("hash 888_828_828").value()));
    cancels = false;
    BOOST_TEST(console.run("hash 888_828_828").value().at("hash") == expected);
    BOOST_TEST(other.problems().take().empty());
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
