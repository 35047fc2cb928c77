// The process at its largest, and what each level of depth adds.
#include "inward/client/game_scene.hpp"
#include "measure.hpp"
#include "orbit_tour.hpp"
#include "support/loop.hpp"
#include "support/scenes.hpp"

namespace inward::bench {
namespace {

constexpr int toured_levels = 6;

/// Of the process so far, with the renderer, whose buffers are its own under software OpenGL.
/// `tour` is given a function that looks around.
template <class Tour>
double peak_megabytes(game::GameSetup setup, const tree::Quality& quality, Tour&& tour) {
    setup.quality = quality;
    content::Resources resources;
    game::Game game(setup, resources);
    client::Photographer photographer(game);
    tour(game, [&] {
        game.settle();
        // As in play, a scene does not outlive its place: it would keep all the bricks there.
        render::Scene scene;
        const double yaw = game.player().yaw;
        for (const double turn : {120, 240, 0}) {
            game.simulation().look(yaw + turn, game.player().pitch);
            client::compose_scene(game, 0, scene);
            photographer.renderer().draw(scene, render::Size());
            glFinish();
        }
    });
    return static_cast<double>(platform::peak_resident_bytes()) / (1 << 20);
}

void tour_crowded_places(game::Game& game, const std::function<void()>& look_around) {
    for (int level = 0; level < toured_levels; ++level) {
        look_around();
        dive_a_level(game);
    }
    for (const char* const dense : {"inward:sponge", "inward:crystal", "inward:leaves"}) {
        const test::CornerCrossing corner(game, 4, dense);
        look_around();
    }
    for (const test::Crowd& crowd : test::crowds) {
        crowd.visit(game);
        look_around();
    }
}

void tour_the_loop(game::Game& game, const std::function<void()>& look_around) {
    look_around();
    test::go_round(game, 1, look_around);
}

void tour_the_planet(game::Game& game, const std::function<void()>& look_around) {
    OrbitTour tour(game);
    for (int tick = 0; tour.tick(); ++tick) {
        if (tick % sim::ticks_per_second == 0) look_around();
    }
}

/// At the corner, where eight branches are kept, with an edit at the bottom. Replacing the eight
/// blocks that meet there doubles the branches: each sees the others as they were generated.
double kilobytes_per_level(const game::GameSetup& setup,
                           std::optional<std::string_view> replacement) {
    const auto heap_at = [&](Depth depth) {
        const double before = heap_in_use();
        content::Resources resources;
        game::Game game(setup, resources);
        test::CornerCrossing corner(game, depth, replacement);
        corner.tick();
        game.world().replace(*game.player().eye.chunk, Int3(3), Int3(3), air_cell);
        game.settle();
        return heap_in_use() - before;
    };
    // Both are deep enough to have filled the caches, whose size is fixed.
    constexpr Depth shallow = 2000;
    constexpr Depth deep = 10'000;
    return (heap_at(deep) - heap_at(shallow)) / (deep - shallow) / 1024;
}

}  // namespace

Figures measure_memory(const game::GameSetup& setup) {
    return {
        at_most(400, "peak_round_the_loop_on_low",
                peak_megabytes(setup, tree::low_quality, tour_the_loop), "MB"),
        at_most(500, "peak_round_a_planet",
                peak_megabytes(setup, tree::medium_quality, tour_the_planet), "MB"),
        at_most(400, "peak_round_the_loop",
                peak_megabytes(setup, tree::medium_quality, tour_the_loop), "MB"),
        at_most(400, "and_then_in_crowded_places",
                peak_megabytes(setup, tree::medium_quality, tour_crowded_places), "MB"),
        at_most(4, "each_level_at_the_corner", kilobytes_per_level(setup, std::nullopt), "KB"),
        plain("each_level_at_a_replaced_corner", kilobytes_per_level(setup, "inward:stone"), "KB")};
}

}  // namespace inward::bench
