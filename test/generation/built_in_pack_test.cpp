#include "inward/generation/generator.hpp"
#include "support/naive_world.hpp"
#include "support/packs.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(built_in_pack_tests)

struct BuiltIn {
    /// A block of `name` with that block on every side but those that are `open`.
    Blocks interior(const std::string& name, std::initializer_list<Int3> open, bool placed = false,
                    std::optional<Cell> parent = std::nullopt) {
        Surroundings around;
        around.neighbours.values.fill(catalog.parse(name));
        for (const Int3 side : open) around.neighbours[side] = air_cell;
        around.placed = placed;
        around.ancestors[0] = parent;
        return host.run(around).blocks;
    }

    Catalog catalog = built_in_catalog();
    ScriptHost host{catalog};
    Generator generator{catalog, catalog.parse("inward:maze"), WorldSeed{1}, no_problem};
};

/// Which cells of a face are air.
std::vector<bool> air_on(const Blocks& blocks, int face) {
    std::vector<bool> air;
    const Int3 normal = normal_of(face);
    for_each_cell(glm::max(normal, 0) * 15, 15 + glm::min(normal, 0) * 15,
                  [&](Int3 at) { air.push_back(blocks[Step(at)] == air_cell); });
    return air;
}

std::ptrdiff_t holes_in(const Blocks& blocks, int face) {
    const std::vector<bool> air = air_on(blocks, face);
    return std::count(air.begin(), air.end(), true);
}

BOOST_FIXTURE_TEST_CASE(sierpinski_is_itself_where_xor_is_zero, BuiltIn) {
    const Blocks blocks = interior("inward:sierpinski", {{0, 1, 0}}, true);
    for_each_cell(Int3(0), Int3(15), [&](Int3 at) {
        BOOST_REQUIRE_EQUAL(catalog.name(blocks[Step(at)]),
                            (at.x ^ at.y ^ at.z) == 0 ? "inward:sierpinski" : "core:air");
    });
}

BOOST_FIXTURE_TEST_CASE(maze_corridors_meet_the_next_mazes_across_any_border, BuiltIn) {
    const Cell maze = catalog.parse("inward:maze");
    const auto placed_at = [&](const Path& path) {
        const SiteRef parent =
            generator.descend(generator.root(), std::span(path).first(path.size() - 1));
        return *generator.generate(*generator.placed_child(*parent, path.back(), maze));
    };
    for (int axis = 0; axis < 3; ++axis) {
        const int face = face_towards(axis, 1);
        for (const char* const text : {"444", "777_fff_fff"}) {
            const Path path = parse_path(text);
            const Blocks here = placed_at(path);
            const Blocks next = placed_at(offset_path(path, normal_of(face)).value_or(path));
            BOOST_TEST(holes_in(here, face) >= 4);
            BOOST_CHECK(air_on(here, face) == air_on(next, opposite(face)));
            BOOST_CHECK(here != next);
        }
    }
    // Two that the world made itself, in a wall of the root maze.
    const Blocks left = *generator.generate(*generator.child(*generator.root(), Step(3, 3, 4)));
    const Blocks right = *generator.generate(*generator.child(*generator.root(), Step(4, 3, 4)));
    BOOST_TEST(holes_in(left, 1) >= 4);
    BOOST_CHECK(air_on(left, 1) == air_on(right, 0));
}

BOOST_FIXTURE_TEST_CASE(stone_is_rough_only_where_it_faces_air, BuiltIn) {
    const Blocks open_above = interior("inward:stone", {{0, 1, 0}});
    BOOST_TEST(holes_in(open_above, face_towards(1, 1)) > 60);
    BOOST_TEST(holes_in(open_above, face_towards(1, -1)) == 4);
}

BOOST_FIXTURE_TEST_CASE(placed_materials_stay_flush_but_for_a_pinhole, BuiltIn) {
    for (const char* const name : {"stone", "planks", "brick", "glass", "marble", "dirt", "grass",
                                   "sand", "wood", "lamp", "clay"}) {
        const Blocks blocks = interior(concat("inward:", name), {{0, 1, 0}, {1, 0, 0}}, true);
        for (int face = 0; face < face_count; ++face) BOOST_TEST(holes_in(blocks, face) == 1, name);
    }
}

BOOST_FIXTURE_TEST_CASE(crystal_shows_what_it_grew_in, BuiltIn) {
    const auto atom_in = [&](const char* parent) {
        return catalog.name(interior("inward:crystal", {}, false, catalog.parse(parent))[Step(0)]);
    };
    BOOST_TEST(atom_in("inward:stone") == "inward:gold");
    BOOST_TEST(atom_in("inward:crystal") == "inward:lamp");
}

BOOST_FIXTURE_TEST_CASE(hilberts_curve_is_one_line_with_no_forks, BuiltIn) {
    const Blocks blocks = interior("inward:hilbert", {});
    std::map<int, int> rooms_by_exits;
    for_each_cell(Int3(0), Int3(3), [&](Int3 room) {
        int exits = 0;
        for (int face = 0; face < face_count; ++face) {
            const Int3 between = room * 4 + 1 + normal_of(face) * 2;
            exits += inside_chunk(between) && blocks[Step(between)] != air_cell ? 1 : 0;
        }
        ++rooms_by_exits[exits];
    });
    BOOST_CHECK((rooms_by_exits == std::map<int, int>{{1, 2}, {2, 62}}));
}

BOOST_FIXTURE_TEST_CASE(a_dive_from_any_place_but_a_fractal_can_reach_a_planet, BuiltIn) {
    std::set<BlockId> reaching{catalog.parse("inward:terra_realm").type};
    for (std::size_t round = 0; round < catalog.places().size(); ++round) {
        for (const Place& place : catalog.places()) {
            if (std::ranges::any_of(place.onward,
                                    [&](BlockId next) { return reaching.contains(next); }))
                reaching.insert(catalog.parse(place.name).type);
        }
    }
    for (const Place& place : catalog.places()) {
        BOOST_TEST(!place.hint.empty(), place.name);
        BOOST_TEST((place.onward.empty() || reaching.contains(catalog.parse(place.name).type)),
                   place.name);
    }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
