#include "support/drawing.hpp"
#include "support/other_edition.hpp"
#include "support/scenes.hpp"

namespace inward::test {
BOOST_FIXTURE_TEST_SUITE(renderer_tests, PlainOpenGl)

/// The pixels that show the sky though picking hits something there, or the other way round.
int disagreements_with_picking(const Playing& playing) {
    Game& game = playing.game();
    game.settle();
    Scene scene;
    compose_scene(game, 0, scene);
    scene.atmosphere = {{1, 0, 1}, {1, 0, 1}};
    Photographer photographer(game);
    const Picture picture = photographer.renderer().photograph(scene, small);
    BOOST_TEST(glGetError() == 0U);
    BOOST_TEST(photographer.renderer().quads_drawn() > 0U);

    const Player& player = game.player();
    const Vec3 right = look_direction(player.yaw + 90, 0);
    const Vec3 up = look_direction(player.yaw, player.pitch + 90);
    Vicinity vicinity(game.world(), player.eye.chunk);
    int wrong = 0;
    int hits = 0;
    for_each_cell(Int3(0), {small.width - 1, small.height - 1, 0}, [&](Int3 at) {
        const Vec3 slope = (centre_of(at) - Vec3(small.width, small.height, 0) / 2.0) *
                           (2 * half_view_slope / small.height);
        const bool hit =
            cast_ray(vicinity, {player.eye.offset,
                                glm::normalize(player.look() + right * slope.x - up * slope.y), 30})
                .has_value();
        hits += hit ? 1 : 0;
        // A pixel on an edge is neither.
        const Int3 colour = pixel(picture, at.x, at.y);
        wrong += (hit ? colour.r > 230 && colour.g < 60 : colour.r < 190) ? 1 : 0;
    });
    BOOST_TEST((hits > 3000 && hits < 50'000), hits);
    return wrong;
}

void check_against_picking() {
    const Playing playing("test:empty");
    playing.run("fill 888 555 a6a test:plain", "fill 888_888 000 7ff test:plain",
                "fill 888_888 044 fbb core:air", "fill 888_988 3c0 fdf test:plain",
                "set 888_787 test:plain", "goto 888_89a");
    for (const char* const look : {"look 10 -25", "look -30 -60"}) {
        playing.run(look);
        BOOST_TEST(disagreements_with_picking(playing) == 0);
    }
}

BOOST_AUTO_TEST_CASE(what_is_seen_is_what_is_hit) {
    check_against_picking();
}

BOOST_AUTO_TEST_CASE(picture_needs_no_clip_control) {
    set_variable("MESA_EXTENSION_OVERRIDE", "-GL_ARB_clip_control");
    check_against_picking();
}

BOOST_AUTO_TEST_CASE(picture_at_depth_10000_is_as_steady_as_at_depth_10) {
    const auto drift_at = [](Depth depth) {
        const Playing playing;
        go_into_sierpinski(playing.game(), depth);
        Photographer photographer(playing.game());
        std::vector<Picture> frames;
        for (int frame = 0; frame < 4; ++frame) {
            playing.run("hold right,jump 2", "settle");
            frames.push_back(photographer.take(small));
        }
        return frames;
    };
    const std::vector<Picture> shallow = drift_at(10);
    const std::vector<Picture> deep = drift_at(10'000);
    BOOST_TEST(mean_difference(shallow.front(), shallow.back()) > 1);
    for (std::size_t frame = 0; frame < shallow.size(); ++frame)
        BOOST_TEST(mean_difference(shallow[frame], deep[frame]) == 0);
}

BOOST_AUTO_TEST_CASE(nearest_speck_hides_the_farthest_wall) {
    const Playing playing("test:empty");
    // The speck is a 4,096th of a block wide, and three of its widths from the eye.
    playing.run("fill 888 000 ff0 inward:clay#0000ff",
                "set 888_88f_888_888_888_888 inward:clay#ff0000", "goto 888_88f_888");
    const double speck = 1.0 / 4096;
    playing.game().simulation().shift(Vec3(1.0 / 32 + 1.0 / 512 + speck / 2) +
                                      Vec3(0, 0, 3.5 * speck));
    playing.run("settle");
    const Picture picture = Photographer(playing.game()).take(small);
    BOOST_TEST(middle_of(picture).r > 150);
    BOOST_TEST(middle_of(picture).b < 90);
    BOOST_TEST(pixel(picture, 100, 90).b > pixel(picture, 100, 90).r);
}

BOOST_AUTO_TEST_CASE(glass_and_water_let_a_tinted_block_show_through) {
    const Playing playing("test:empty");
    Photographer photographer(playing.game());
    const auto red_behind = [&](const std::string& pane, const std::string& colour) {
        playing.run("fill 888 000 ff2 inward:clay#" + colour, "fill 888 003 ff3 " + pane,
                    "goto 888_886", "settle");
        return middle_of(photographer.take(small)).r;
    };
    const auto contrast = [&](const std::string& pane) {
        return red_behind(pane, "ff0000") - red_behind(pane, "000080");
    };
    BOOST_TEST(contrast("core:air") > 150);
    BOOST_TEST(contrast("inward:glass") > 30);
    BOOST_TEST(contrast("inward:water") > 30);
    BOOST_TEST(contrast("inward:water") < 0.7 * contrast("core:air"));
    BOOST_TEST(contrast("inward:stone") < 10);
}

BOOST_AUTO_TEST_CASE(lamp_lights_the_inside_of_the_block_beside_it) {
    const Playing playing("test:empty");
    Photographer photographer(playing.game());
    playing.run("fill 888 000 fff test:plain", "set 888_988 core:air", "set 888_888_888 test:plain",
                "fill 888_888 444 fbb core:air", "goto 888_888_988", "settle");
    const auto middle = [&] {
        Scene scene;
        compose_scene(playing.game(), 0, scene);
        scene.exposure = 2;
        return middle_of(photographer.renderer().photograph(scene, small));
    };
    const Int3 dark = middle();
    playing.run("set 888_a88 inward:lamp", "settle");
    const Int3 lit = middle();
    BOOST_TEST(dark.r > 25);
    BOOST_TEST(lit.r > dark.r + 25);
    BOOST_TEST(lit.r > lit.b);
}

BOOST_AUTO_TEST_CASE(edit_deep_inside_a_block_shows_once_it_is_a_pixel_big) {
    const Playing playing("test:empty");
    Photographer photographer(playing.game());
    // At 720 lines, a 256th of a block that is 1.5 blocks away is 1.3 pixels wide.
    playing.run("set 888_888 test:plain", "goto 888_88a", "settle");
    const Picture before = photographer.take(Size());
    playing.run("set 888_888_88f_88f inward:clay#ff0000", "settle");
    const std::vector<double> differences = tile_differences(before, photographer.take(Size()), 1);
    BOOST_TEST(differences.back() > 40);
    BOOST_TEST(std::ranges::count_if(differences, [](double one) { return one > 20; }) < 10);
}

BOOST_AUTO_TEST_CASE(no_sky_shows_through_a_wall_however_late_its_chunks_are) {
    // Green at every level, so that only the sky can be red.
    Playing playing("test:empty");
    write_pack(
        make_pack("green", {{"blocks.toml", "wall = { colour = '#00ff00', interior = 'wall.lua' }"},
                            {"wall.lua", R"(return function(chunk)
                                        chunk:fill("green:wall")
                                        chunk:sphere(7.5, 7.5, 7.5, 5, "core:air")
                                        chunk:box(5, 8, 5, 6, 15, 6, "core:air")
                                    end)"}}),
        playing.folder / "green");
    playing.setup.packs.push_back(playing.folder / "green");
    playing.restart();
    Game& game = playing.game();
    playing.run("fill 888 000 fff green:wall", "fill 888 333 ccc core:air",
                "fill 888_888 111 eee core:texel#00ff00", "goto 888_8a9", "look 25 -50", "settle");
    Photographer photographer(game);
    Scene scene;
    for (int frame = 0; frame < 40; ++frame) {
        for (int tick = 0; tick < 3; ++tick)
            game.tick({{frame < 20 ? Action::shrink : Action::grow, Action::right}, {}});
        compose_scene(game, 0, scene);
        scene.atmosphere = {{1, 0, 0}, {1, 0, 0}};
        const Picture picture = photographer.renderer().photograph(scene, small, 1);
        for_each_cell(Int3(0), {small.width - 1, small.height - 1, 0}, [&](Int3 at) {
            if (pixel(picture, at.x, at.y).r > 235)
                BOOST_FAIL("a hole in frame " << frame << " at " << at.x << ',' << at.y);
        });
    }
}

BOOST_AUTO_TEST_CASE(moving_picture_is_nearer_to_a_still_than_one_ray_a_pixel_is) {
    const Playing playing;
    Game& game = playing.game();
    game.set_quality(medium_quality);
    game.set_picture_height(small.height);
    game.settle();
    Photographer photographer(game);
    Renderer& renderer = photographer.renderer();
    Scene scene;
    for (int frame = 0; frame < 30; ++frame) {
        game.simulation().look(frame * 0.3, -17);
        game.tick({{Action::shrink}, {}});
        game.tree().catch_up(game.view());
        describe_scene(game, game.view(), scene);
        renderer.draw(scene, small);
    }
    const Picture still = renderer.photograph(scene, small);
    const double smoothed = mean_difference(renderer.last_frame(small), still);
    const double one_ray = mean_difference(renderer.photograph(scene, small, 1), still);
    BOOST_TEST(smoothed < 0.85 * one_ray);
}

BOOST_AUTO_TEST_CASE(tiles_of_a_wide_picture_meet) {
    const Playing playing;
    playing.game().set_picture_height(small.height);
    playing.run("settle");
    Photographer photographer(playing.game());
    constexpr int margin = 1990;
    const Picture narrow = photographer.take({120, 48});
    const Picture wide = photographer.take({120 + 2 * margin, 48});
    BOOST_TEST(mean_size(tile_means(narrow.size, 4, [&](int x, int y) {
                   return pixel(narrow, x, y) - pixel(wide, x + margin, y);
               })) < 1);
}

BOOST_AUTO_TEST_CASE(parcel_from_other_packs_is_drawn_as_it_was_by_a_renderer_in_use) {
    const auto face_of = [](const Playing& playing, Renderer& renderer) {
        playing.run("fill root 000 fff core:air", "carry put 887", "goto 888", "look 0 0",
                    "settle");
        return photograph(playing.game(), renderer, small);
    };
    const OtherEdition friends;
    const std::string gift = friends.gift();
    const Playing mine("test:noisy");
    Photographer photographer(mine.game());
    mine.run("set 444 test:green", "carry copy 444");
    const Picture namesake = face_of(mine, photographer.renderer());
    mine.run("carry import " + gift);
    const Picture imported = face_of(mine, photographer.renderer());
    Renderer theirs(friends.game().resources());
    BOOST_TEST(mean_difference(imported, face_of(friends, theirs)) < 1);
    BOOST_TEST(mean_difference(imported, namesake) > 10);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
