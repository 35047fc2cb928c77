// Whole planets: how true they are from orbit, what their sides cost, and the way round one.
#include "inward/core/files.hpp"
#include "measure.hpp"
#include "orbit_tour.hpp"
#include "support/pictures.hpp"

namespace inward::bench {
namespace {

constexpr int planets_visited = 5;
constexpr int spots_on_each = 10;
constexpr int window_height = 720;
/// In blocks: the side of the square whose colour is compared.
constexpr double patch_width = 64;

/// The mean colour of the ground around a pose, from straight above, in the light of a clear
/// morning there. The picture is the middle of a window's.
Vec3 colour_from_above(game::Game& game, client::Photographer& photographer,
                       const sim::Pose& ground, int levels, double height) {
    game.simulation().travel(ground);
    render::Atmosphere air = render::atmosphere_at(game.world(), game.view());
    air.land.share = 0;
    air.heavens = air.level;

    sim::Pose above = test::pose_above(ground, levels, ground.upward() * height);
    above.up = ground.up;
    game.simulation().travel(above);
    game.settle();
    render::Scene scene;
    client::compose_scene(game, 0, scene);
    scene.atmosphere = air;
    scene.light_at_eye = tree::open_daylight;
    client::set_hour(scene, 11);
    const double share =
        patch_width / (height * std::pow(chunk_side, levels) * 2 * tree::half_view_slope);
    const int pixels = static_cast<int>(std::lround(share * window_height));
    scene.magnification = static_cast<double>(window_height) / pixels;
    const render::Picture picture = photographer.renderer().photograph(scene, {pixels, pixels}, 1);
    return test::tile_means(picture.size, pixels,
                            [&](int x, int y) { return test::pixel(picture, x, y); })[0];
}

void compare_with_orbit(game::GameSetup setup, Figures& figures) {
    std::vector<double> differences;
    std::vector<double> misses;
    for (int nth = 0; nth < planets_visited; ++nth) {
        setup.seed = WorldSeed{nth};
        content::Resources resources;
        game::Game game(setup, resources);
        game.set_picture_height(window_height);
        client::Photographer photographer(game);
        const world::NodeRef planet = game.simulation().nearest_planet();
        if (!planet) fail("this world has no planet");
        Random random(nth);
        for (int count = 0; count < spots_on_each; ++count) {
            const sim::Coordinates spot = test::random_spot(random);
            const sim::Pose ground = sim::landing_pose(game.world(), *planet, spot, 0);
            const Vec3 from_orbit = colour_from_above(game, photographer, ground, 3, 1);
            differences.push_back(
                test::mean_size(from_orbit - colour_from_above(game, photographer, ground, 1, 12)));
            misses.push_back(test::miss_of_a_dive(game, *planet, spot, random));
        }
    }
    const double mean = std::accumulate(differences.begin(), differences.end(), 0.0) /
                        static_cast<double>(differences.size());
    figures.push_back(at_most(16, "colour_from_orbit_mean", mean, "of 255"));
    figures.push_back(plain("colour_from_orbit_worst", percentile(differences, 100), "of 255"));
    figures.push_back(at_most(2, "dive_misses_its_spot_worst", percentile(misses, 100), "degrees"));
}

Figure cost_of_a_start(game::GameSetup setup) {
    setup.planet_cache.reset();
    const auto start_in = [](const game::GameSetup& world) {
        return [=] {
            return wall_seconds([&] {
                content::Resources resources;
                game::Game(world, resources).settle();
            });
        };
    };
    game::GameSetup flat = setup;
    flat.world = "inward:planet";
    return at_most(2, "new_game_against_a_flat_planet",
                   median_ratio(3, start_in(setup), start_in(flat)), "times");
}

/// The same view of the same planet, which has been put down in another orientation.
Figure cost_of_a_side(const game::GameSetup& setup, int up) {
    struct Turned {
        Turned(const game::GameSetup& setup, Orientation turn) : game(setup, resources) {
            world::World& world = game.world();
            const world::NodeRef planet = game.simulation().nearest_planet();
            const world::World::Replacements one{
                planet->parent(),
                {world.replacement(
                    *planet, {{}, 0, changes::turned(world.wrap(*planet, {}).parcel, turn)})}};
            const sim::Coordinates start =
                sim::coordinates_on(world, *planet, game.player().eye).value();
            world.replace({&one, 1});
            game.simulation().travel(sim::landing_pose(world, *planet, start, 0));
            game.set_quality(render::gl::is_software() ? tree::low_quality : setup.quality);
            game.settle();
            orientation = turn;
        }

        double frame() {
            return wall_seconds([&] {
                game.tick({});
                client::compose_scene(game, 0, scene);
                scene.atmosphere.heavens = orientation.matrix();
                renderer.draw(scene, render::scaled(render::Size(), 0.5));
                glFinish();
            });
        }

        content::Resources resources;
        game::Game game;
        render::Renderer renderer{resources};
        render::Scene scene;
        Orientation orientation;
    };
    const render::OffscreenContext context;
    Turned on_top(setup, {});
    Turned turned(setup, Orientation::upright(up));
    return at_most(1.1, up == opposite(top_face) ? "frame_underneath" : "frame_on_a_side",
                   median_ratio(
                       61, [&] { return turned.frame(); }, [&] { return on_top.frame(); }),
                   "frames on top");
}

void export_tour(const game::GameSetup& setup, const std::filesystem::path& folder) {
    constexpr render::Size size{640, 360};
    constexpr int ticks_a_picture = 4;
    content::Resources resources;
    game::Game game(setup, resources);
    client::Photographer photographer(game);
    make_folders(folder);
    OrbitTour tour(game);
    for (int tick = 0; tour.tick(); ++tick) {
        if (tick % ticks_a_picture != 0) continue;
        render::write_png(test::settled_picture(game, photographer, setup.quality, size),
                          folder / concat(1000 + tick / ticks_a_picture, ".png"));
    }
}

}  // namespace

Figures measure_globes(const game::GameSetup& setup) {
    Figures figures{cost_of_a_start(setup), cost_of_a_side(setup, face_towards(0, 1)),
                    cost_of_a_side(setup, opposite(top_face))};
    compare_with_orbit(setup, figures);
    return figures;
}

Figures measure_orbit(const game::GameSetup& setup, const BenchOptions& options) {
    if (options.exports) {
        export_tour(setup, *options.exports);
        return {};
    }
    content::Resources resources;
    game::Game timed(setup, resources);
    OrbitTour timed_tour(timed);
    timed.settle();
    render::Scene scene;
    std::vector<double> frames;
    for (bool going = true; going;) {
        in_real_time(1, [&](int) {
            frames.push_back(sim::ticks_per_second * thread_seconds([&] {
                                 going = timed_tour.tick();
                                 client::compose_scene(timed, 0, scene);
                             }));
        });
    }

    game::Game game(setup, resources);
    OrbitTour tour(game);
    const test::Popping worst =
        test::popping_in(game, {320, 180}, true, 1, [&](int) { return tour.tick(); });
    return {at_most(1, "slowest_frame", percentile(frames, 100), "frames of 1/60 s"),
            at_most(1, "popping_worst_frame", worst.mean, "of 255"),
            at_most(8, "popping_worst_tile", worst.tile, "of 255")};
}

}  // namespace inward::bench
