#include <boost/test/unit_test.hpp>

#include "inward/core/random.hpp"
#include "support/geography.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(geology_tests)

double total_of(const Map& map) {
    return std::accumulate(map.values.begin(), map.values.end(), 0.0);
}

/// Flat, spiked, all sea, and a real planet.
std::vector<Map> awkward_lands() {
    std::vector<Map> lands{Map(64, 0), Map(64, 500), Map(64, 10), Map(64, -200), sketch_land(1)};
    Random random(1);
    for (int spike = 0; spike < 60; ++spike)
        lands[2][random.below(64 * 64)] = spike % 3 == 0 ? -9000 : 9000;
    return lands;
}

bool all_within(const Map& map, float low, float high) {
    return std::ranges::all_of(map.values,
                               [&](float value) { return value >= low && value <= high; });
}

BOOST_AUTO_TEST_CASE(planets_have_the_figures_of_the_earth) {
    for (const std::uint64_t seed : {0, 3}) {
        Geology geology;
        const Planet planet(to_metres(shape_land(seed, 256, {}, &geology)), {}, seed);
        const Map& heights = planet.heights;
        BOOST_TEST(peaks_over_trough(heights) > 2);
        BOOST_TEST(std::abs(land_share(heights) - 0.35) < 0.1);
        BOOST_TEST(share_near_boundaries(heights, geology.crust.plates, quantile(heights, 0.993)) >
                   share_near_boundaries(heights, geology.crust.plates, 0) + 0.25);
        BOOST_TEST(std::abs(hack_exponent(planet) - 0.575) < 0.075);
        BOOST_TEST(drained_share(planet) > 0.95);
        BOOST_TEST(lee_over_windward(planet) < 0.7);
        BOOST_TEST(life_zones_on(planet) >= 15);
        BOOST_TEST(agreement(sketch_land(seed), heights) > 0.85);
        BOOST_TEST(agreement(sketch_land(seed + 1), heights) < 0.7);
    }
}

BOOST_AUTO_TEST_CASE(plates_rift_subduct_and_fold) {
    const Crust first = first_crust(5, 96);
    Drift drift;
    const Crust last = move_plates(first, 5, drift);
    BOOST_TEST(drift.size() == std::size_t{tectonic_cycles * steps_per_cycle});
    BOOST_TEST(quantile(first.thickness, 1) < 40);
    BOOST_TEST(quantile(last.thickness, 1) > 55);
    BOOST_TEST(quantile(last.trenches, 1) > 0.5);
    // Rifts have made new sea floor, and the younger is the shallower.
    const Map heights = last.heights();
    LineFit depth;
    for (int cell = 0; cell < heights.cells(); ++cell) {
        if (last.thickness[cell] < 7.5 && last.age[cell] < 80)
            depth.add(std::sqrt(last.age[cell]), heights[cell]);
    }
    BOOST_TEST(depth.count > heights.cells() / 20);
    BOOST_TEST(depth.slope() < -100);

    // With nothing moving, none of that happens.
    for (std::vector<PlateMotion>& motions : drift) std::ranges::fill(motions, PlateMotion());
    const Crust still = move_plates(first, 5, drift);
    BOOST_TEST(quantile(still.thickness, 1) < 40);
    BOOST_TEST(quantile(still.age, 0) > 200);
}

BOOST_AUTO_TEST_CASE(erosion_conserves_water_and_rock_and_stays_finite) {
    double most_carried = 0;
    for (const Map& land : awkward_lands()) {
        const Map rain(land.size, 2000);
        ErosionLedger ledger;
        PipeErosion pipes(land, rain, ledger);
        for (int step = 0; step < 300; ++step) pipes.step();
        BOOST_TEST(all_within(pipes.water(), 0, 2e4));
        BOOST_TEST(std::abs(ledger.rain - ledger.evaporation - ledger.water_to_sea -
                            total_of(pipes.water())) <= 1e-3 * ledger.rain);
        most_carried = std::max(most_carried, ledger.rock_to_sea);

        // Against the rock that has moved, which is far stricter than against all of it.
        const auto expect_balance = [&](const Map& now) {
            double moved = 0;
            for (int cell = 0; cell < land.cells(); ++cell)
                moved += std::abs(now[cell] - land[cell]);
            BOOST_TEST(std::abs(total_of(land) + ledger.uplift - ledger.rock_to_sea -
                                total_of(now)) <= 1e-3 * moved);
            BOOST_TEST(all_within(now, -1e4, 1.5e4));
        };
        Map now = std::move(pipes).finish();
        expect_balance(now);
        cut_valleys(now, rain, 1, ledger);
        expect_balance(now);
        slump(now);
        expect_balance(now);
    }
    BOOST_TEST(most_carried > 1000);
}

BOOST_AUTO_TEST_CASE(slumping_flattens_only_what_is_too_steep) {
    Map land(512, 100);
    land[land.cell_at(9, 9)] = 9000;
    land[land.cell_at(99, 99)] = 400;
    for (int round = 0; round < 60; ++round) slump(land);
    BOOST_TEST(land.at(9, 9) - land.at(10, 9) < 700);
    BOOST_TEST(land.at(10, 9) > 500);
    BOOST_TEST(land.at(99, 99) == 400);
}

BOOST_AUTO_TEST_CASE(lakes_stand_at_their_spill_height_and_rivers_only_grow) {
    // A cone with a crater, whose rim has one notch.
    Map land(64);
    for (int cell = 0; cell < land.cells(); ++cell) {
        const int row = cell / 64;
        land[cell] =
            static_cast<float>(2000 - 150 * std::abs(std::hypot(cell % 64 - 32, row - 32) - 9));
        if (row == 32 && cell % 64 > 32) land[cell] = std::min(land[cell], 1400.0F);
    }
    const Planet crater(land, {}, 1);
    BOOST_TEST(std::abs(crater.drainage.lakes.at(32, 32) - 1400) < 25);
    BOOST_TEST(crater.heights.at(32, 32) == land.at(32, 32));
    BOOST_TEST(crater.drainage.lakes.at(32, 41) == 0);

    for (const Map& awkward : awkward_lands()) {
        const Planet planet(awkward, {}, 1);
        const Drainage& drainage = planet.drainage;
        const auto surface = [&](int cell) {
            return drainage.lakes[cell] > 0 ? drainage.lakes[cell] : planet.heights[cell];
        };
        double fallen = 0;
        double reached = 0;
        for (int cell = 0; cell < awkward.cells(); ++cell) {
            const int next = drainage.receivers[cell];
            (next == cell ? reached : fallen) +=
                next == cell ? drainage.discharge[cell]
                             : planet.weather.rain[cell] / 1000.0 / awkward.cells();
            if (!drainage.is_sea(next) && (surface(next) > surface(cell) ||
                                           drainage.discharge[next] < drainage.discharge[cell]))
                BOOST_FAIL("the river at " << cell << " climbs or shrinks");
        }
        BOOST_TEST(std::abs(fallen - reached) <= 1e-3 * fallen);
    }
}

BOOST_AUTO_TEST_CASE(a_range_casts_its_rain_shadow_downwind_in_each_belt) {
    const auto weather_with_range = [](int summit) {
        Map land(128, -500);
        for (int cell = 0; cell < land.cells(); ++cell) {
            const int away = std::abs(cell % 128 - 64);
            if (away < 20) land[cell] = static_cast<float>(std::max(summit - 500 * away, 50));
        }
        return Weather(land, {}, 1);
    };
    const Weather weather = weather_with_range(3000);
    const Weather plain = weather_with_range(0);
    for (const auto& [latitude, downwind] : {std::pair(47, 1), {-47, 1}, {12, -1}, {-12, -1}}) {
        const int row = (80 - latitude) * 128 / 160;
        const auto kept = [&](int x) { return weather.rain.at(x, row) / plain.rain.at(x, row); };
        BOOST_TEST(kept(64 + 9 * downwind) < 0.67);
        BOOST_TEST(kept(64 - 9 * downwind) > 0.9);
    }
    BOOST_TEST(weather.temperature.at(0, 64) - weather.temperature.at(0, 0) > 35);
}

BOOST_AUTO_TEST_CASE(life_zones_match_holdridges_chart) {
    // Its rows, at a biotemperature inside each. The columns begin at 62.5 mm, and double.
    const std::vector<std::tuple<float, std::string, std::vector<std::string>>> chart{
        {1.0F, "polar", {"desert", "desert", "desert"}},
        {2.1F, "subpolar", {"dry tundra", "moist tundra", "wet tundra", "rain tundra"}},
        {4.2F, "boreal", {"desert", "dry scrub", "moist forest", "wet forest", "rain forest"}},
        {8.5F,
         "cool temperate",
         {"desert", "desert scrub", "steppe", "moist forest", "wet forest", "rain forest"}},
        {15.0F,
         "warm temperate",
         {"desert", "desert scrub", "thorn steppe", "dry forest", "moist forest", "wet forest",
          "rain forest"}},
        {19.0F,
         "subtropical",
         {"desert", "desert scrub", "thorn woodland", "dry forest", "moist forest", "wet forest",
          "rain forest"}},
        {28.0F,
         "tropical",
         {"desert", "desert scrub", "thorn woodland", "very dry forest", "dry forest",
          "moist forest", "wet forest", "rain forest"}}};
    for (const auto& [warmth, belt, zones] : chart) {
        float rain = 88;
        for (const std::string& zone : zones)
            BOOST_TEST(name_of(life_zone(warmth, std::exchange(rain, 2 * rain))) ==
                       concat(belt, ' ', zone));
        BOOST_TEST(name_of(life_zone(warmth, 1e5)) == concat(belt, ' ', zones.back()));
    }
    BOOST_TEST(name_of(life_zone(0, 0)) == "polar desert");
    BOOST_TEST(name_of(life_zone(30, 0)) == "tropical desert");

    // The zones are hexagons: the nearest middle on the chart's three logarithmic axes.
    Random random(1);
    for (int trial = 0; trial < 3000; ++trial) {
        const double warmth = std::exp2(5 * random.fraction()) * 0.9;
        const double rain = 62.5 * std::exp2(8 * random.fraction());
        if (58.93 * warmth / rain < 0.125) continue;
        std::pair<double, std::string> nearest{1e9, ""};
        for (int row = 0; row < 7; ++row) {
            if (row == (warmth < 17 ? 5 : 4)) continue;
            const auto& [typical, belt, zones] = chart[row];
            const double off_warmth = std::log2(warmth / 0.75) - (row > 4 ? row - 1 : row) - 0.5;
            for (int column = 0; column < std::ssize(zones); ++column) {
                const double off_rain = std::log2(rain / 62.5) - column - 0.5;
                nearest =
                    std::min(nearest, {std::hypot(off_warmth, off_rain, off_warmth - off_rain),
                                       concat(belt, ' ', zones[column])});
            }
        }
        BOOST_TEST(name_of(life_zone(static_cast<float>(warmth), static_cast<float>(rain))) ==
                   nearest.second);
    }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
