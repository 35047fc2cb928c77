#include "inward/client/game_scene.hpp"
#include "support/drawing.hpp"
#include "support/landscapes.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(landscape_picture_tests)

BOOST_FIXTURE_TEST_CASE(far_landscape_looks_like_its_real_blocks, PlainOpenGl) {
    // Over a wooded coast, where nearly all that shows is relief and the reference's is blocks.
    constexpr Size size{192, 108};
    const Playing playing("inward:highlands", 3);
    playing.run("goto 628_898_888", "look -60 -50");
    Photographer photographer(playing.game());
    const Picture drawn = settled_picture(playing.game(), photographer, medium_quality, size);
    const Picture reference = reference_picture(playing.game(), size, 2);
    BOOST_TEST(contrast(reference) > 20);
    BOOST_TEST(mean_difference(drawn, reference, 4) < 10);
}

BOOST_FIXTURE_TEST_CASE(picture_does_not_depend_on_where_the_renderer_has_been, PlainOpenGl) {
    // Its tables fill up on the ground, and are made smaller far below it.
    const Playing playing("inward:highlands", 3);
    Game& game = playing.game();
    Photographer travelled(game);
    game.set_quality(medium_quality);
    game.settle();
    for (const char* const look : {"look 0 -10", "look 120 -10", "look 240 -10"}) {
        playing.run(look);
        travelled.take(small);
    }
    for (const char* const way :
         {"dive 1", "dive 1", "dive 1", "dive 1", "dive 1", "dive 1", "goto 8f8"}) {
        playing.run(way);
        const Picture later = settled_picture(game, travelled, medium_quality, small);
        BOOST_TEST(contrast(later) > 2);
        // Light is filtered a shade differently in each slot of its texture.
        Renderer fresh(game.resources());
        BOOST_TEST(tile_differences(later, photograph(game, fresh, small), 4).back() < 1);
    }
}

BOOST_FIXTURE_TEST_CASE(realm_shows_its_sea_and_land_whole_with_no_block_of_it_made, PlainOpenGl) {
    // No column but those around the start can be made at all.
    Playing playing;
    write_pack(voxelcore_pack({{"land.toml", "sea-level = 50"},
                               {"biomes.toml",
                                "[a]\nlayers = [{height = -1, block = 'vc:turf'}]\nsea-layers = "
                                "[{height = -1, block = 'vc:water'}]"},
                               {"script.lua", R"(
        function generate_heightmap(x, y, w, h, s)
            local map = Heightmap(w, h)
            map:noise({x, y}, 0.02 * s, 1, 1) map:mul(100) map:min(0.3) map:max(0.1)
            return map
        end
        function place_structures_wide(x, z) assert(math.abs(x) + math.abs(z) < 900) end)"}}),
               playing.folder / "vc");
    playing.setup.packs = {playing.folder / "vc"};
    playing.setup.world = "vc:land";
    playing.restart();
    playing.run("goto 8f8", "look 0 -90");
    Photographer photographer(playing.game());
    const Picture picture = settled_picture(playing.game(), photographer, medium_quality, small);
    BOOST_TEST(playing.game().problems().take().empty());

    Terrain terrain(playing.game().catalog());
    const Realm realm{playing.game().catalog().landscape("vc:land"), WorldSeed{0}};
    const double pixels_per_block = small.height / 2.0 / half_view_slope / (15.5 * 256 - 64);
    std::array<int, 2> right{};
    for (int at = 0; at < 100; ++at) {
        const Int2 column = Int2(at % 10, at / 10) * 24 - 108;
        const Int2 on_screen = Int2(glm::dvec2(column * 16 - 128) * pixels_per_block) +
                               Int2(small.width, small.height) / 2;
        const Int3 colour = pixel(picture, on_screen.x, on_screen.y);
        const bool wet = terrain.ground(realm, column)->heights[0] < 50;
        right[wet ? 1 : 0] += (colour.b > colour.g) == wet ? 1 : 0;
    }
    BOOST_TEST(right[0] + right[1] >= 95);
    BOOST_TEST(std::min(right[0], right[1]) >= 20);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
