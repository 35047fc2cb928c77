#include <set>

#include "inward/core/text.hpp"
#include "support/landscapes.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(terrain_tests)

std::string placing(const std::string& list, const char* callback = "place_structures") {
    return concat("function ", callback, "(x, z) if x == 0 and z == 0 then return {", list,
                  "} end end\n");
}

/// From the bottom up, as "count name" for each run.
std::string runs_at(Land& land, int x, int z) {
    std::vector<std::string> runs;
    for (int y = 0, first = 0; y < landscape_height; ++y) {
        if (y + 1 < landscape_height && land(x, y + 1, z) == land(x, y, z)) continue;
        runs.push_back(concat(y + 1 - std::exchange(first, y + 1), ' ', land(x, y, z)));
    }
    runs.pop_back();
    return join(runs, ", ");
}

BOOST_AUTO_TEST_CASE(layers_fill_from_the_top_and_turf_gives_way_under_the_sea) {
    const auto runs = [](int height) {
        Land land({{"land.toml", "sea-level = 20"},
                   {"script.lua", level_at(height)},
                   {"biomes.toml", R"([a]
            layers = [{height = 1, block = "vc:turf", below-sea-level = false}, {height = 3, block = "vc:soil"},
                      {height = -1, block = "vc:rock"}, {height = 2, block = "vc:log"}]
            sea-layers = [{height = 1, block = "vc:herb"}, {height = -1, block = "vc:water"}])"}});
        return runs_at(land, -5, 40);
    };
    BOOST_TEST(runs(30) == "2 vc:log, 25 vc:rock, 3 vc:soil, 1 vc:turf");
    BOOST_TEST(runs(20) == "2 vc:log, 15 vc:rock, 3 vc:soil, 1 vc:turf");
    BOOST_TEST(runs(10) == "2 vc:log, 5 vc:rock, 4 vc:soil, 9 vc:water, 1 vc:herb");
    BOOST_TEST(runs(999) == "2 vc:log, 250 vc:rock, 3 vc:soil");
}

BOOST_AUTO_TEST_CASE(maps_are_asked_for_in_dots_and_choose_the_biome_of_least_score) {
    Land land({{"land.toml",
                "biome-parameters = 2\nbiome-bpd = 8\nheights-bpd = 2\nheightmap-inputs = [2]"},
               {"biomes.toml", R"(
                   near = {parameters = [{value = 0.4, weight = 0.1}, {value = 0.25, weight = 1}]}
                   broad = {parameters = [{value = 0, weight = 1}, {value = 0.25, weight = 1}]})"},
               {"script.lua", R"(
                   assert(SEED == -5 and __DIR__ == "vc:generators/land.files" and __FILE__ == __DIR__ .. "/script.lua")
                   function generate_biome_parameters(x, y, w, h, bpd)
                       assert(x % 2 == 0 and y == -6 and w == 3 and h == 3 and bpd == 8)
                       local first, second = Heightmap(w, h), Heightmap(w, h)
                       first:add(x == 2 and 0.5 or 0.39) second:add(0.25)
                       return first, second
                   end
                   function generate_heightmap(x, y, w, h, bpd, inputs)
                       assert(x % 8 == 0 and y == -24 and w == 9 and bpd == 2 and #inputs == 1)
                       return inputs[1]
                   end)"}},
              -5);
    const auto biome = [&](int x) {
        return land.realm.landscape.biomes[land.terrain.ground(land.realm, {x, -3})->biomes[77]]
            .name;
    };
    BOOST_TEST(biome(1) == "broad");
    BOOST_TEST(biome(2) == "near");
    BOOST_TEST(land.terrain.ground(land.realm, {1, -3})->heights[255] == 64);
}

BOOST_AUTO_TEST_CASE(plants_are_drawn_from_voxelcores_own_stream) {
    // In column 3,-7 it yields 31189 and 45273 first, which make 0.4759.
    const auto first_plant = [](const char* chance) {
        return Land(
            {{"script.lua", level_at(9)},
             {"biomes.toml",
              concat("[a]\nlayers = [{height = -1, block = 'vc:rock'}]\nplant-chance = ", chance,
                     "\nplants = [{block = 'vc:herb', weight = 1}]")}})(48, 10, -112);
    };
    BOOST_TEST(first_plant("0.47593") == "vc:herb");
    BOOST_TEST(first_plant("0.47590") == "core:air");
}

BOOST_AUTO_TEST_CASE(structures_overlap_by_priority_and_only_structural_air_carves) {
    const std::string bar = vox_of({3, 1, 1}, [](Int3 at) {
        return std::array{"vc:turf", "core:air", "core:struct_air"}[at.x];
    });
    Land land(
        {{"structures.toml", "bar = {lowering = 7}"},
         {"fragments/bar.vox", bar},
         {"script.lua", level_at(9) + placing(R"({"bar", {-1.9, 5, 2}, 0}, {"bar", {8, 5, 14}, 5.5},
                    {":block", 4, {-1, 5, 2}, 0, 2}, {":block", 4, {8, 5, 14}})")}});
    BOOST_TEST(land(-1, 5, 2) == "vc:soil");
    BOOST_TEST(land(0, 5, 2) == "vc:rock");
    BOOST_TEST(land(1, 5, 2) == "core:air");
    BOOST_TEST(land(8, 5, 14) == "vc:turf");
    BOOST_TEST(land(8, 5, 16) == "core:air");
}

BOOST_AUTO_TEST_CASE(biome_structures_are_centred_lowered_and_kept_out_of_the_sea) {
    const auto logs = [](int sea_level) {
        Land land(
            {{"land.toml", concat("sea-level = ", sea_level)},
             {"script.lua", level_at(9)},
             {"structures.toml", "post = {lowering = 2}"},
             {"fragments/post.vox",
              vox_of({3, 4, 3},
                     [](Int3 at) { return at.x == 1 && at.z == 1 ? "vc:soil" : "core:air"; })},
             {"biomes.toml",
              "[a]\nlayers = [{height = -1, block = 'vc:rock'}]\nstructure-chance = 1\nstructures "
              "= [{name = 'post', weight = 1}]"}});
        return runs_at(land, 0, 15);
    };
    BOOST_TEST(logs(9) == "7 vc:rock, 4 vc:soil");
    BOOST_TEST(logs(10) == "10 vc:rock");
}

BOOST_AUTO_TEST_CASE(structure_is_whole_across_every_border) {
    const std::string slab = vox_of({40, 20, 33}, [](Int3) { return "vc:turf"; });
    for (const auto& [callback, corner] : {std::pair("place_structures", "{31, 10, -16}"),
                                           std::pair("place_structures_wide", "{63, 10, -48}")}) {
        Land land({{"structures.toml", "slab = {}"},
                   {"fragments/slab.vox", slab},
                   {"script.lua", placing(concat("{'slab', ", corner, ", 1}"), callback)}});
        BOOST_TEST(land.census({16, 5, -64}, {111, 35, 31})["vc:turf"] == 40 * 20 * 33, callback);
    }
}

BOOST_AUTO_TEST_CASE(line_is_a_rod_in_world_coordinates_and_a_tunnel_spares_water) {
    const std::string wide = "place_structures_wide";
    Land rod({{"script.lua",
               placing(R"({":line", block.index("vc:soil"), {-20, 50, 15}, {20, 50, 15}, 2.9})",
                       wide.c_str())}});
    // 13 blocks to each slice, and a ball of 33 for the two ends.
    BOOST_TEST(rod.census({-32, 40, 0}, {31, 60, 31})["vc:soil"] == 40 * 13 + 33);

    Land tunnel(
        {{"land.toml", "sea-level = 30"},
         {"biomes.toml",
          "[a]\nlayers = [{height = -1, block = 'vc:soil'}]\nsea-layers = [{height = -1, block = "
          "'vc:water'}]"},
         {"script.lua", level_at(20) + placing(R"({":line", 0, {3, 15, 3}, {3, 25, 3}, 1})")}});
    BOOST_TEST(runs_at(tunnel, 3, 3) == "13 vc:soil, 1 vc:turf, 7 core:air, 10 vc:water");
}

BOOST_AUTO_TEST_CASE(slanting_lines_hold_the_blocks_that_a_test_of_each_finds) {
    Random random(4);
    const auto point = [&] {
        return Int3{random.below(40) - 12, random.below(20) + 40, random.below(40) - 12};
    };
    const auto text = [](Int3 at) { return concat("{", at.x, ",", at.y, ",", at.z, "},"); };
    for (int round = 0; round < 24; ++round) {
        const Int3 from = point();
        const Int3 to = round == 0 ? from : point();
        const int radius = round % 6;
        Land land({{"script.lua",
                    placing(concat(R"({":line", "vc:soil",)", text(from), text(to), radius, "}"),
                            "place_structures_wide")}});
        const glm::vec3 along(to - from);
        int expected = 0;
        const Int3 low = glm::min(from, to) - radius - 1;
        const Int3 high = glm::max(from, to) + radius + 1;
        for_each_cell(low, high, [&](Int3 at) {
            const glm::vec3 offset(at - from);
            const float share = glm::dot(offset, along) / std::max(glm::dot(along, along), 1.0F);
            const glm::vec3 away = offset - glm::round(along * std::clamp(share, 0.0F, 1.0F));
            expected += glm::dot(away, away) <= static_cast<float>(radius * radius) ? 1 : 0;
        });
        BOOST_TEST(land.census(low, high)["vc:soil"] == expected);
    }
}

BOOST_AUTO_TEST_CASE(column_keeps_every_block_however_many_kinds_it_has) {
    for (const int kinds : {20, 31, 32, 33, 200}) {
        Land land({{"script.lua", concat(R"(function place_structures(x, z)
            local all = {}
            for n = 1, x == 0 and z == 0 and )",
                                         kinds, R"( or 0 do
                all[n] = {":line", ("vc:rock#%x"):format(n), {n % 16, n, 3}, {n % 16, n, 3}, 0}
            end
            return all
        end)")}});
        for (int n = 1; n <= kinds; ++n)
            BOOST_TEST(land(n % 16, n, 3) == concat("vc:rock#", std::hex, n));
    }
}

BOOST_AUTO_TEST_CASE(long_block_is_placed_with_all_its_segments_along_its_turned_axes) {
    Land land(
        {{"script.lua",
          placing(
              R"({":block", block.index("vc:door"), {5, 15, 0}, 1}, {":block", 3, {1, 9, 1}, 3})")}});
    BOOST_TEST(land(5, 15, 0) == "vc:door#1");
    BOOST_TEST(land(5, 15, -1) == "vc:door#9");
    BOOST_TEST(land(5, 16, 0) == "vc:door#11");
    BOOST_TEST(land(5, 16, -1) == "vc:door#19");
    BOOST_TEST(land(1, 9, 1) == "vc:rock");
}

BOOST_AUTO_TEST_CASE(columns_are_the_same_in_any_order_though_the_script_keeps_state) {
    const Pack::Files files{{"script.lua", level_at(60) + R"(
        math.randomseed(SEED)
        local calls = 0
        local function scatter(x, z)
            calls = calls + 1
            return {{":line", math.random(4, 5), {x + math.random(16), 30 + calls, z}, {x + 9, 30, z + math.random(20)}, 4}}
        end
        place_structures, place_structures_wide = scatter, scatter)"}};
    std::vector<Int2> columns(25);
    for (int at = 0; at < 25; ++at) columns[at] = {at % 5 - 2, at / 5 - 2};
    std::set<std::set<Hash>> outcomes;
    for (Random random(1); const int seed : {7, 7, 7, 8}) {
        random.shuffle(columns);
        Land land(files, seed);
        std::set<Hash> hashes;
        for (const Int2 column : columns)
            hashes.insert(land.catalog.hash(*land.terrain.column(land.realm, column)->chunks[1]));
        BOOST_TEST(hashes.size() == columns.size());
        outcomes.insert(hashes);
    }
    BOOST_TEST(outcomes.size() == 2U);
}

BOOST_AUTO_TEST_CASE(mistake_in_a_generators_script_names_the_file_the_line_and_the_cause) {
    const auto check = [](const std::string& script, const std::string& expected) {
        const Pack::Files files{{"script.lua", script},
                                {"land.toml", "biome-parameters = 1"},
                                {"biomes.toml", "a = {parameters = [{value = 0, weight = 1}]}"},
                                {"modules/bad.lua", "x = = 1"}};
        BOOST_TEST(mentions(error_of([&] { Land{files}(0, 0, 0); }),
                            "vc/generators/land.files/script.lua:" + expected));
    };
    check("\nfunction generate_heightmap() return Heightmap(4, 5) end",
          "2: generate_heightmap: a map of the wrong size: it returned 4×5 when asked for 5×5");
    check("function generate_biome_parameters() end",
          "1: generate_biome_parameters: it must return 1 map, not 0");
    check("\n\nHeightmap(2, 2):add(Heightmap(3, 2))", "3: a map of the wrong size");
    check("function generate_heightmap()\n return nil + 1 end", "2: attempt to perform arithmetic");
    check("\nvec3.add({1, 2, 3}, {1})", "2: attempt to perform arithmetic");
    check("\nrequire 'bad'", "2: vc/modules/bad.lua:1:");
    check("block.index('vc:gold')", "1: unknown block 'vc:gold'");
    check(placing("{'hut', {0, 0, 0}, 0}"),
          "1: place_structures: placement 1: structures.toml has no structure 'hut'");
    check(placing("{':line', 99, {0, 0, 0}, {1, 1, 1}, 2}"),
          "1: place_structures: placement 1: unknown block");
    check("Heightmap(1, 1):dump('export:../x.png')",
          "1: scripts may write only into the export folder");
    check("local map = Heightmap(2000, 2000)\nwhile true do pcall(map.abs, map) end",
          "2: stopped at the limit of 100000000 instructions a column");
    check("for _ = 1, 1e9 do Heightmap(4096, 4096) end",
          "1: stopped at the limit of 800 MB a column");
}

Land built_in_land(const char* name, std::int64_t seed, Edition more = {}) {
    more.push_back(Resources().packs().front());
    return {std::move(more), name, seed};
}

BOOST_AUTO_TEST_CASE(built_in_landscapes_have_every_biome_and_a_sea_that_shows) {
    for (const char* const name : {"inward:classic", "inward:highlands"}) {
        Land land = built_in_land(name, 3);
        std::set<int> biomes;
        int wet = 0;
        for (int at = 0; at < 900; ++at) {
            const Int2 column = Int2(at % 30, at / 30) * 17 - 250;
            const auto plan = land.terrain.ground(land.realm, column);
            biomes.insert(plan->biomes.begin(), plan->biomes.end());
            const int sea = land.realm.landscape.sea_level;
            if (plan->heights[0] < sea && ++wet < 5)
                BOOST_TEST(land(column.x * 16, sea, column.y * 16) == "inward:water");
        }
        BOOST_TEST(biomes.size() == land.realm.landscape.biomes.size(), name);
        BOOST_TEST((wet > 90 && wet < 450), name << ' ' << wet);
    }
}

BOOST_AUTO_TEST_CASE(built_in_landscapes_differ_for_every_bit_of_the_seed) {
    std::set<std::array<std::uint8_t, column_area>> heights;
    for (const std::int64_t seed : std::to_array<std::int64_t>(
             {0, -1, 1LL << 31, 1LL << 32, (1LL << 32) + 1, INT64_MAX, INT64_MAX - 1})) {
        Land land = built_in_land("inward:classic", seed);
        BOOST_TEST(heights.insert(land.terrain.ground(land.realm, {0, 0})->heights).second);
    }
}

BOOST_AUTO_TEST_CASE(second_pack_adds_an_ore_in_four_steps) {
    const Catalog catalog = built_in_catalog();
    const std::string folder = "generators/highlands.files/";
    const Pack ore = make_pack(
        "a_mine",
        {{folder + "fragments/vein.vox",
          encode_fragment({Int3(2), [&](Int3) { return catalog.parse("inward:jade"); }}, catalog)},
         {folder + "structures.toml", "vein = {}"},
         {folder + "ores.json", R"([{"struct": "vein", "rarity": 4400}])"}});
    std::map without = built_in_land("inward:highlands", 1).census(Int3(0), {31, 60, 31});
    std::map with = built_in_land("inward:highlands", 1, {ore}).census(Int3(0), {31, 60, 31});
    BOOST_TEST(without["inward:jade"] == 0);
    BOOST_TEST(with["inward:jade"] > 50);
    BOOST_TEST(with["inward:coal"] > 50);
}

BOOST_AUTO_TEST_CASE(relief_agrees_with_the_columns_at_every_spacing) {
    // The offset counts in dots, so asking the script for wider dots would move the hills.
    Land land({{"land.toml", "sea-level = 70"},
               {"structures.toml", "post = {}"},
               {"fragments/post.vox", vox_of({3, 6, 3}, [](Int3) { return "vc:turf"; })},
               {"biomes.toml",
                "[a]\nlayers = [{height = -1, block = 'vc:rock'}]\nsea-layers = [{height = -1, "
                "block = 'vc:water'}]\n"
                "structure-chance = 0.03\nstructures = [{name = 'post', weight = 1}]"},
               {"script.lua",
                "function generate_heightmap(x, y, w, h, s) local map = Heightmap(w, h)\n"
                "map:noise({x + 521, y + 70}, 0.1 * s, 1, 0.1) map:add(0.34) return map end"}});
    for (const int spacing : {1, 2, 32}) {
        const Int2 corner = Int2(-1, 0) * Relief::side * spacing;
        const auto relief = land.terrain.relief(land.realm, corner, spacing);
        double real_cover = 0;
        double cover = 0;
        int misplaced = 0;
        for (int at = 0; at < 400; ++at) {
            const Int2 pillar = Int2(at % 20, at / 20) * 6 + 4;
            const Int2 block = corner + pillar * spacing + (spacing > 2 ? spacing / 2 : 0);
            const int height = land.terrain.ground(land.realm, block >> 4)
                                   ->heights[(block.x & 15) + (block.y & 15) * 16];
            BOOST_REQUIRE_LE(std::abs((*relief)[pillar].ground_height - 1 - height), 1);
            if (std::abs(height - 70) > 1)
                BOOST_REQUIRE_EQUAL((*relief)[pillar].sea != air_cell, height < 70);
            const float covered = land(block.x, height + 2, block.y) == "vc:turf" ? 1 : 0;
            real_cover += covered;
            cover += (*relief)[pillar].canopy_share;
            misplaced += covered != (*relief)[pillar].canopy_share ? 1 : 0;
        }
        BOOST_TEST(real_cover > 20);
        BOOST_TEST(std::abs(cover / real_cover - 1) < 0.25);
        if (spacing <= 2) BOOST_TEST(misplaced < 4);
    }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
