// The sky, materials, exposure and photographs.
#include "support/pngs.hpp"
#include "support/stage.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(light_picture_tests)

/// The bright specks in a picture's upper half.
int count_stars(const Picture& picture) {
    int stars = 0;
    for_each_cell({1, 1, 0}, {318, 90, 0}, [&](Int3 at) {
        const auto red = [&](int dx) { return pixel(picture, at.x + dx, at.y).r; };
        stars += red(0) > red(-1) + 25 && red(0) > red(1) + 25 ? 1 : 0;
    });
    return stars;
}

BOOST_AUTO_TEST_CASE(day_goes_from_blue_through_a_red_dusk_to_a_starry_night_that_can_be_played) {
    Stage stage("inward:flat");
    stage.run("look -100 10");
    const auto at = [&](const char* time) {
        stage.run(time);
        return stage.take();
    };
    const Picture noon = at("time 12");
    const Picture dusk = at("time 18.8");
    const Picture night = at("time 0");
    BOOST_TEST(pixel(noon, 160, 105).b > pixel(noon, 160, 105).r);
    BOOST_TEST(pixel(dusk, 160, 105).r > pixel(dusk, 160, 105).b + 40);
    BOOST_TEST(mean_size(mean_colour(night)) < 0.4 * mean_size(mean_colour(noon)));
    BOOST_TEST(pixel(night, 160, 170).g > 35);
    BOOST_TEST(count_stars(night) > 20);
}

BOOST_AUTO_TEST_CASE(no_stars_show_through_the_clouds_of_a_shower) {
    Stage stage("inward:flat");
    stage.run("look -100 10", "time 0");
    Scene scene = stage.scene(medium_quality);
    BOOST_TEST(count_stars(stage.take(scene, 8)) > 20);
    cloud_over(scene.atmosphere, 1);
    BOOST_TEST(count_stars(stage.take(scene, 8)) == 0);
}

BOOST_AUTO_TEST_CASE(clouds_drift_while_the_hour_is_held_and_their_shade_goes_with_them) {
    Stage stage("inward:flat");
    stage.run("time hold", "look 0 -90");
    Scene scene = stage.scene(low_quality);
    std::set<double> greens;
    for (scene.seconds = 0; scene.seconds < 600; scene.seconds += 30)
        greens.insert(mean_colour(stage.take(scene, 1)).g);
    BOOST_TEST(*greens.rbegin() > *greens.begin() + 15);
    stage.run("look 0 40");
    const Picture before = stage.take();
    stage.run("hold none 600");
    BOOST_TEST(mean_difference(before, stage.take()) > 1);
}

BOOST_FIXTURE_TEST_CASE(space_is_black_whatever_it_lies_in_and_at_any_hour, Stage) {
    run("fill 888 777 999 inward:lamp", "set 888_888 inward:space", "fill 888_888 000 fff core:air",
        "goto 888_888_888");
    for (const Picture& picture : {take(low_quality), take(), reference_picture(game(), small, 2)})
        BOOST_TEST(mean_size(mean_colour(picture)) < 12);
    run("set 888_888_886 test:plain");
    const double by_day = middle_of(take()).r;
    run("time 0");
    BOOST_TEST(by_day > 60);
    BOOST_TEST(std::abs(middle_of(take()).r - by_day) < 5);
}

BOOST_FIXTURE_TEST_CASE(water_mirrors_ripples_and_is_darker_where_it_is_deep, Stage) {
    run("fill 888 000 f7f inward:paint#e0d0a0", "fill 888 171 e7e inward:water",
        "fill 888 811 e7e inward:water", "goto 888_8d8", "look 0 -90");
    const Picture from_above = take();
    BOOST_TEST(colour_at(from_above, {11, 8, 8.5}, 12).g <
               colour_at(from_above, {5, 8, 8.5}, 12).g - 10);

    run("goto 888_48d", "look 0 0");
    const Picture without_wall = take();
    run("fill 888 080 fe0 inward:paint#ff0000");
    for (const Picture& picture :
         {take(low_quality), take(), reference_picture(game(), small, 2)}) {
        const Vec3 change =
            colour_at(picture, {4.5, 8, 11}, 5) - colour_at(without_wall, {4.5, 8, 11}, 5);
        BOOST_TEST(change.r > change.b + 30);
    }
    run("time hold");
    const Picture before = take();
    run("hold none 120");
    BOOST_TEST(tile_differences(before, take(), 8).back() > 5);
}

BOOST_AUTO_TEST_CASE(metal_mirrors_as_its_pack_says_even_through_a_texture) {
    const PlainOpenGl plain;
    Playing playing("test:empty");
    write_pack(
        make_pack(
            "shiny",
            {{"grey.png", plain_png(16, 0xc8c8c8)},
             {"blocks.toml",
              "[dull]\ncolour = '#c8c8c8'\n[chrome]\ncolour = '#c8c8c8'\nmetal = 1\nroughness = 0\n"
              "[tiled]\ntexture = 'grey.png'\nmetal = 1\nroughness = 0"}}),
        playing.folder / "shiny");
    playing.setup.packs.push_back(playing.folder / "shiny");
    playing.restart();
    Photographer photographer(playing.game());
    playing.run("fill 888 00a ffa inward:gleam#ff0000", "goto 888_888");
    for (const auto& [block, mirrors] :
         {std::pair("dull", false), {"chrome", true}, {"tiled", true}}) {
        playing.run(concat("fill 888 007 ff7 shiny:", block));
        for (const Picture& picture :
             {settled_picture(playing.game(), photographer, medium_quality, small),
              reference_picture(playing.game(), {40, 22}, 2)})
            BOOST_TEST((middle_of(picture).r > middle_of(picture).g + 110) == mirrors,
                       block << ' ' << middle_of(picture).r << ' ' << middle_of(picture).g);
    }
}

BOOST_FIXTURE_TEST_CASE(lamp_blooms_past_its_edge, Stage) {
    run("time 0", "goto 888_88c");
    const double dark = colour_at(take(), {9.25, 8.5, 9}).r;
    run("set 888_888 inward:lamp");
    for (const Picture& picture : {take(low_quality), take(), reference_picture(game(), small, 2)})
        BOOST_TEST(colour_at(picture, {9.25, 8.5, 9}).r > dark + 25);
}

BOOST_FIXTURE_TEST_CASE(eye_adapts_part_of_the_way_to_a_closed_room_whose_corners_are_darker,
                        Stage) {
    run("fill 888 000 f0f test:plain", "goto 888_838", "look 0 -20");
    const Scene outside = scene();
    const double open_floor = colour_at(take(outside), {8.5, 1, 6}).g;
    run("fill 888 010 f7f test:plain", "fill 888 313 d6d core:air");
    const Scene inside = scene();
    const Picture picture = take(inside);
    BOOST_TEST(inside.exposure > 2 * outside.exposure);
    BOOST_TEST(colour_at(picture, {8.5, 1, 6}).g < 0.75 * open_floor);
    BOOST_TEST(colour_at(picture, {8.5, 1, 6}).g > 50);
    BOOST_TEST(colour_at(picture, {4.3, 2.3, 3}).g < colour_at(picture, {8.5, 4, 3}).g - 8);
}

BOOST_FIXTURE_TEST_CASE(photograph_is_the_view_with_light_that_bounces, Stage) {
    run("fill 888 000 f0f test:plain", "fill 888 010 f85 core:texel#ff0000", "goto 888_83a",
        "look 0 -30");
    Scene view = scene();
    const Picture plain = take(view);
    view.lens.emplace();
    const Picture photo = take(view, 16);
    BOOST_TEST(mean_difference(photo, plain, 4) < 12);
    const auto redness = [&](const Picture& picture) {
        const Vec3 colour = colour_at(picture, {8.5, 1, 6.6}, 3);
        return colour.r - colour.g;
    };
    BOOST_TEST(redness(photo) > redness(plain) + 6);

    // A few rows at a time comes to the same.
    while (photographer.renderer().gather(view, small, 70) < 16) {
    }
    BOOST_TEST(mean_difference(photographer.renderer().last_frame(small), photo) < 0.01);
}

BOOST_FIXTURE_TEST_CASE(lens_blurs_all_but_what_is_in_focus, Stage) {
    run("fill 888 06d 7ad core:texel#1", "goto 888_88f");
    Scene view = scene();
    const auto width_of_edge = [&](double focus) {
        view.lens = {focus / 1.8, 0.1};
        const Picture picture = take(view, 16);
        int soft = 0;
        for (int x = 80; x < 150; ++x) soft += std::abs(pixel(picture, x, 80).b - 130) < 65 ? 1 : 0;
        return soft;
    };
    BOOST_TEST(width_of_edge(2) * 2 < width_of_edge(8));
}

BOOST_AUTO_TEST_CASE(coarse_frames_add_up_to_more_than_their_rays_and_keep_it_while_turning) {
    Stage stage("inward:garden");
    Scene scene = stage.scene(low_quality);
    Renderer& renderer = stage.photographer.renderer();
    const auto error = [&] {
        return mean_difference(renderer.last_frame(small), renderer.photograph(scene, small, 8));
    };
    renderer.draw(scene, small);
    const double at_first = error();
    for (int frame = 0; frame < 24; ++frame) renderer.draw(scene, small);
    BOOST_TEST(error() < 0.65 * at_first);
    for (int frame = 0; frame < 24; ++frame) {
        scene.yaw += 2.3;
        renderer.draw(scene, small);
    }
    Renderer fresh(stage.game().resources());
    fresh.draw(scene, small);
    BOOST_TEST(error() < 0.85 * mean_difference(fresh.last_frame(small),
                                                renderer.photograph(scene, small, 8)));
}

BOOST_FIXTURE_TEST_CASE(outline_shows_on_the_near_edges_of_a_block_and_not_through_a_wall, Stage) {
    run("set 888_886 core:texel#1", "goto 888_888");
    const auto edge = [&] {
        Scene view = scene();
        view.outline = Box{Vec3(-0.5, -0.5, -2.5) / 1.8, Vec3(0.5, 0.5, -1.5) / 1.8};
        Renderer renderer(game().resources());
        renderer.draw(view, small);
        const Picture picture = renderer.last_frame(small);
        BOOST_TEST(colour_at(picture, {8, 8.5, 6}).r < 40);
        const int x = pixel_of({8, 8.5, 7}).x;
        return std::max(pixel(picture, x, 90).r, pixel(picture, x + 1, 90).r);
    };
    BOOST_TEST(edge() > 100);
    run("fill 888_887 00f fff core:texel#1");
    BOOST_TEST(edge() < 40);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
