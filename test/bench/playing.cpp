// Play at length: coming back to a save, and an hour without leaving.
#include "inward/client/game_scene.hpp"
#include "inward/core/files.hpp"
#include "inward/game/saving/loading.hpp"
#include "measure.hpp"
#include "support/loop.hpp"

namespace inward::bench {
namespace {

constexpr int loading_rounds = 7;
constexpr int warming_minutes = 10;
constexpr double kilobytes_a_level = 4;

void put_a_lamp_nearby(game::Game& game) {
    const Int3 cell = (cell_at(game.player().eye.offset) + 5) % chunk_side;
    game.world().replace(*game.player().eye.chunk, cell, cell, game.catalog().parse("inward:lamp"));
}

void save_now(game::Game& game) {
    game.saving().begin();
    game.saving().finish();
}

/// Both are timed until the view has settled, with the planets in their cache.
Reading load_against_cold_start(const game::GameSetup& setup, int levels) {
    content::Resources resources;
    game::Game game(setup, resources);
    for (int level = 0; level < levels; ++level) dive_a_level(game);
    put_a_lamp_nearby(game);
    save_now(game);
    const auto load = [&] {
        // Something to lose, and a walk away from the saved place.
        for (int tick = 0; tick < sim::ticks_per_second; ++tick)
            game.tick({{sim::Action::back}, {}});
        put_a_lamp_nearby(game);
        game.settle();
        return wall_seconds([&] {
            game::load(game);
            game.settle();
        });
    };
    const auto start = [&] {
        content::Resources own;
        std::optional<game::Game> cold;
        return wall_seconds([&] { cold.emplace(setup, own).settle(); });
    };
    return median_ratio(loading_rounds, load, start);
}

game::GameSetup kept_in(const TemporaryFolder& folder, game::GameSetup setup,
                        const std::string& save) {
    setup.planet_cache = folder.path() / "planets";
    setup.save = folder.path() / save;
    return setup;
}

}  // namespace

Figures measure_loading(const game::GameSetup& setup) {
    const TemporaryFolder folder;
    return {
        at_most(1.0 / 3, "in_the_glade",
                load_against_cold_start(kept_in(folder, setup, "glade.inward"), 0), "cold starts"),
        at_most(1.0 / 3, "in_a_leaf",
                load_against_cold_start(kept_in(folder, setup, "leaf.inward"), 3), "cold starts")};
}

Figures measure_soak(const game::GameSetup& setup, int minutes) {
    const TemporaryFolder folder;
    content::Resources resources;
    game::Game game(kept_in(folder, setup, "soak.inward"), resources);
    client::Photographer photographer(game);
    render::Scene scene;
    double warm_peak = 0;
    Depth warm_depth = 0;
    for (int minute = 1; minute <= minutes; ++minute) {
        // A lap of the loop, with a rest and an edit at each level, and then a save.
        for (int level = 0; level < test::lap_levels; ++level) {
            in_real_time(sim::ticks_per_second * 60 / test::lap_levels, [&](int frame) {
                game.tick(frame < sim::ticks_per_second
                              ? sim::Input{{sim::Action::shrink}, {}, true}
                              : sim::Input());
                client::compose_scene(game, 0, scene);
            });
            put_a_lamp_nearby(game);
            photographer.renderer().draw(scene, {320, 180});
        }
        save_now(game);
        if (minute != warming_minutes) continue;
        warm_peak = static_cast<double>(platform::peak_resident_bytes());
        warm_depth = game.player().depth();
    }
    const double levels = game.player().depth() - warm_depth;
    const double peak =
        static_cast<double>(platform::peak_resident_bytes()) - levels * kilobytes_a_level * 1024;
    return {plain("levels_after_the_tenth_minute", levels, "levels"),
            plain("peak_at_the_tenth_minute", warm_peak / (1 << 20), "MB"),
            at_most(5, "growth_since", 100 * (peak / warm_peak - 1), "%")};
}

}  // namespace inward::bench
