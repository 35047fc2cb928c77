#include <future>
#include <set>

#include <boost/test/unit_test.hpp>

#include "inward/generation/planet/caves.hpp"
#include "support/landscapes.hpp"
#include "support/planets.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(planet_tests)

namespace fs = std::filesystem;

struct SmallPlanet : Land {
    SmallPlanet() : Land(with_small_planet(), "small:planet", 2) {}

    Realm with_seed(int seed) const { return {realm.landscape, WorldSeed{seed}}; }
};

BOOST_FIXTURE_TEST_CASE(every_chamber_of_a_cave_can_be_reached_from_the_open_air, SmallPlanet) {
    const SharedPlanet planet = terrain.await(realm);
    const Surface surface{*planet, realm.landscape.width()};
    const Dots tiles{(surface.pleasant_place() >> 7) - 1, 1, 2};
    int systems = 0;
    for (int nth = 0; nth < tiles.count(); ++nth) {
        const std::vector<Tunnel> tunnels = cave_system(surface, tiles[nth]);
        if (tunnels.empty()) continue;
        ++systems;
        // Floods the blocks from the first chamber, and goes no further once it has come up.
        std::set<std::array<int, 3>> reached;
        bool came_up = false;
        for (std::vector<Int3> waiting{tunnels[0].from}; !waiting.empty();) {
            const Int3 at = waiting.back();
            waiting.pop_back();
            const Int2 column = Int2(at.x, at.z) >> 4;
            if (reached.contains({at.x, at.y, at.z}) ||
                (*terrain.column(realm, column))[at & Int3(15, 255, 15)] != air_cell)
                continue;
            reached.insert({at.x, at.y, at.z});
            const bool outside =
                at.y > terrain.ground(realm, column)->heights[(at.x & 15) + 16 * (at.z & 15)];
            came_up = came_up || outside;
            for (int face = 0; face < face_count && !outside; ++face)
                waiting.push_back(at + normal_of(face));
        }
        BOOST_TEST(came_up);
        for (const Tunnel& tunnel : tunnels)
            BOOST_TEST(reached.contains({tunnel.from.x, tunnel.from.y, tunnel.from.z}));
    }
    BOOST_TEST(systems >= 2);
}

BOOST_FIXTURE_TEST_CASE(habitats_choose_a_planets_biomes_and_its_reliefs_agree, SmallPlanet) {
    const SharedPlanet planet = terrain.await(realm);
    const std::map<std::string_view, std::string> tops{
        {"polar desert", "inward:snow"},
        {"beach", "inward:sand"},
        {"cool temperate steppe", "inward:dry_grass"},
        {"sea floor", "inward:water"},
        {"river bed", "inward:water"},
        {"frozen water", "inward:ice"}};
    const Dots all{Int2(-2048), 8, 512};
    const std::vector<Tract> tracts = Surface{*planet, 4096}.tracts(all);
    for (const auto& [habitat, top] : tops) {
        int tried = 0;
        int right = 0;
        for (int dot = 0; dot < all.count() && tried < 10; dot += 3) {
            if (name_of(tracts[dot].habitat) != habitat) continue;
            const Tract tract = Surface{*planet, 4096}.tracts({all[dot], 1, 1})[0];
            ++tried;
            right +=
                (*this)(all[dot].x, std::max(tract.ground, tract.water), all[dot].y) == top ? 1 : 0;
        }
        BOOST_TEST(right >= 8, habitat << ": " << right << " of " << tried);
    }

    const Int2 corner = Surface{*planet, 4096}.pleasant_place() & -16;
    const std::shared_ptr<const Relief> relief = terrain.relief(realm, corner, 1);
    const std::shared_ptr<const ColumnPlan> plan = terrain.ground(realm, corner >> 4);
    for (int at = 0; at < column_area; ++at) {
        const Relief::Pillar& pillar = (*relief)[Int2(at % 16, at / 16)];
        BOOST_TEST(pillar.ground_height == plan->heights[at] + 1);
        BOOST_TEST(pillar.sea_height ==
                   (plan->heights[at] < plan->sea_levels[at] ? plan->sea_levels[at] + 1 : 0));
    }
}

BOOST_FIXTURE_TEST_CASE(many_threads_share_one_simulation_and_memory_keeps_to_its_budget,
                        SmallPlanet) {
    Planets planets({.memory_budget = 3 * 64 * 64 * 32});
    std::vector<std::future<SharedPlanet>> askers(6);
    for (auto& asker : askers)
        asker = std::async(std::launch::async, [&] { return planets.whole(realm); });
    std::set<SharedPlanet> answers;
    for (auto& asker : askers) answers.insert(asker.get());
    BOOST_TEST(answers.size() == 1U);
    for (const int seed : {3, 4, 2, 5, 2, 4}) planets.whole(with_seed(seed));
    BOOST_TEST(planets.simulated() == 4U);
    planets.whole(with_seed(3));
    BOOST_TEST(planets.simulated() == 5U);
    BOOST_TEST(planets.prepare(with_seed(6)).has_value());
    planets.whole(with_seed(6));
    BOOST_TEST(!planets.prepare(with_seed(6)).has_value());
}

BOOST_FIXTURE_TEST_CASE(the_cache_of_planets_saves_time_and_changes_nothing, SmallPlanet) {
    const TemporaryFolder folder;
    const Map expected = terrain.await(realm)->heights;
    const auto simulations = [&](const fs::path& cache) {
        Planets planets({cache});
        BOOST_CHECK(planets.whole(realm)->heights == expected);
        return planets.simulated();
    };
    BOOST_TEST(simulations(folder / "cache") == 1U);
    BOOST_TEST(simulations(folder / "cache") == 0U);
    const fs::path file = entries_of(folder / "cache").at(0);
    std::string bytes = read_file(file, 1 << 20);
    for (const std::string& damaged :
         {bytes.substr(0, 99), concat(bytes, bytes, bytes), concat('?', bytes.substr(1))}) {
        write_file(file, damaged);
        BOOST_TEST(simulations(folder / "cache") == 1U);
        BOOST_TEST(simulations(folder / "cache") == 0U);
    }
    BOOST_TEST(simulations(file / "not a folder") == 1U);

    Planets thrifty({.cache = folder / "cache", .disk_budget = 2 * bytes.size()});
    for (const int seed : {3, 4, 5}) thrifty.whole(with_seed(seed));
    BOOST_TEST(entries_of(folder / "cache").size() == 2U);
    BOOST_TEST(!exists(file));
}

BOOST_AUTO_TEST_CASE(mistakes_in_a_planets_files_name_their_place) {
    const auto complaint = [](const std::string& file, const std::string& text) {
        return error_of([&] {
            Pack::Files files{{"generators/moon" + file, text}};
            files.emplace("generators/moon.toml", "[planet]");
            const Catalog catalog(with_small_planet(files));
        });
    };
    BOOST_TEST(
        mentions(complaint(".toml", "[planet]\nsize = 100000"), "small/generators/moon.toml:2"));
    BOOST_TEST(
        mentions(complaint(".toml", "sea-level = 3\n[planet]"), "a planet decides this itself"));
    BOOST_TEST(
        mentions(complaint(".toml", "[planet]\nheightmap = 'alps.png'"), "the pack has no file"));
    BOOST_TEST(mentions(complaint(".files/biomes.toml", "[a]\nhabitats = ['Beach']"),
                        "no biome has the habitat 'polar desert'"));
    BOOST_TEST(
        mentions(complaint(".files/biomes.toml", "[a]\n\nhabitats = ['moon']"), "biomes.toml:3"));
    BOOST_TEST(mentions(
        complaint(".files/biomes.toml", "[a]\nhabitats = ['cliff']\n[b]\nhabitats = ['cliff']"),
        "the biome 'a' has it too"));
}

BOOST_AUTO_TEST_CASE(heightmaps_are_converted_if_they_are_grey_and_refused_if_not) {
    const TemporaryFolder folder;
    const auto read = [&](const std::string& png) {
        write_file(folder / "Alps.PNG", png);
        const std::array packs{folder / "Alps.PNG"};
        return Catalog(Resources().packs(packs))
            .landscape(heightmap_world)
            .planet.value()
            .elevation.value();
    };
    const auto ramp = [](PngForm::Kind kind, int bits, int blue = 0, int alpha = 0) {
        return make_png({80, 64, kind, bits, kind == PngForm::rgb}, [=](int x, int) {
            const int grey = bits == 16 ? 1000 + x * 301 : 10 + x;
            std::vector samples((kind & 2) != 0 ? 3 : 1, grey);
            samples.back() += x == 7 ? blue : 0;
            if ((kind & 4) != 0) samples.push_back((1 << bits) - 1 - alpha);
            return samples;
        });
    };
    for (const PngForm::Kind kind :
         {PngForm::grey, PngForm::grey_alpha, PngForm::rgb, PngForm::rgba}) {
        for (const int bits : {8, 16}) {
            const Elevation elevation = read(ramp(kind, bits));
            BOOST_TEST(elevation.width == 80);
            BOOST_TEST(std::abs(elevation.metres.at(80 * 63 + 20) - 4000.0 * 20 / 79) < 0.01);
        }
    }
    BOOST_TEST(mentions(error_of([&] { read(ramp(PngForm::rgb, 16, 1)); }),
                        "Alps.PNG: the pixel at 7,0 is coloured"));
    BOOST_TEST(mentions(error_of([&] { read(ramp(PngForm::rgba, 8, 0, 1)); }), "is transparent"));
    BOOST_TEST(mentions(error_of([&] { read("II*"); }), "Alps.PNG: it is not a PNG"));
    BOOST_TEST(
        mentions(error_of([&] { read(ramp(PngForm::grey, 16).substr(0, 90)); }), "cut short"));
    BOOST_TEST(mentions(error_of([&] {
                            read(png_header({900'000, 900'000}) + png_chunk("IDAT", ""));
                        }),
                        "it is 900000x900000"));
    BOOST_TEST(mentions(error_of([&] { read(plain_png(8, 0)); }),
                        "it is 8x8, and each side of a heightmap must be from 64 to 16384"));

    write_file(folder / "Alps.json",
               "\xef\xbb\xbf{\"sea_level\": 20,\r\n\"metres_per_unit\": 2.5}");
    BOOST_TEST(read(ramp(PngForm::grey, 8)).metres.at(30) == 50);
    BOOST_TEST(mentions(error_of([&] { read(ramp(PngForm::grey, 16)); }), "Alps.json:2"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
