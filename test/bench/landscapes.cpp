// What noise, columns and whole realms cost.
#include "measure.hpp"
#include "support/naive_noise.hpp"

namespace inward::bench {
namespace {

constexpr int noise_rounds = 41;
constexpr int column_rounds = 7;
constexpr int columns_a_side = 32;

/// VoxelCore's noise rounds its coordinates to floats, so it is taken only as far as a realm
/// reaches. A planet repeats, and is taken to a copy of the same place.
generation::Int2 far_column_of(const content::Landscape& landscape) {
    return generation::Int2(5, -3) * (landscape.full_precision ? 10'000'128 : 100'000);
}

void compare_noise(const std::string& name, generation::MapNoise::Kind kind, float scale,
                   bool held_to_target, Figures& figures) {
    const generation::MapNoise noise{kind, 7, {-1000, 333}, scale, 4};
    generation::Heightmap plainly(128, 128);
    generation::Heightmap quickly(128, 128);
    const Reading ratio = median_ratio(
        noise_rounds,
        [&] { return thread_seconds([&] { test::add_naive_noise(noise, plainly); }); },
        [&] { return thread_seconds([&] { generation::add_noise(noise, quickly); }); });
    const std::string unit = concat("times, on ", generation::noise_instruction_set());
    figures.push_back(held_to_target ? at_least(4, name + "_against_scalar", ratio, unit)
                                     : plain(name + "_against_scalar", ratio, unit));
    figures.push_back(at_least(
        1, name + "_same_bits",
        std::ranges::equal(std::as_bytes(plainly.values()), std::as_bytes(quickly.values())) ? 1
                                                                                             : 0,
        "if so"));
}

/// In a square of them, where each shares the planning of its neighbours.
double seconds_for_a_column(generation::Terrain& terrain, const generation::Realm& realm,
                            generation::Int2 first) {
    return thread_seconds([&] {
               for (int at = 0; at < columns_a_side * columns_a_side; ++at)
                   terrain.column(
                       realm, first + generation::Int2(at % columns_a_side, at / columns_a_side));
           }) /
           (columns_a_side * columns_a_side);
}

/// The mean step between neighbouring blocks, over columns spread across 30,000 blocks.
double roughness(generation::Terrain& terrain, const generation::Realm& realm,
                 generation::Int2 first) {
    constexpr int apart = 61;
    double steps = 0;
    for (int at = 0; at < columns_a_side * columns_a_side; ++at) {
        const auto plan = terrain.ground(
            realm, first + generation::Int2(at % columns_a_side, at / columns_a_side) * apart);
        for (int block = chunk_side; block < generation::column_area; ++block)
            steps += std::abs(plan->heights[block] - plan->heights[block - chunk_side]);
    }
    return steps;
}

/// On all threads, from the first sight of it until it has settled and fills the picture.
double seconds_to_show_whole(game::GameSetup setup, const content::Landscape& landscape) {
    setup.world = landscape.name;
    setup.quality = tree::medium_quality;
    content::Resources resources;
    game::Game game(setup, resources);
    game.ground()->brick_builder.looks().faces();
    const world::NodeRef sky = game.world().reach(parse_path("8f8"));
    // Finding the start made the realm's relief, so that one is made again as well.
    generation::Terrain terrain(game.catalog());
    const generation::Realm realm{game.catalog().landscape(landscape.name), setup.seed};
    terrain.ground(realm, generation::Int2(0));
    return seconds_on(CLOCK_PROCESS_CPUTIME_ID, [&] {
        terrain.relief(realm, generation::Int2(-landscape.width() / 2),
                       landscape.width() / generation::Relief::side);
        game.simulation().go_to(*sky);
        game.settle();
    });
}

}  // namespace

Figures measure_noise(const game::GameSetup& /*setup*/) {
    Figures figures;
    // The scale of VoxelCore's own hills, and one whose last octave has a cell for every dot or
    // two.
    compare_noise("simplex", generation::MapNoise::Kind::simplex, 0.4F, true, figures);
    compare_noise("cellular", generation::MapNoise::Kind::cellular, 0.4F, true, figures);
    compare_noise("fine_simplex", generation::MapNoise::Kind::simplex, 8, true, figures);
    compare_noise("fine_cellular", generation::MapNoise::Kind::cellular, 8, false, figures);
    return figures;
}

Figures measure_landscapes(const game::GameSetup& setup) {
    const content::Catalog catalog(content::Resources().packs(setup.packs));
    Figures figures;
    for (const content::BlockType& type : catalog.types()) {
        const content::Landscape* const landscape =
            catalog.landscape_in(static_cast<BlockId>(&type - catalog.types().data()));
        if (landscape == nullptr) continue;
        const generation::Realm realm{*landscape, setup.seed};
        const generation::Int2 far_column = far_column_of(*landscape);
        generation::Terrain terrain(catalog);
        terrain.await(realm);
        std::vector<double> near;
        int round = 0;
        const auto next_square = [&] { return generation::Int2(++round * 4 * columns_a_side, 0); };
        const Reading far_cost = median_ratio(
            column_rounds,
            [&] { return seconds_for_a_column(terrain, realm, far_column + next_square()); },
            [&] { return near.emplace_back(seconds_for_a_column(terrain, realm, next_square())); });
        const double column = percentile(near, 50);
        const std::string name = landscape->name.substr(landscape->name.find(':') + 1);
        figures.push_back(plain(name + "_columns", 1 / column, "a second on one thread"));
        const double whole = seconds_to_show_whole(setup, *landscape) / column;
        // A planet's 256 pieces are fading in by then, and would pop if they came later.
        figures.push_back(landscape->planet
                              ? plain(name + "_shown_whole", whole, "columns")
                              : at_most(500, name + "_shown_whole", whole, "columns"));
        figures.push_back(at_most(1.2, name + "_far_column_cost", far_cost, "times"));
        // A planet repeats, so far away it is its own copy.
        if (landscape->planet) continue;
        // One step more on each side, since a flat land has none.
        figures.push_back({name + "_far_roughness",
                           (roughness(terrain, realm, far_column) + 1) /
                               (roughness(terrain, realm, generation::Int2(0)) + 1),
                           "times", 0.8, 1.25});
    }
    return figures;
}

}  // namespace inward::bench
