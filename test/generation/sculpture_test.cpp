#include <map>
#include <numbers>

#include "inward/generation/sculpture/part.hpp"
#include "lua/scripts.hpp"
#include "support/playing.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(sculpture_tests)

/// A world whose root is sculpted from `shapes`, in `mod:rock` and `mod:ice`.
struct Sculpted {
    Sculpted(int level_count, const std::string& shapes, const std::string& before = "")
        : levels(level_count),
          catalog({make_pack(
              "mod", {{"blocks.toml",
                       "a = { interior = 'a.lua' }\nrock = {}\nice = {}\ndye = { tinted = true }"},
                      {"a.lua", concat("local ROCK, ICE, AIR = 'mod:rock', 'mod:ice', 'core:air'\n",
                                       "return function(chunk) ", before, " chunk:sculpt(", levels,
                                       ", function(shapes) ", shapes, " end) end")}})}) {}

    int side() const { return 1 << 4 * levels; }
    Vec3 centre(Int3 finest) const { return (Vec3(finest) + 0.5) * (16.0 / side()) - 0.5; }
    std::string at(Int3 finest) {
        SiteRef site = generator.root();
        for (int level = levels;
             level-- > 0 && (site == generator.root() || is_part(site->cell().type));)
            site = generator.child(*site, Step(finest >> 4 * level));
        return catalog.name(site->cell());
    }
    /// Of the finest blocks, in cells of the root.
    double volume_of(const std::string& name) {
        const SharedBlocks top = generator.generate(*generator.root());
        const auto count_in = [&](const Blocks& blocks) {
            return blocks.where([&](Cell cell) { return catalog.name(cell) == name; }).count();
        };
        double volume = count_in(*top);
        for (int index = 0; index < chunk_cells; ++index) {
            if (!is_part((*top)[Step(index)].type)) continue;
            volume +=
                count_in(*generator.generate(*generator.child(*generator.root(), Step(index)))) /
                double{chunk_cells};
        }
        return volume;
    }

    int levels;
    Catalog catalog;
    Generator generator{catalog, catalog.parse("mod:a"), WorldSeed{1}, no_problem};
};

BOOST_AUTO_TEST_CASE(every_level_agrees_with_plain_geometry) {
    const auto naive = [](Vec3 at) -> std::string {
        std::string block = cell_at(at + 0.5).y <= 2 ? "mod:ice" : "core:air";
        const double out = glm::distance(at, Vec3(7, 6, 8));
        if (out < 5.3 && out > 4.1) block = "mod:rock";
        const Vec3 from(1, 2, 3);
        const Vec3 way = Vec3(14, 11, 9) - from;
        const double share = std::clamp(glm::dot(at - from, way) / glm::dot(way, way), 0.0, 1.0);
        if (glm::distance(at, from + way * share) < 1.7 - 1.5 * share && block == "core:air")
            block = "mod:ice";
        if (std::hypot(std::hypot(at.y - 9, at.z - 8) - 5, at.x - 11) < 0.6) block = "mod:ice";
        if (glm::clamp(at, Vec3(2.2, 0.1, 9), Vec3(6.7, 5.4, 13.3)) == at) block = "core:air";
        return block;
    };
    for (const int levels : {1, 2, 3}) {
        Sculpted world(levels,
                       "shapes:ball(7, 6, 8, 5.3, ROCK):hollow(1.2) shapes:rod(1, 2, 3, 14, 11, 9, "
                       "1.7, 0.2, ICE, AIR) "
                       "shapes:ring(11, 9, 8, 5, 0.6, ICE):tilt(1, 0, 0) shapes:box(2.2, 0.1, 9, "
                       "6.7, 5.4, 13.3, AIR)",
                       "chunk:box(0, 0, 0, 15, 2, 15, ICE)");
        Random random(levels);
        std::set<std::string> met;
        for (int tried = 0; tried < 6000; ++tried) {
            const Int3 cell{random.below(world.side()), random.below(world.side()),
                            random.below(world.side())};
            const Vec3 at = world.centre(cell);
            // Rounding may put a point that is right on a surface on either side.
            if (naive(at - 1e-4) != naive(at + 1e-4)) continue;
            BOOST_TEST_REQUIRE(*met.insert(world.at(cell)).first == naive(at),
                               levels << " levels, at " << at.x << ' ' << at.y << ' ' << at.z);
        }
        BOOST_TEST(met.size() == 3U);
    }
}

BOOST_AUTO_TEST_CASE(shapes_have_the_volumes_of_their_formulas) {
    constexpr double pi = std::numbers::pi;
    for (const auto& [shape, volume] : std::to_array<std::pair<const char*, double>>(
             {{"ball(7.5, 7.5, 7.5, 3, ROCK):stretch(2, 0.3, 1):tilt(1, 2, 3)",
               4 * pi / 3 * 6 * 0.9 * 3},
              {"rod(7, 0, 7, 7, 1e-200, 7, 3, 3, ROCK)", pi * 3.5 * 3.5 * (9 - 3.5) / 3},
              {"ring(7.5, 7.5, 7.5, 5, 0.2, ROCK):tilt(1, 1, 0)", 2 * pi * 5 * pi * 0.04},
              {"prism(4, 3, 5, 10, 11, 5, 2, 2, ROCK)", 10 * 2 * std::numbers::sqrt3 * 4},
              {"box(5, 4, 6, 10, 11, 9, ROCK):tilt(1, 3, 1)", 5 * 7 * 3},
              {"ball(7.5, 7.5, 7.5, 6, ROCK):scatter(0.1)", 0.1 * 4 * pi / 3 * 216}})) {
        BOOST_TEST(std::abs(Sculpted(2, concat("shapes:", shape)).volume_of("mod:rock") / volume -
                            1) < 0.01,
                   shape);
    }
}

BOOST_AUTO_TEST_CASE(rough_ground_stays_within_its_depth_and_has_no_seams) {
    Sculpted world(2, "shapes:box(-9, -9, -9, 30, 7.5, 30, ROCK):rough(1.5, 4):rough(0.2, 0.9)");
    std::set<int> heights;
    for (const int z : {5, 100, 207}) {
        for (int x = 0, last = 0; x < world.side(); ++x) {
            int height = 96;
            while (world.at({x, height, z}) == "mod:rock") ++height;
            BOOST_TEST_REQUIRE(std::abs(height - 128) <= 28);
            BOOST_TEST_REQUIRE((x == 0 || std::abs(height - last) <= 2), "at " << x << ' ' << z);
            heights.insert(last = height);
        }
    }
    BOOST_TEST(heights.size() > 20U);
}

BOOST_AUTO_TEST_CASE(sprouts_stand_on_their_own_ground_at_their_chance) {
    // The floor is five of the finest cells thick in its last layer of parts, and ice east of 8.
    Sculpted world(
        2,
        "shapes:box(-9, -9, -9, 30, 6.8125, 30, ROCK):box(7.5, -9, -9, 30, 6.8125, 30, ICE)"
        ":sprout(0.1, 4, 'mod:dye#20ff20', 'mod:dye#ff2020', ROCK)");
    constexpr int ground = 7 * 16 + 5;
    std::map<int, int> lengths;
    for (int z = 0; z < 32; ++z) {
        for (int x = 0; x < world.side(); ++x) {
            int y = ground;
            while (world.at({x, y, z}) == "mod:dye#20ff20") ++y;
            const bool tipped = world.at({x, y, z}) == "mod:dye#ff2020";
            BOOST_TEST_REQUIRE((tipped ? x < 128 : y == ground), "at " << x << ' ' << z);
            BOOST_TEST_REQUIRE(world.at({x, y + 1, z}) == "core:air");
            if (tipped) ++lengths[y + 1 - ground];
        }
    }
    BOOST_TEST(lengths.size() == 4U);
    for (int length = 1; length <= 4; ++length) BOOST_TEST(std::abs(lengths[length] - 102) < 35);
}

BOOST_AUTO_TEST_CASE(mottling_shades_half_of_the_surface_and_nothing_under_it) {
    Sculpted world(2, "shapes:box(-9, -9, -9, 30, 6.8125, 30, 'mod:dye#40f080'):mottle(0.25)");
    std::map<std::string, int> shades;
    for (int cell = 0; cell < 4000; ++cell) {
        ++shades[world.at({cell % 100, 116, cell / 100})];
        BOOST_TEST_REQUIRE(world.at({cell % 100, 115, cell / 100}) == "mod:dye#40f080");
    }
    BOOST_TEST(shades.size() == 3U);
    BOOST_TEST(std::abs(shades["mod:dye#30b460"] - 1000) < 100);
    BOOST_TEST(std::abs(shades["mod:dye#50ffa0"] - 1000) < 100);
}

BOOST_AUTO_TEST_CASE(closed_part_has_most_of_the_shape_of_its_inside) {
    Sculpted world(2, "shapes:ball(7, 7, 7, 5.4, ROCK)");
    const SiteRef& root = world.generator.root();
    double parts = 0;
    double agreeing = 0;
    for (int index = 0; index < chunk_cells; ++index) {
        const SiteRef site = world.generator.child(*root, Step(index));
        if (!is_part(site->cell().type)) continue;
        const SharedBlocks real = world.generator.generate(*site);
        const Blocks likeness = part_likeness(site->cell());
        ++parts;
        for (int cell = 0; cell < chunk_cells; ++cell)
            agreeing +=
                ((*real)[Step(cell)] == air_cell) == (likeness[Step(cell)] == air_cell) ? 1 : 0;
    }
    // A surface of 366 square cells, and a band under two cells thick.
    BOOST_TEST((parts > 366 && parts < 2 * 366), parts);
    BOOST_TEST(agreeing / (parts * chunk_cells) > 0.85);
}

BOOST_AUTO_TEST_CASE(ground_can_be_read_while_it_is_sculpted) {
    Sculpted world(1, "shapes:ball(7, chunk:top(7, 7) + 4, 7, 1, chunk:get(0, 0, 0))",
                   "chunk:box(0, 0, 0, 15, 2, 15, ICE)");
    BOOST_TEST(world.at({7, 6, 7}) == "mod:ice");
}

BOOST_AUTO_TEST_CASE(misuse_is_an_error_with_its_line) {
    const auto sculpting = [](const std::string& shapes) {
        return concat("chunk:sculpt(2, function(shapes) ", shapes, " end)");
    };
    const std::string ball = "shapes:ball(1, 1, 1, 1, 'mod:b')";
    for (const auto& [body, cause] : std::to_array<std::pair<std::string, std::string>>(
             {{"chunk:sculpt(4, function() end)", "expected 1 to 3"},
              {sculpting("") + sculpting(""), "only once"},
              {sculpting("chunk:fill('mod:b')"), "before or after sculpt"},
              {sculpting("shapes:hollow(1)"), "no shape yet"},
              {sculpting("shapes:ball(1, 1, 0 / 0, 1, 'mod:b')"), "expected -1000 to 1000"},
              {sculpting("shapes:ball(1, 1, 1, 1, 'mod:c')"), "unknown block"},
              {sculpting(ball + ":tilt(0, 0, 0)"), "a direction"},
              {sculpting(ball + ":rough(1, 1):rough(1, 2):rough(1, 3)"), "only twice"},
              {sculpting("for _ = 0, 8 do shapes:sprout(0.1, 2, 'mod:b', 'mod:b') end"), "8 kinds"},
              {sculpting("for n = 1, 17 do " + ball + ":rough(1, n) end"), "16 periods"},
              {sculpting("shapes:mottle(2)"), "expected 0 to 1"},
              {sculpting("for _ = 0, 2000 do " + ball + " end"), "2000 shapes"},
              {"local shapes chunk:sculpt(2, function(given) shapes = given end) " + ball,
               "only inside"}})) {
        const std::string error = error_running(body);
        BOOST_TEST(mentions(error, cause));
        BOOST_TEST(mentions(error, "a.lua:2"));
    }
}

BOOST_AUTO_TEST_CASE(part_keeps_its_inside_when_it_is_edited_carried_and_saved) {
    Playing playing("test:empty");
    playing.run("set 444 inward:cell");
    const std::string part = "444_eb7";
    BOOST_TEST_REQUIRE(playing.get(part).starts_with("core:part#"));
    const std::string generated = playing.hash(part);
    playing.run("set " + part + "_888 inward:gold", "carry copy " + part, "carry put 555");
    const std::string edited = playing.hash(part);
    BOOST_TEST(edited != generated);
    playing.run("set 666 " + playing.get(part), "save");
    playing.restart();
    BOOST_TEST(playing.hash(part) == edited);
    BOOST_TEST(playing.hash("555") == edited);
    // With no sculpture around it, there is only its likeness.
    BOOST_TEST(playing.hash("666") != generated);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
