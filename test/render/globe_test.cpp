// Globes, and blocks that lie another way up, as they are drawn.
#include "inward/render/sky.hpp"
#include "support/drawing.hpp"
#include "support/globes.hpp"

namespace inward::test {
BOOST_FIXTURE_TEST_SUITE(globe_picture_tests, PlainOpenGl)

constexpr Size thumbnail{160, 90};

BOOST_AUTO_TEST_CASE(turned_garden_looks_as_an_upright_one_does_under_the_same_sun) {
    const auto picture_of = [](Orientation turn) {
        const Playing playing("test:empty");
        Game& game = playing.game();
        World& world = game.world();
        const NodeRef place = world.reach(parse_path("888"));
        playing.run("set 888 inward:isles");
        const World::Replacements one{
            world.reach({}),
            {world.replacement(*place,
                               {{}, 0, changes::turned(world.wrap(*place, {}).parcel, turn)})}};
        world.replace({&one, 1});
        game.simulation().travel({{place, turn.point({8.3, 11.6, 14.2})}, 0, 0, -35, turn.up()});
        game.set_quality(medium_quality);
        game.set_picture_height(thumbnail.height);
        game.settle();
        Scene scene;
        compose_scene(game, 0, scene);
        scene.atmosphere.heavens = turn.matrix();
        scene.atmosphere.land.share = 0;
        set_hour(scene, 10);
        return Photographer(game).renderer().photograph(scene, thumbnail);
    };
    const Picture upright = picture_of({});
    BOOST_TEST(contrast(upright) > 15);
    for (const int up : {0, 2, 5})
        BOOST_TEST(mean_difference(picture_of(Orientation::upright(up)), upright, 2) < 2);
}

BOOST_AUTO_TEST_CASE(globe_matches_the_reference_over_an_edge_and_has_a_night_side_by_the_clock) {
    const Playing playing("inward:ocean");
    Game& game = playing.game();
    Photographer photographer(game);
    const NodeRef planet = game.world().reach({});
    const Pose edge = landing_pose(game.world(), *planet, {0, 50}, 0);
    game.simulation().travel(pose_above(edge, 1, Vec3(4, 3, 1)));
    const Picture drawn = settled_picture(game, photographer, medium_quality, thumbnail);
    BOOST_TEST(mean_difference(drawn, reference_picture(game, thumbnail, 2), 4) < 10);

    // The sun rises toward +x, so that side has its noon at 6 and its midnight at 18.
    game.simulation().travel(
        pose_above(landing_pose(game.world(), *planet, {0, 90}, 0), 2, Vec3(3, 0, 0)));
    const auto brightness_at = [&](const char* hour) {
        playing.run(concat("time ", hour));
        return mean_size(
            tile_means(thumbnail, thumbnail.width,
                       [picture = settled_picture(game, photographer, low_quality, thumbnail)](
                           int x, int y) { return pixel(picture, x, y); }));
    };
    BOOST_TEST(brightness_at("6") > 2 * brightness_at("18"));
}

BOOST_AUTO_TEST_CASE(sun_of_a_planet_moves_to_its_star_as_the_body_outgrows_it) {
    const Playing playing("test:empty");
    Game& game = playing.game();
    playing.run("set 888 inward:star_system", "fill 888 000 fff core:air",
                "set 888_888 inward:gleam#ff4010", "set 888_488 inward:globe", "goto 888_488_8a8",
                "time 12");
    const auto sky = [&] { return Sky(atmosphere_at(game.world(), game.view()), 12); };
    BOOST_TEST(glm::dot(sky().key, sun_at(12)) > 0.999F);
    BOOST_TEST(sky().key_light.r > 1.8F * sky().key_light.b);
    float nearest = -1;
    for (int tick = 0; tick < ticks_per_second / 2; ++tick) {
        const glm::vec3 before = sky().key;
        game.tick({{Action::grow}, {}});
        BOOST_TEST(glm::dot(before, sky().key) > 0.9F);
        nearest = std::max(nearest, sky().key.x);
    }
    BOOST_TEST(nearest > 0.97F);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
