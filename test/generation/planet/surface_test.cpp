#include "inward/generation/planet/surface.hpp"

#include <boost/test/unit_test.hpp>

#include "inward/core/random.hpp"
#include "support/namespaces.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(surface_tests)

/// With 8 blocks to a cell, as the built-in planet has, and so four times as steep.
struct SmallSurface {
    Planet planet{to_metres(shape_land(2, 128)), {}, 2};
    Surface surface{planet, 1024};
};

BOOST_FIXTURE_TEST_CASE(any_place_of_a_planet_can_be_made_alone, SmallSurface) {
    // The whole map, so that river banks and shores are among them.
    const Dots wide{{-512, -512}, 1, 1024};
    const std::vector<Tract> together = surface.tracts(wide);
    Random random(1);
    for (int trial = 0; trial < 3000; ++trial) {
        const int dot = random.below(wide.count());
        BOOST_CHECK(surface.tracts({wide[dot], 1, 1})[0] == together[dot]);
        BOOST_CHECK(surface.tracts({wide[dot] + 1024 * 800'000, 1, 1})[0] == together[dot]);
    }
    // Also across the map's own edge.
    const Dots seam{{500, 500}, 1, 24};
    const std::vector<Tract> across = surface.tracts(seam);
    for (int dot = 0; dot < seam.count(); ++dot)
        BOOST_CHECK(surface.tracts({seam[dot], 1, 1})[0] == across[dot]);
}

BOOST_FIXTURE_TEST_CASE(blocks_follow_the_map_and_water_keeps_to_its_bed, SmallSurface) {
    const Dots all{{-512, -512}, 1, 1024};
    Field<Tract> tracts(1024);
    tracts.values = surface.tracts(all);
    double strayed = 0;
    int dry_rivers = 0;
    int rivers = 0;
    for (int cell = 0; cell < planet.heights.cells(); ++cell) {
        const int x = cell % 128 * 8 + 4;
        const int z = cell / 128 * 8 + 4;
        strayed += std::abs(static_cast<float>(tracts.at(x, z).ground) -
                            block_height_of(planet.heights[cell]));
        if (planet.drainage.is_sea(cell) || planet.drainage.discharge[cell] < 1e-3) continue;
        ++rivers;
        bool found = false;
        for (int near = 0; near < 121; ++near)
            found = found || tracts.at(x + near % 11 - 5, z + near / 11 - 5).wet();
        dry_rivers += found ? 0 : 1;
    }
    BOOST_TEST(strayed / planet.heights.cells() < 3);
    BOOST_TEST(rivers > 100);
    BOOST_TEST(dry_rivers == 0);

    // On slopes like the built-in planet's, only a cascade stands over the ground beside it.
    tracts.values = Surface{planet, 4096}.tracts(all);
    int banks = 0;
    int spills = 0;
    for (int at = 0; at < tracts.cells(); ++at) {
        const bool at_edge = (at + 1) % 1024 < 2 || (at / 1024 + 1) % 1024 < 2;
        if (at_edge || !tracts[at].wet()) continue;
        const std::array around = tracts.around(at);
        for (int side = 0; side < 4; ++side) {
            const Tract& beside = tracts[around[side]];
            banks += beside.wet() ? 0 : 1;
            spills += !beside.wet() && beside.ground < tracts[at].water - 1 ? 1 : 0;
        }
    }
    BOOST_TEST(spills < banks / 100);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
