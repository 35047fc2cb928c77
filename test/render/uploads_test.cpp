// What is on the graphics card, as the view moves.
#include "inward/render/uploads.hpp"

#include "support/drawing.hpp"

namespace inward::test {
BOOST_FIXTURE_TEST_SUITE(uploads_tests, PlainOpenGl)

BOOST_AUTO_TEST_CASE(uploads_go_on_in_order_after_one_has_failed) {
    Uploads uploads;
    std::vector<int> written;
    for (int number = 0; number < 300; ++number) {
        uploads.add([&written, number]() -> tree::Jobs::Delivery {
            if (number == 150) fail("no room");
            return [&written, number] { written.push_back(number); };
        });
    }
    BOOST_CHECK_THROW(uploads.write_all(), Error);
    BOOST_TEST(written.size() == 150U);
    uploads.write_all();
    BOOST_TEST(written.size() == 299U);
    BOOST_TEST(std::ranges::is_sorted(written));
}

BOOST_AUTO_TEST_CASE(turning_uploads_nothing) {
    const Playing playing;
    Photographer photographer(playing.game());
    playing.run("settle");
    Scene scene;
    std::set<std::size_t> totals;
    for (int yaw = 0; yaw < 360; yaw += 30) {
        playing.run(concat("look ", yaw, " 0"));
        compose_scene(playing.game(), 0, scene);
        photographer.renderer().draw(scene, {64, 36});
        totals.insert(photographer.renderer().bytes_uploaded());
    }
    BOOST_TEST(totals.size() == 1U);
    BOOST_TEST(*totals.begin() > scene.chunks.size() * chunk_cells);
}

BOOST_AUTO_TEST_CASE(picture_after_a_journey_frame_by_frame_is_that_of_a_fresh_renderer) {
    // Cells are opened and closed one at a time, slots change hands, and bricks come late.
    const Playing playing("inward:highlands", 3);
    Game& game = playing.game();
    Photographer travelled(game);
    Scene scene;
    for (const Action action : {Action::grow, Action::forward, Action::shrink}) {
        game.simulation().look(45, -50);
        for (int frame = 0; frame < 15; ++frame) {
            for (int tick = 0; tick < 5; ++tick) game.tick({{action, Action::right}, {}});
            game.tree().catch_up(game.view(), 0.1);
            describe_scene(game, game.view(), scene);
            travelled.renderer().draw(scene, {32, 18});
        }
        Renderer fresh(game.resources());
        const Picture picture = fresh.photograph(scene, small);
        BOOST_TEST(contrast(picture) > 10);
        BOOST_TEST(
            tile_differences(travelled.renderer().photograph(scene, small), picture, 4).back() < 1);
    }
}

BOOST_AUTO_TEST_CASE(edited_chunk_shows_its_old_brick_until_the_new_one_has_come) {
    const Playing playing("test:empty");
    Game& game = playing.game();
    playing.run("fill 888 000 ff0 inward:clay#ff0000", "goto 888_884", "settle");
    Photographer photographer(game);
    Renderer& renderer = photographer.renderer();
    const auto frame = [&] {
        Scene scene;
        compose_scene(game, 0, scene);
        renderer.draw(scene, {64, 36});
        return middle_of(renderer.last_frame({64, 36}));
    };
    frame();
    playing.run("fill 888 000 ff0 inward:clay#00ff00", "settle");
    do {
        const Int3 colour = frame();
        BOOST_TEST_REQUIRE(colour.b < 90);
    } while (!renderer.settled());
    for (int more = 0; more < 8; ++more) frame();
    BOOST_TEST(frame().g > 2 * frame().r);
}

BOOST_AUTO_TEST_CASE(shaders_for_a_card_draw_what_those_for_software_do) {
    const Playing playing;
    Game& game = playing.game();
    Photographer software(game);
    for (const Quality& quality : {low_quality, medium_quality}) {
        game.set_quality(quality);
        game.set_picture_height(small.height);
        game.settle();
        Scene scene;
        compose_scene(game, 0, scene);
        const auto picture_by = [&](Driver driver) {
            Renderer renderer(game.resources(), driver);
            for (int frame = 0; frame < 3; ++frame) renderer.draw(scene, small);
            return renderer.last_frame(small);
        };
        const Picture on_a_card = picture_by(Driver::card);
        BOOST_TEST(contrast(on_a_card) > 20);
        BOOST_TEST(mean_difference(on_a_card, picture_by(Driver::software)) < 0.2);
    }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
