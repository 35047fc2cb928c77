#include "inward/tree/light/light_volume.hpp"
#include "support/boxes.hpp"
#include "support/naive_light.hpp"
#include "support/packs.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(light_tests)

struct Region {
    void set(Int3 at, Cell cell) { blocks[chunk_of(at)].set(Step(at), cell); }
    void fill(Int3 low, Int3 high, std::string_view name) {
        for_each_cell(low, high, [&, cell = catalog.parse(name)](Int3 at) { set(at, cell); });
    }

    Flood flood() const {
        Around<std::optional<Profile>, 1> profiles;
        Profiles chunks;
        Profiles::for_each_offset([&](Int3 offset) {
            chunks[offset] = &profiles[offset].emplace(blocks[offset], catalog);
        });
        return Flood(chunks);
    }

    Catalog catalog = built_in_catalog();
    Around<Blocks, 1> blocks;
};

BOOST_FIXTURE_TEST_CASE(flood_equals_a_search_by_the_book, Region) {
    const Cell stone = catalog.parse("inward:stone");
    const std::array lamps{catalog.parse("inward:lamp"), catalog.parse("inward:crystal"),
                           catalog.parse("inward:gold")};
    const std::array cells{air_cell, stone, catalog.parse("inward:glass"), stone};
    Random random(4);
    for (int round = 0; round < 24; ++round) {
        for (Blocks& chunk : blocks.values) {
            chunk = random_boxes(random, std::span(cells).first(2 + round % 3));
            for (int count = random.below(4); count > 0; --count)
                chunk.set(Step(random.below(chunk_cells)), lamps[random.below(lamps.size())]);
        }
        const Flood expected =
            NaiveLight(catalog, [&](Int3 at) { return blocks[chunk_of(at)][Step(at)]; }).flood();
        const Flood found = flood();
        for_each_cell(Int3(-1), Int3(chunk_side), [&](Int3 at) {
            for (int channel = 0; channel < channel_count; ++channel) {
                if (found.levels[channel][Flood::index(at)] !=
                    expected.levels[channel][Flood::index(at)])
                    BOOST_FAIL("round " << round << ", channel " << channel << ", at " << at.x
                                        << ',' << at.y << ',' << at.z);
            }
        });
    }
}

BOOST_FIXTURE_TEST_CASE(sealed_cave_has_its_ambient_floor_and_its_lamps_colour, Region) {
    fill(Int3(-16), Int3(31), "inward:stone");
    fill({-8, 4, 4}, {12, 12, 12}, "core:air");
    const Int3 on_the_floor(2, 4, 8);
    const Light dark = LightVolume(flood(), 0.25F).at_corner(on_the_floor);
    BOOST_TEST(dark.a * dark.a == 0.25, boost::test_tools::tolerance(0.02));
    BOOST_TEST(dark.r + dark.g + dark.b == 0);

    // In the next chunk.
    fill({-2, 5, 8}, {-2, 5, 8}, "inward:lamp");
    const Light warm = LightVolume(flood(), 0.25F).at_corner(on_the_floor);
    fill({-2, 5, 8}, {-2, 5, 8}, "inward:crystal");
    const Light violet = LightVolume(flood(), 0.25F).at_corner(on_the_floor);
    BOOST_TEST(warm.r > warm.b + 0.1F);
    BOOST_TEST(violet.b > violet.g + 0.1F);
}

BOOST_FIXTURE_TEST_CASE(inner_edges_and_corners_are_darker_than_a_flat_floor, Region) {
    fill({-16, -16, -16}, {31, 3, 31}, "inward:stone");
    fill({-16, 4, -16}, {3, 6, 31}, "inward:stone");
    fill({-16, 4, -16}, {31, 6, 3}, "inward:stone");
    const LightVolume light(flood(), 0.25F);
    BOOST_TEST(light.at_corner({9, 4, 9}).a == 1);
    BOOST_TEST(light.at_corner({4, 4, 9}).a < 0.85F);
    BOOST_TEST(light.at_corner({4, 4, 4}).a < light.at_corner({4, 4, 9}).a);
    BOOST_TEST(light.at({4.5F, 4, 9}).a ==
               (light.at_corner({5, 4, 9}).a + light.at_corner({4, 4, 9}).a) / 2);
    // The shade of a wall reaches a few cells out.
    BOOST_TEST(light.at_corner({5, 4, 9}).a < light.at_corner({6, 4, 9}).a);
    BOOST_TEST(light.at_corner({6, 4, 9}).a < 1);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
