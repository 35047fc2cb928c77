// The built-in world: what its types cost, and what the autopilot sees on its way round.
#include "inward/client/game_scene.hpp"
#include "inward/core/text.hpp"
#include "measure.hpp"
#include "support/loop.hpp"
#include "support/pictures.hpp"

namespace inward::bench {
namespace {

constexpr int toured_seeds = 20;
constexpr render::Size glance_size{48, 27};

content::Pack plain_loop_pack() {
    return {{{"pack.toml", "id = 'plain'"},
             {"blocks.toml", "loop = { interior = 'loop.lua' }"},
             {"loop.lua", R"(return function(chunk)
                  for y = 0, 15 do for z = 0, 15 do for x = 0, 15 do
                      chunk:set(x, y, z, "plain:loop")
                  end end end
              end)"}},
            "plain"};
}

/// On the ground with air around it, where weathering has most to do.
double seconds_to_paint(generation::ScriptHost& host, Cell block) {
    constexpr std::uint64_t seeds = 8;
    generation::Surroundings around;
    Neighbourhood::for_each_offset(
        [&](Int3 offset) { around.neighbours[offset] = offset.y < 0 ? block : air_cell; });
    around.neighbours[Int3(0)] = block;
    return thread_seconds([&] {
        for (around.seed.low = 0; around.seed.low < seeds; ++around.seed.low) host.run(around);
    });
}

/// What the brightest twentieth of a picture reaches, so that a starry sky is not dark.
double highlights(const render::Picture& picture) {
    std::vector<double> levels;
    for (int y = 0; y < picture.size.height; ++y) {
        for (int x = 0; x < picture.size.width; ++x)
            levels.push_back(test::mean_size(Vec3(test::pixel(picture, x, y))));
    }
    return percentile(levels, 95);
}

}  // namespace

Figures measure_types(const game::GameSetup& setup) {
    std::vector<content::Pack> packs = content::Resources().packs(setup.packs);
    packs.push_back(plain_loop_pack());
    const content::Catalog catalog(std::move(packs));
    const Cell loop = catalog.parse("plain:loop");
    generation::ScriptHost host(catalog);
    std::vector<std::pair<double, std::string>> costs;
    for (const Cell block : catalog.placeable()) {
        if (catalog[block].interior.empty() || block == loop) continue;
        costs.emplace_back(median_ratio(
                               5, [&] { return seconds_to_paint(host, block); },
                               [&] { return seconds_to_paint(host, loop); })
                               .value,
                           catalog.name(block));
    }
    std::ranges::sort(costs);
    return {plain("scripted_types", static_cast<double>(costs.size()), "types"),
            plain("median_type", costs[costs.size() / 2].first, "plain loops"),
            at_most(5, "slowest_type", costs.back().first,
                    concat("plain loops, ", costs.back().second))};
}

Figures measure_loop(const game::GameSetup& setup) {
    double safe_starts = 0;
    double fewest_laps = 2;
    double buried = 0;
    std::pair<double, std::string> darkest{255, ""};
    std::pair<double, std::string> emptiest = darkest;
    for (int seed = 0; seed < toured_seeds; ++seed) {
        game::GameSetup seeded = setup;
        seeded.seed = WorldSeed{seed};
        seeded.mode = sim::Mode::survival;
        content::Resources resources;
        game::Game game(seeded, resources);
        safe_starts += test::starts_safely(game) ? 1 : 0;
        const test::Voyage voyage = test::go_round(game, 2, [&] {
            const render::Picture view =
                client::reference_picture(game, glance_size, setup.threads);
            const std::string where =
                concat("of 255, seed ", seed, " at depth ", game.player().depth());
            darkest = std::min(darkest, {highlights(view), where});
            emptiest = std::min(emptiest, {test::contrast(view), where});
        });
        fewest_laps = std::min<double>(fewest_laps, test::laps_in(voyage));
        buried += voyage.buried;
    }
    return {at_least(toured_seeds, "safe_starts", safe_starts, "seeds"),
            at_least(2, "fewest_laps", fewest_laps, "laps"),
            at_most(0, "eye_in_a_wall", buried, "ticks"),
            at_least(48, "highlights_of_the_darkest_view", darkest.first, darkest.second),
            at_least(8, "contrast_of_the_emptiest_view", emptiest.first, emptiest.second)};
}

}  // namespace inward::bench
