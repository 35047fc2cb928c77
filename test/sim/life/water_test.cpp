#include "support/living.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(water_tests)

/// A tank of 16³ cells, worked out one layer at a time from the top.
struct NaiveWater {
    static constexpr int wall = -2;
    static constexpr int dry = -1;

    int& at(Int3 cell) { return cells[Step(cell).index()]; }

    static std::string name_of(int cell) {
        if (cell == wall) return "test:plain";
        if (cell == dry) return "core:air";
        return cell == 0 ? "inward:water" : concat("inward:water#", std::hex, cell);
    }

    void flood() {
        for (int& cell : cells) cell = std::min(cell, 0) == cell ? cell : dry;
        for (int y = 14; y > 3; --y) {
            for_each_cell({1, y, 1}, {14, y, 14}, [&](Int3 cell) {
                if (const int above = at(cell + Int3(0, 1, 0)); at(cell) == dry && above >= 0)
                    at(cell) = above / 256 * 256 + 256;
            });
            for (int spread = 0; spread < 7; ++spread) spread_once(y, spread);
        }
    }

    void spread_once(int y, int spread) {
        for_each_cell({1, y, 1}, {14, y, 14}, [&](Int3 cell) {
            const int own = at(cell);
            const int below = at(cell - Int3(0, 1, 0));
            if (own < 0 || own % 256 != spread || !(below == wall || (own == 0 && below == 0)))
                return;
            for (const int face : {0, 1, 4, 5}) {
                int& next = at(cell + normal_of(face));
                if (next == dry || (next % 256 == spread + 1 && next > own + 1)) next = own + 1;
            }
        });
    }

    std::vector<int> cells = std::vector<int>(chunk_cells, wall);
};

BOOST_AUTO_TEST_CASE(water_settles_as_a_naive_model_does_while_sources_and_walls_come_and_go) {
    for (int seed = 1; seed <= 3; ++seed) {
        const Yard yard;
        Random random(seed);
        NaiveWater model;
        yard.run("mode fly", "goto 8a8_888", "fill 888 000 fff test:plain",
                 "fill 888 141 e9e core:air");
        for_each_cell({1, 4, 1}, {14, 9, 14}, [&](Int3 cell) { model.at(cell) = NaiveWater::dry; });
        std::vector<Int3> sources;
        for (int round = 0; round < 8; ++round) {
            for (int edit = 0; edit < 60; ++edit) {
                Int3 cell{random.between(1, 14), random.between(4, 9), random.between(1, 14)};
                int kind = random.below(20) == 0  ? 0
                           : random.below(4) == 0 ? NaiveWater::dry
                                                  : NaiveWater::wall;
                if (kind == 0) sources.push_back(cell);
                if (edit % 30 == 29 && !sources.empty())
                    std::tie(cell, kind) = std::pair(
                        sources[random.below(static_cast<int>(sources.size()))], NaiveWater::dry);
                model.at(cell) = kind;
                yard.start(concat("set ", path_to("888", cell), ' ', NaiveWater::name_of(kind)));
                yard.wait(random.below(4));
            }
            if (round % 2 == 1) yard.run("save", "load");
            yard.settle();
            model.flood();
            const Reply names = yard.run("list 888").at("blocks");
            for (int index = 0; index < chunk_cells; ++index) {
                const std::string expected = NaiveWater::name_of(model.cells[index]);
                BOOST_TEST_REQUIRE(names[index] == expected,
                                   "seed " << seed << ", round " << round << ", cell " << index
                                           << ": " << names[index] << " for " << expected);
            }
        }
        BOOST_TEST(yard.cells_of("888", "inward:water") > 100);
    }
}

BOOST_FIXTURE_TEST_CASE(water_runs_down_a_shaft_in_a_block_and_drains_out_of_it, Yard) {
    run("fill 888 343 555 test:plain", "fill 888_444 787 7f7 core:air",
        "fill 888_444 585 989 core:air", "set 888_454 inward:water");
    settle();
    BOOST_TEST(cells_of("888_444", "inward:water") == 25 + 7);
    run("set 888_454 core:air");
    settle();
    BOOST_TEST(cells_of("888_444", "inward:water") == 0);
}

BOOST_FIXTURE_TEST_CASE(flow_goes_into_a_build_in_the_air_and_does_not_replace_it, Yard) {
    run("set 888_644_808 inward:gold", "set 888_444 inward:water");
    settle();
    BOOST_TEST((get("888_644_808") == "inward:gold" && cells_of("888_644", "inward:water") > 16));
}

BOOST_FIXTURE_TEST_CASE(waterfall_into_the_void_ends_and_undoing_it_leaves_no_trace, Yard) {
    run("save", "set 888_440 inward:water");
    settle(4000);
    BOOST_TEST((cells_of("877", "inward:water") > 0 && cells_of("847", "inward:water") == 0));
    run("undo");
    settle(4000);
    BOOST_TEST((cells_of("888", "inward:water") + cells_of("877", "inward:water") == 0));
    BOOST_TEST(!game().saving().has_unsaved_edits());
}

BOOST_AUTO_TEST_CASE(generated_water_and_sand_sleep_until_something_changes_beside_them) {
    const Yard yard(
        {{"blocks.toml", "[box]\ninterior = 'box.lua'"}, {"box.lua", R"(return function(chunk)
        chunk:box(0, 0, 0, 15, 0, 15, "test:plain") chunk:set(3, 5, 3, "inward:sand") chunk:set(9, 1, 9, "inward:water") end)"}});
    yard.run("set 888_444 mine:box", "goto 888_444_838", "hold forward 100");
    BOOST_TEST((yard.get("888_444_353") == "inward:sand" &&
                yard.cells_of("888_444", "inward:water") == 1));
    yard.run("set 888_444_453 test:red", "set 888_444_929 test:red", "hold none 100");
    BOOST_TEST((yard.get("888_444_313") == "inward:sand" &&
                yard.cells_of("888_444", "inward:water") > 50));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
