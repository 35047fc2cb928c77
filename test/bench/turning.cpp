// The main thread's whole frame on `high`, as it would be beside a graphics card.
#include "inward/client/game_scene.hpp"
#include "measure.hpp"
#include "nothing_drawn.hpp"

namespace inward::bench {
namespace {

constexpr render::Size turning_size{1920, 1080};
constexpr int frames_in_a_lap = 120;
constexpr int turning_dive_levels = 15;

}  // namespace

Figures measure_turning(const game::GameSetup& setup) {
    content::Resources resources;
    game::Game game(setup, resources);
    client::Photographer photographer(game, render::Driver::card);
    render::Renderer& renderer = photographer.renderer();
    game.set_quality(tree::high_quality);
    game.set_picture_height(turning_size.height);
    for (int tick = 0; tick < sim::ticks_per_second; ++tick) game.tick({});
    game.settle();

    const NothingDrawn nothing_drawn;
    render::Scene scene;
    const auto frames = [&](int count, double degrees, const sim::Input& input) {
        std::vector<double> milliseconds;
        in_real_time(count, [&](int) {
            milliseconds.push_back(1000 * thread_seconds([&] {
                                       game.simulation().look(game.player().yaw + degrees,
                                                              game.player().pitch);
                                       game.tick(input);
                                       client::compose_scene(game, 0, scene);
                                       renderer.draw(scene, turning_size);
                                   }));
        });
        return milliseconds;
    };
    constexpr double turn = 360.0 / frames_in_a_lap;
    frames(frames_in_a_lap, 0, {});
    const double still = percentile(frames(frames_in_a_lap, 0, {}), 50);
    std::vector<double> laps = frames(frames_in_a_lap, turn, {});
    const auto in_first_lap = static_cast<double>(renderer.bytes_uploaded());
    std::ranges::copy(frames(frames_in_a_lap, turn, {}), std::back_inserter(laps));
    const double in_second_lap = static_cast<double>(renderer.bytes_uploaded()) - in_first_lap;
    const std::vector<double> dive = frames(turning_dive_levels * sim::ticks_per_second, turn,
                                            {{sim::Action::shrink}, {}, true});
    return {plain("still_frame", still, "ms"),
            at_most(1.5, "turning_median", percentile(laps, 50) / still, "still frames"),
            at_most(4, "turning_worst", percentile(laps, 100) / still, "still frames"),
            plain("uploads_until_the_first_lap_ends", in_first_lap / (1 << 20), "MB"),
            at_most(5, "uploads_in_the_second", 100 * in_second_lap / in_first_lap, "%"),
            at_most(1.5, "dive_median", percentile(dive, 50) / still, "still frames"),
            at_most(4, "dive_worst", percentile(dive, 100) / still, "still frames")};
}

}  // namespace inward::bench
