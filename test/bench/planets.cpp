// Planets against the Earth, and what they cost.
#include "inward/client/game_scene.hpp"
#include "inward/game/commands/console.hpp"
#include "inward/generation/planet/globe_map.hpp"
#include "inward/render/scene.hpp"
#include "measure.hpp"
#include "support/geography.hpp"

namespace inward::bench {
namespace {

constexpr int earth_seeds = 8;
constexpr int tectonics_rounds = 7;

/// From a planet that is a speck, down to its ground, at the greatest zoom speed.
void fly_to_a_planet(const game::GameSetup& setup, Figures& figures) {
    constexpr int levels = 4;
    content::Resources resources;
    game::Game game(setup, resources);
    game::Console console(game);
    const generation::Planets& planets = game.world().generator().planets();
    const std::size_t simulated_at_start = planets.simulated();
    for (const char* const line : {"set 8f8 core:air", "set 8f8_878 inward:terra_realm",
                                   "goto 8f8_8f8", "look 0 -90", "zoom speed 2"}) {
        if (const game::Reply reply = console.run(line).value(); !game::succeeded(reply))
            fail(line, ": ", game::to_line(reply));
    }
    game.settle();
    const Depth goal = game.player().depth() + levels;
    render::Scene scene;
    double slowest = 0;
    int waited = 0;
    in_real_time(8 * sim::ticks_per_second, [&](int) {
        slowest = std::max(slowest, wall_seconds([&] {
                               if (game.tree().awaited_planet()) {
                                   ++waited;
                               } else {
                                   game.tick(game.player().depth() < goal
                                                 ? sim::Input{{sim::Action::shrink}, {}, true}
                                                 : sim::Input());
                               }
                               client::compose_scene(game, 0, scene);
                           }));
    });
    if (game.player().depth() < goal) fail("the flight did not reach the planet's ground");
    figures.push_back(at_most(1, "slowest_frame_of_a_flight", slowest * sim::ticks_per_second,
                              "frames of 1/60 s, by the clock"));
    figures.push_back(plain("frames_with_no_tick", waited, "frames"));
    figures.push_back({"planets_simulated",
                       static_cast<double>(planets.simulated() - simulated_at_start), "planet", 1,
                       1});
}

/// A globe's map with rows of equal area, so that its poles count for no more than they cover.
generation::Map by_area(const generation::Map& map) {
    generation::Map even(map.size);
    for (int cell = 0; cell < even.cells(); ++cell) {
        const int row = cell / map.size;
        const double latitude = std::asin(1 - (2.0 * row + 1) / map.size);
        even[cell] =
            map.at(cell % map.size, static_cast<int>((1 - std::tan(latitude / 2)) / 2 * map.size));
    }
    return even;
}

Figures against_the_earth(const std::string& kind, const generation::Planet& planet,
                          generation::Latitudes latitudes) {
    const generation::Map heights =
        latitudes.stereographic ? by_area(planet.heights) : planet.heights;
    return {at_least(2, kind + "two_peaks_of_height", test::peaks_over_trough(heights),
                     "times the trough"),
            {kind + "land", 100 * test::land_share(heights), "%", 25, 45},
            {kind + "hack_exponent", test::hack_exponent(planet), "", 0.5, 0.65},
            at_least(95, kind + "land_that_drains", 100 * test::drained_share(planet), "%"),
            at_most(0.9, kind + "rain_on_lee_slopes", test::lee_over_windward(planet, latitudes),
                    "times windward"),
            at_least(15, kind + "life_zones", test::life_zones_on(planet), "zones")};
}

}  // namespace

Figures measure_geography(const game::GameSetup& setup) {
    Figures lows;
    Figures highs;
    for (std::uint64_t nth = 0; nth < earth_seeds; ++nth) {
        const std::uint64_t seed = static_cast<std::uint64_t>(setup.seed) + nth;
        generation::Geology geology;
        const generation::Planet planet(generation::to_metres(generation::shape_land(
                                            seed, content::usual_planet_size, {}, &geology)),
                                        {}, seed);
        const generation::Map& heights = planet.heights;
        const float summits = generation::quantile(heights, 1 - test::land_share(heights) / 50);
        const generation::Map sketch = generation::sketch_land(seed);
        Figures figures{
            at_least(85, "summits_near_a_boundary",
                     100 * test::share_near_boundaries(heights, geology.crust.plates, summits),
                     "%"),
            plain("all_land_near_a_boundary",
                  100 * test::share_near_boundaries(heights, geology.crust.plates, 0), "%"),
            at_least(85, "sketch_agrees", 100 * test::agreement(sketch, heights),
                     "% of land and sea")};
        for (const Figures& more :
             {against_the_earth("", planet, {}),
              against_the_earth("globe_", generation::complete_globe(heights, sketch, {}, seed),
                                {90, -90, true})})
            figures.insert(figures.end(), more.begin(), more.end());
        if (nth == 0) lows = highs = figures;
        for (std::size_t at = 0; at < figures.size(); ++at) {
            lows[at].reading.value = std::min(lows[at].reading.value, figures[at].reading.value);
            highs[at].reading.value = std::max(highs[at].reading.value, figures[at].reading.value);
        }
    }
    Figures figures;
    for (std::size_t at = 0; at < lows.size(); ++at) {
        figures.emplace_back(lows[at]).name += "_least";
        figures.emplace_back(highs[at]).name += "_most";
    }
    return figures;
}

Figures measure_planets(const game::GameSetup& setup) {
    const auto seed = static_cast<std::uint64_t>(setup.seed);
    const auto seconds_at = [seed](int size) {
        return [=] {
            generation::Drift drift;
            return thread_seconds(
                [&] { generation::move_plates(generation::first_crust(seed, size), seed, drift); });
        };
    };
    Figures figures{
        at_most(5, "step_with_4_times_the_cells",
                median_ratio(tectonics_rounds, seconds_at(2 * content::usual_planet_size),
                             seconds_at(content::usual_planet_size)),
                "times"),
        plain("whole_against_sketch",
              median_ratio(
                  tectonics_rounds,
                  [&] {
                      return thread_seconds(
                          [&] { generation::shape_land(seed, content::usual_planet_size); });
                  },
                  [&] { return thread_seconds([&] { generation::sketch_land(seed); }); }),
              "times")};
    game::GameSetup uncached = setup;
    uncached.planet_cache.reset();
    fly_to_a_planet(uncached, figures);
    return figures;
}

}  // namespace inward::bench
