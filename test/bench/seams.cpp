// Rule 5: pictures against the reference, against the last frame, and against their settled selves.
#include "inward/client/game_scene.hpp"
#include "inward/core/files.hpp"
#include "measure.hpp"
#include "support/loop.hpp"
#include "support/pictures.hpp"
#include "tour.hpp"

namespace inward::bench {
namespace {

constexpr render::Size compared_size{640, 360};
constexpr int averaged_pixels = 4;
constexpr render::Size popping_size{320, 180};
constexpr int popping_levels = 20;

/// As the window draws it, at half the size and stretched: the last of some frames, 30 to a second,
/// in which the player dives to the stop, or else turns to face it.
render::Picture arrive_on_low(game::Game& game, render::Renderer& renderer, const TourStop& stop) {
    constexpr int frames = 12;
    constexpr double degrees_a_frame = 3;
    stop.visit(game, 2 * frames);
    game.set_quality(tree::low_quality);
    game.set_picture_height(compared_size.height);
    game.settle();
    render::Scene scene;
    for (int left = frames; left-- > 0;) {
        for (int tick = 0; tick < 2 && stop.levels_down > 0; ++tick)
            game.tick({{sim::Action::shrink}, {}, true});
        game.tree().catch_up(game.view(), 2.0 / sim::ticks_per_second);
        client::describe_scene(game, game.view(), scene);
        if (stop.levels_down <= 0) scene.yaw -= degrees_a_frame * left;
        renderer.draw(scene, render::scaled(compared_size, 0.5));
        // As it would be by the next frame.
        std::this_thread::sleep_for(std::chrono::milliseconds(30));
    }
    return renderer.last_frame(compared_size);
}

/// One frame of a dive that has a half turn on the way.
void dive_on(game::Game& game, int frame, int levels_a_second) {
    const int turn_begins = 3 * sim::ticks_per_second / levels_a_second;
    constexpr int turn_frames = sim::ticks_per_second / 2;
    if (frame >= turn_begins && frame < turn_begins + turn_frames)
        game.simulation().look(game.player().yaw + 180.0 / turn_frames, game.player().pitch);
    game.simulation().set_zoom_rate(levels_a_second * sim::size_per_tick);
    game.tick({{sim::Action::shrink}, {}, true});
}

/// For every tenth frame of a dive: how many tiles in 100 look as they would once settled.
std::vector<double> settled_shares(const game::GameSetup& setup, int levels, int levels_a_second) {
    const int frames = levels * sim::ticks_per_second / levels_a_second;
    if (setup.planet_cache) {
        content::Resources resources;
        game::Game rehearsal(setup, resources);
        for (int frame = 0; frame < frames; ++frame) dive_on(rehearsal, frame, levels_a_second);
    }
    content::Resources resources;
    game::Game game(setup, resources);
    game.settle();
    // Drawing waits until the dive is over, and so takes no time from it.
    std::vector<std::pair<tree::View, render::Scene>> kept;
    render::Scene scene;
    in_real_time(frames, [&](int frame) {
        dive_on(game, frame, levels_a_second);
        client::compose_scene(game, 0, scene);
        if (frame % 10 == 9) kept.emplace_back(game.view(), scene);
    });

    client::Photographer photographer(game);
    std::vector<double> shares;
    for (auto& [view, streamed] : kept) {
        const render::Picture as_it_came =
            photographer.renderer().photograph(streamed, render::Size(), 1);
        game.tree().settle(view);
        game.tree().list_shown(streamed.chunks);
        const std::vector<double> tiles = test::tile_differences(
            as_it_came, photographer.renderer().photograph(streamed, render::Size(), 1), 16);
        shares.push_back(100.0 *
                         static_cast<double>(std::ranges::upper_bound(tiles, 8) - tiles.begin()) /
                         static_cast<double>(tiles.size()));
        streamed = {};
    }
    return shares;
}

}  // namespace

Figures measure_fidelity(const game::GameSetup& setup) {
    Figures figures;
    for (const TourStop& sight : tour_stops) {
        content::Resources resources;
        game::Game game(setup, resources);
        client::Photographer photographer(game);
        const render::Picture on_low = arrive_on_low(game, photographer.renderer(), sight);
        const render::Picture reference =
            client::reference_picture(game, compared_size, setup.threads);
        const auto compare = [&](std::string_view preset, double most,
                                 const render::Picture& picture) {
            figures.push_back(at_most(most, concat(sight.name, "_on_", preset),
                                      test::mean_difference(picture, reference, averaged_pixels),
                                      "of 255"));
        };
        compare("high", 6,
                test::settled_picture(game, photographer, tree::high_quality, compared_size));
        compare("medium", 10,
                test::settled_picture(game, photographer, tree::medium_quality, compared_size));
        compare("low", 16, on_low);
        figures.push_back(
            plain(concat(sight.name, "_contrast"), test::contrast(reference), "of 255"));
    }
    return figures;
}

Figures measure_popping(const game::GameSetup& setup) {
    content::Resources resources;
    game::Game game(setup, resources);
    const test::Popping worst = test::popping_in_dive(game, popping_size, popping_levels, true);
    return {at_most(1, "worst_frame", worst.mean, "of 255"),
            at_most(8, "worst_tile", worst.tile, "of 255")};
}

Figures measure_streaming(const game::GameSetup& setup) {
    const TemporaryFolder cache;
    game::GameSetup cached = setup;
    cached.planet_cache = cache.path();
    Figures figures;
    const auto measure = [&](std::string_view name, const std::vector<double>& shares) {
        figures.push_back(at_least(95, concat(name, "_worst_frame"), percentile(shares, 0), "%"));
        figures.push_back(plain(concat(name, "_median_frame"), percentile(shares, 50), "%"));
    };
    measure("loop", settled_shares(cached, test::lap_levels, 1));
    measure("fast_loop", settled_shares(cached, test::lap_levels, 2));
    return figures;
}

}  // namespace inward::bench
