// Planets with six sides.
#include "inward/generation/planet/surface.hpp"
#include "inward/generation/terrain/planet_map.hpp"
#include "support/globes.hpp"
#include "support/playing.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(globe_tests)

/// Bare ground that is quick to make, so nothing but the land is in a walker's way.
Pack globe_pack(const std::string& settings) {
    return make_pack(
        "g",
        {{"blocks.toml",
          "rock = {}\nmagma = {}\niron = { glow = 1 }\n"
          "sea = { matter = 'liquid', opacity = 0.5, inside = 'swim' }\n"
          "void = { interior = 'void.lua', sky = '#000000', opacity = 0.1, inside = 'float' }"},
         {"void.lua", "return function(chunk) chunk:set(8, 8, 8, 'g:ball_realm') end"},
         {"generators/ball.toml", "[globe]\nsize = 64\n" + settings},
         {"generators/ball.files/biomes.toml", R"(
        [all]
        habitats = ["any other"]
        layers = [{ height = -1, block = "g:rock" }]
        sea-layers = [{ height = -1, block = "g:sea" }]
    )"}});
}

/// The globe is at 888_888, in a block of space.
struct OnGlobe : Playing {
    explicit OnGlobe(const std::string& settings = "interior = ['g:rock', 'g:magma', 'g:iron']")
        : Playing("test:empty") {
        write_pack(globe_pack(settings), folder / "g");
        setup.packs.push_back(folder / "g");
        restart();
        run("set 888 g:void", "goto 888_8c8");
    }

    NodeRef planet() const { return game().world().reach(parse_path("888_888")); }
    Realm realm() const {
        return game().world().generator().realm_in(*game().world().identify(*planet()).site);
    }
    Coordinates coordinates() const {
        const Reply on = run("where").at("planet");
        return {on.at("latitude"), on.at("longitude")};
    }
};

BOOST_FIXTURE_TEST_CASE(landing_stands_on_the_side_and_at_the_coordinates_that_were_asked_for,
                        OnGlobe) {
    BOOST_TEST(!run("where").contains("planet"));
    run("mode walk");
    for (const auto& [latitude, longitude, up] : {std::tuple(35, 0, "+y"),
                                                  {0, 90, "+x"},
                                                  {0, -90, "-x"},
                                                  {-35, 180, "-y"},
                                                  {90, 0, "-z"},
                                                  {-90, 0, "+z"}}) {
        const Reply there = run(concat("land ", latitude, ' ', longitude), "hold none 5", "where");
        BOOST_TEST(there.at("up") == up);
        BOOST_TEST(there.at("planet").at("path") == "888_888");
        BOOST_TEST(there.at("depth") == 5);
    }
    Random random(1);
    for (int nth = 0; nth < 40; ++nth) {
        const Coordinates spot = random_spot(random);
        run(concat("land ", spot.latitude, ' ', spot.longitude), "hold none 2");
        BOOST_TEST(arc_between(coordinates(), spot) < 0.5);
        BOOST_TEST(!stuck());
        BOOST_TEST(get(where()) == "core:air");
        BOOST_CHECK(
            game().world().block(*player().eye_block()->beside(-2 * normal_of(player().up))).type !=
            BlockId::air);
    }
    BOOST_TEST(mentions(error("land 91 0"), "a latitude runs from -90 to 90, not '91'"));
    BOOST_TEST(mentions(Playing("test:empty").error("land 0 0"), "there is no planet near"));
}

BOOST_AUTO_TEST_CASE(flat_planet_has_coordinates_too_and_says_where_it_ends) {
    Playing playing("test:empty");
    write_pack(make_pack("g",
                         [] {
                             Pack::Files files = globe_pack("").files();
                             files["generators/ball.toml"] = "[planet]\nsize = 64";
                             return files;
                         }()),
               playing.folder / "g");
    playing.setup.packs.push_back(playing.folder / "g");
    playing.restart();
    const Reply on = playing.run("set 878 g:ball_realm", "land 40 -90", "where").at("planet");
    BOOST_TEST(arc_between({on.at("latitude"), on.at("longitude")}, {40, -90}) < 0.1);
    // A quarter of the way across, and a quarter of the way down from 80° north.
    BOOST_TEST(playing.where().substr(0, 7) == "878_404");
    BOOST_TEST(mentions(playing.error("land 85 0"), "runs only from latitude -80 to 80"));
}

BOOST_FIXTURE_TEST_CASE(heights_meet_across_every_edge_as_they_do_within_a_side, OnGlobe) {
    const SharedPlanet whole = game().world().generator().planets().whole(realm());
    const Surface surface = surface_of(*whole, realm().landscape);
    const Globe globe(*realm().landscape.globe());
    const auto ground_at = [&](int side, Int3 own) {
        return globe.floor() + surface.tracts({{Globe::middle_of(side) + own.x, own.z}})[0].ground;
    };
    // Walks out to the last column that is the side's own. Gives its place, its height and the last
    // one's.
    const auto edge_of = [&](int side, int next, Int3 along) {
        const Orientation to_own = Orientation::upright(side).inverse();
        const auto column = [&](int out) {
            return to_own(cell_at(Vec3(along) + 0.5 * Vec3(glm::abs(glm::sign(along))) +
                                  Vec3(normal_of(next)) * (out + 0.5)));
        };
        int out = globe.floor();
        while (ground_at(side, column(out + 1)) >= out + 1) ++out;
        return std::tuple(out, ground_at(side, column(out)), ground_at(side, column(out - 1)));
    };
    double across = 0;
    double within = 0;
    int worst = 0;
    int worst_within = 0;
    for (int side = 0; side < face_count; ++side) {
        for (int next = side / 2 * 2 + 2; next < face_count; ++next) {
            for (int place = 23 - globe.floor(); place < globe.floor(); place += 64) {
                Int3 along(0);
                along[3 - axis_of(side) - axis_of(next)] = place;
                const auto [out, here, behind] = edge_of(side, next, along);
                const auto [next_out, there, ahead] = edge_of(next, side, along);
                // Each side's last column ends where the other's ground should be.
                const int step = std::abs(std::max(out - there, next_out - here));
                across += step;
                within += (std::abs(here - behind) + std::abs(there - ahead)) / 2.0;
                worst = std::max(worst, step);
                worst_within =
                    std::max({worst_within, std::abs(here - behind), std::abs(there - ahead)});
            }
        }
    }
    BOOST_TEST(within > 20);
    BOOST_TEST(across < 1.5 * within);
    BOOST_TEST(worst <= worst_within);
}

BOOST_FIXTURE_TEST_CASE(poles_are_frozen_and_the_equator_is_not, OnGlobe) {
    const SharedPlanet whole = game().world().generator().planets().whole(realm());
    const auto habitat_at = [&](Coordinates spot) {
        return surface_of(*whole, realm().landscape)
            .tracts({column_at(realm().landscape, spot, planet_sea_level)})[0]
            .habitat;
    };
    for (int longitude = -180; longitude < 180; longitude += 30) {
        BOOST_CHECK(habitat_at({87, longitude * 1.0}) == Habitat::frozen_water);
        BOOST_CHECK(habitat_at({-87, longitude * 1.0}) == Habitat::frozen_water);
        BOOST_CHECK(habitat_at({0, longitude * 1.0}) != Habitat::frozen_water);
    }
}

BOOST_FIXTURE_TEST_CASE(under_each_side_lie_crust_mantle_and_core, OnGlobe) {
    for (const auto& [path, block] : {std::pair("8d8", "core:air"),
                                      {"8c8", "core:realm"},
                                      {"8b8", "g:rock"},
                                      {"8a8", "g:magma"},
                                      {"898", "g:iron"},
                                      {"778", "g:iron"},
                                      {"588", "g:magma"},
                                      {"884", "g:rock"},
                                      {"333", "core:realm"}})
        BOOST_TEST(get(concat("888_888_", path)) == block);
}

/// Holds W and Space until the body is on the top side again, and returns the ups on the way.
std::string go_round_globe(const OnGlobe& playing, const std::string& mode, int yaw) {
    playing.run("land 35 0", concat("look ", yaw, " 0"), "mode " + mode);
    if (mode == "fly") playing.run("hold jump 200");
    Game& game = playing.game();
    const Actions held = mode == "fly" ? Actions{Action::forward, Action::sprint}
                                       : Actions{Action::forward, Action::sprint, Action::jump};
    std::string ups;
    double fastest_fall = 0;
    double sharpest_turn = 0;
    for (int tick = 0; tick < 40'000 && !ups.ends_with("+y"); ++tick) {
        const Body before = game.player().as_drawn(0);
        game.tick({held, {}});
        const Body after = game.player().as_drawn(0);
        if (after.up != before.up) ups += face_name(after.up);
        if (after.ticks_swayed < ticks_of_a_sway)
            fastest_fall = std::max(fastest_fall, -after.velocity.y);
        for (int axis = 0; axis < 3; ++axis) {
            sharpest_turn = std::max(
                sharpest_turn,
                glm::distance(
                    after.view_axes() * look_direction(after.yaw + 90 * axis, 45 * axis),
                    before.view_axes() * look_direction(before.yaw + 90 * axis, 45 * axis)));
        }
    }
    // In body heights a second, a fall of four blocks. Away from the edges there are caves to fall
    // into.
    BOOST_TEST(fastest_fall < 8.7);
    BOOST_TEST(glm::degrees(sharpest_turn) < 3);
    return ups;
}

BOOST_AUTO_TEST_CASE(body_walks_swims_and_flies_right_round_both_ways_and_its_view_turns_smoothly) {
    const std::string smallest =
        "radius = 1\ninterior = ['g:rock']\nwetness = 0\nruggedness = 0.05\n";
    const OnGlobe dry(smallest + "flood = -8000");
    const OnGlobe drowned(smallest + "flood = 8000");
    for (const auto& [playing, mode] :
         {std::pair(&dry, "walk"), {&drowned, "walk"}, {&dry, "fly"}}) {
        BOOST_TEST_INFO_SCOPE(mode << (playing == &dry ? " on land" : " at sea"));
        BOOST_TEST(go_round_globe(*playing, mode, 90) == "+x-y-x+y");
        BOOST_TEST(go_round_globe(*playing, mode, 0) == "-z-y+z+y");
    }
}

BOOST_FIXTURE_TEST_CASE(dive_from_orbit_lands_where_it_was_aimed, OnGlobe) {
    Random random(2);
    for (int nth = 0; nth < 12; ++nth)
        BOOST_TEST(miss_of_a_dive(game(), *planet(), random_spot(random), random) < 2);
}

BOOST_FIXTURE_TEST_CASE(growing_from_any_side_shows_that_side_and_keeps_its_up, OnGlobe) {
    for (const char* const spot : {"land -35 180", "land 10 70"}) {
        const int up = (run(spot), player().up);
        run("hold grow 180", "hold none 30");
        BOOST_TEST(player().up == up);
        BOOST_REQUIRE(player().eye.chunk == planet()->parent());
        const Vec3 from_middle = player().eye.offset - centre_of(planet()->step().xyz());
        BOOST_TEST(glm::dot(glm::normalize(from_middle), player().look()) < -0.99);
        BOOST_TEST(glm::dot(from_middle, player().upward()) > 0.6);
    }
}

BOOST_FIXTURE_TEST_CASE(going_sideways_in_orbit_circles_the_planet_and_one_click_does_not_break_it,
                        OnGlobe) {
    run("land 35 0", "look 0 0", "hold grow 180", "hold right 90");
    const Vec3 way = centre_of(planet()->step().xyz()) - player().eye.offset;
    BOOST_TEST(glm::dot(glm::normalize(way), player().look()) > 0.99);
    BOOST_TEST(way.x < -0.7);
    BOOST_TEST(glm::length(way) < 1.4);
    BOOST_TEST(mentions(to_line(run("hold break 1")), "holds a whole planet"));
    BOOST_TEST(get("888_888") == "g:ball_realm");
    run("hold none 1", "hold break 1");
    BOOST_TEST(get("888_888") == "core:air");
}

BOOST_FIXTURE_TEST_CASE(giant_who_digs_straight_down_comes_to_the_core, OnGlobe) {
    run("goto 888_888_9e8", "mode walk", "look 0 -90", "hold sneak 60");
    for (int layer = 0; layer < 4; ++layer) run("hold break 1", "hold sneak 60");
    BOOST_TEST(run("where").at("up") == "+y");
    BOOST_TEST(where() == "888_888_9a8");
    BOOST_TEST(get("888_888_988") == "g:iron");
}

BOOST_FIXTURE_TEST_CASE(save_waypoint_and_address_keep_the_up_and_the_look, OnGlobe) {
    const Reply there = run("land -20 -100", "look 30 -10", "waypoint set west", "where");
    const std::string address = run("address").at("address");
    BOOST_TEST(mentions(address, "/30,-10,-x/"));
    run("hold grow 180", "save");
    restart();
    BOOST_TEST(run("where").at("up") == "-x");
    for (const std::string& back : {std::string("waypoint go west"), "visit " + address}) {
        const Reply again = run("land 35 0", back, "where");
        for (const char* const key : {"path", "yaw", "pitch", "up"})
            BOOST_TEST(again.at(key) == there.at(key));
    }
}

BOOST_FIXTURE_TEST_CASE(block_carried_to_another_side_stands_upright_there_with_its_waypoint,
                        OnGlobe) {
    const std::string top = (run("land 35 0"), where());
    run("set " + top + " test:hollow", "set " + top + "_8f8 inward:lamp", "goto " + top + "_8e8",
        "look 0 90", "waypoint set under", "land 0 90");
    const std::string east = where();
    run("carry " + top, "carry put " + east);
    BOOST_TEST(get(east + "_f78") == "inward:lamp");
    const Reply inside = run("waypoint go under", "where");
    BOOST_TEST(inside.at("path") == east + "_e78");
    BOOST_TEST(inside.at("up") == "+x");
    BOOST_TEST(inside.at("pitch").get<double>() > 89.9);
}

BOOST_AUTO_TEST_CASE(map_shows_sea_and_land_where_a_landing_finds_them) {
    const Playing playing("inward:desert");
    Generator& generator = playing.game().world().generator();
    const Realm realm = generator.realm_in(*generator.root());
    const PlanetMap map(generator.terrain(), realm);
    Random random(3);
    std::array<int, 2> agreed{};
    for (int nth = 0; nth < 200; ++nth) {
        const Coordinates spot = random_spot(random);
        const glm::ivec2 pixel(map.place_of(spot) * glm::dvec2(map.image.width, map.image.height));
        const Texel colour = map.image.texels[pixel.y * map.image.width + pixel.x];
        playing.run(concat("land ", spot.latitude, ' ', spot.longitude));
        const NodeRef ground =
            playing.player().eye_block()->beside(-2 * normal_of(playing.player().up));
        const bool salt = playing.get(format_path(ground->path())).starts_with("inward:mineral");
        agreed[salt ? 1 : 0] += salt == (4 * colour.blue > 3 * colour.red) ? 1 : 0;
    }
    BOOST_TEST(agreed[0] + agreed[1] > 180);
    BOOST_TEST(std::min(agreed[0], agreed[1]) > 20);
}

BOOST_AUTO_TEST_CASE(mistake_in_a_globe_is_refused_with_its_place) {
    const auto refusal = [](const std::string& settings) {
        return error_of([&] { const Catalog catalog({globe_pack(settings)}); });
    };
    BOOST_TEST(mentions(refusal("interior = ['g:rock']\nradius = 7"), "ball.toml:4"));
    BOOST_TEST(mentions(refusal("radius = 1\ninterior = ['g:rock', 'g:iron']"),
                        "expected from 1 to 1 blocks"));
    BOOST_TEST(mentions(refusal(""), "interior"));
    BOOST_TEST(mentions(refusal("interior = ['g:rock']\nfiles = 'other'"), "no generator 'other'"));
    BOOST_TEST(mentions(refusal("interior = ['g:rock']\n[planet]"), "cannot have this"));
}

BOOST_AUTO_TEST_CASE(guest_of_the_flat_planet_comes_to_the_globe_that_borrows_its_files) {
    Edition packs = Resources().packs();
    packs.push_back(
        Pack({{"pack.toml", "id = 'mine'\ndepends = ['inward']"},
              {"guests.toml", "one = { block = 'inward:gold', host = 'inward:planet_realm' }"}},
             "mine"));
    const Catalog catalog(packs);
    BOOST_TEST(catalog[catalog.parse("inward:terra_realm")].guests.size() == 1U);
    BOOST_TEST(catalog[catalog.parse("inward:luna_realm")].guests.empty());
}

BOOST_AUTO_TEST_CASE(star_systems_hold_every_kind_of_world_and_the_hotter_lie_nearer_their_star) {
    const Catalog catalog = built_in_catalog();
    std::map<std::string, std::vector<double>> distances;
    for (int seed = 0; seed < 24; ++seed) {
        Generator generator(catalog, catalog.parse("inward:star_system"), WorldSeed{seed},
                            no_problem);
        const SharedBlocks system = generator.generate(*generator.root());
        for (int index = 0; index < chunk_cells; ++index) {
            const Step step(index);
            const std::string& name = catalog[(*system)[step]].name;
            if (name != "inward:orbit" && name != "inward:globe") continue;
            const Cell planet =
                (*generator.generate(*generator.child(*generator.root(), step)))[Step(8, 8, 8)];
            distances[catalog.name(planet)].push_back(
                glm::distance(centre_of(step.xyz()), Vec3(8)));
        }
    }
    const auto mean_of = [&](const char* kind) {
        const std::vector<double>& all = distances[concat("inward:", kind, "_realm")];
        return std::accumulate(all.begin(), all.end(), 0.0) / static_cast<double>(all.size());
    };
    BOOST_TEST(distances.size() == 7U);
    BOOST_TEST(distances["inward:terra_realm"].size() == 24U);
    BOOST_TEST(mean_of("volcano") < mean_of("terra"));
    BOOST_TEST(mean_of("terra") < mean_of("glacier"));
}

BOOST_FIXTURE_TEST_CASE(build_on_any_side_is_in_sight_from_its_address, OnGlobe) {
    for (const char* const landing : {"land 35 0", "land -20 -100", "land -30 175"}) {
        run(landing, "mode fly", "hold jump 120");
        const std::string block = where();
        const Reply up = run("where").at("up");
        run("land 60 20", "set " + block + " inward:brick");
        const Reply builds = run("builds").at("builds");
        const auto brick = std::ranges::find(builds, "inward:brick", [](const Reply& one) {
            return one.at("block").get<std::string>();
        });
        run("visit " + brick->at("address").get<std::string>());
        BOOST_TEST(run("where").at("up") == up);
        const Vec3 way = centre_of(parse_path(block).back().xyz()) - player().eye.offset;
        BOOST_TEST(glm::dot(glm::normalize(way), player().look()) > 0.85, landing);
        BOOST_TEST(glm::dot(way, player().upward()) < 0, landing);
        run("undo");
    }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
