// `inward planet`: a planet's heightmap, with a picture of each stage.
#include <fstream>
#include <iostream>

#include "cli.hpp"
#include "inward/core/files.hpp"
#include "inward/core/platform.hpp"
#include "inward/generation/algorithms.hpp"
#include "inward/generation/planet/life_zones.hpp"
#include "inward/generation/terrain/planets.hpp"
#include "planet_pictures.hpp"

namespace inward::app {
namespace {

constexpr int realm_width = 4096;

struct PlanetRequest {
    std::optional<int> size;
    OptionalPath folder;
};

/// One line that is written over on a terminal, and a line for each tenth elsewhere.
class ProgressLine {
public:
    void operator()(double fraction) {
        const int percent = static_cast<int>(fraction * 100) / step_ * step_;
        if (std::exchange(shown_, percent) == percent) return;
        const char* const stage = fraction < generation::plates_moved ? "moving plates"
                                  : fraction < 1                      ? "eroding"
                                                                      : "weather and rivers";
        std::cerr << concat("inward: ", percent, "% ", stage,
                            step_ > 1 || fraction >= 1 ? "\n" : "      \r")
                  << std::flush;
    }

private:
    int step_ = platform::errors_go_to_a_terminal() ? 1 : 10;
    int shown_ = -1;
};

game::Reply describe_planet(const generation::Planet& planet, generation::Latitudes latitudes) {
    std::array<int, life_zone_count> counts{};
    double land = 0;
    for (int cell = 0; cell < planet.heights.cells(); ++cell) {
        if (planet.heights[cell] < 0) continue;
        ++land;
        ++counts[static_cast<std::size_t>(
            generation::life_zone(planet.weather.biotemperature[cell], planet.weather.rain[cell]))];
    }
    const auto rounded = [](double share) { return std::round(share * 1e5) / 1e5; };
    game::Reply zones = game::Reply::object();
    for (int zone = 0; zone < life_zone_count; ++zone) {
        if (counts[zone] > 0)
            zones[std::string(habitat_names[zone])] = rounded(counts[zone] / land);
    }
    return {{"seed", static_cast<std::int64_t>(planet.seed)},
            {"size", planet.heights.size},
            {"sea_level", generation::sea_level_grey},
            {"metres_per_unit", generation::metres_per_grey},
            {"wraps", true},
            {"north", latitudes.north},
            {"south", latitudes.south},
            {"land", rounded(land / planet.heights.cells())},
            {"life_zones", zones}};
}

/// One that this command wrote goes with its pictures. One that a user wrote does not.
bool describes_a_simulation(const std::filesystem::path& file) {
    std::ifstream in(file);
    return game::Reply::parse(in, nullptr, false).contains("life_zones");
}

int write_planet(const Options& options, const PlanetRequest& request) {
    const std::filesystem::path& folder = request.folder.value();
    const auto seed = static_cast<std::uint64_t>(options.seed.value_or(WorldSeed{}));
    const auto write = [&](const char* name, const content::Image& image) {
        write_output(folder / name, content::encode_png(image), options.replace);
    };
    const std::filesystem::path description = folder / "planet.json";
    if (!describes_a_simulation(description)) expect_room_for_output(description, options.replace);
    content::PlanetSettings settings;
    generation::Map land;
    if (options.heightmap) {
        if (request.size) fail("a heightmap has its own size, so leave out --size");
        settings = content::Catalog(content::Resources().packs(options.packs))
                       .landscape(content::heightmap_world)
                       .planet.value();
        std::error_code ignored;
        if (equivalent(*options.heightmap, folder / "height.png", ignored))
            fail("that would write over ", options.heightmap->string(), "; name another folder");
        make_folders(folder);
        land = generation::land_of(settings.elevation.value());
    } else {
        make_folders(folder);
        generation::Geology geology;
        ProgressLine progress;
        land = generation::to_metres(generation::native_algorithms().planets.select({}).shape(
            seed, request.size.value_or(content::usual_planet_size), std::ref(progress), &geology));
        progress(1);
        write("1-coastline.png", draw_heights(geology.coastline));
        write("2-plates.png", draw_plates(geology.uplands, geology.crust));
        write("2-crust-age.png", draw_crust_age(geology.uplands, geology.crust));
    }
    const generation::Planet planet = generation::native_algorithms().planets.select({}).complete(
        std::move(land), generation::latitudes_of(settings), seed);
    write("3-upscaled.png", draw_close_up({planet, realm_width}, false));
    write("4-erosion.png", draw_rivers(planet));
    write("5-caves.png", draw_close_up({planet, realm_width}, true));
    write("6-temperature.png", draw_temperature(planet));
    write("6-rain.png", draw_rain(planet));
    write("7-life-zones.png", draw_life_zones(planet));
    const int size = planet.heights.size;
    write_output(
        folder / "height.png",
        content::encode_grey_png({size, size, generation::to_greys(planet.heights).values}),
        options.replace);
    write_output(description,
                 describe_planet(planet, generation::latitudes_of(settings)).dump(2) + '\n',
                 Replace::yes);
    std::cout << "wrote height.png, planet.json and the stages' pictures to " << folder.string()
              << '\n';
    return exit_done;
}

}  // namespace

void add_planet_subcommand(Cli& cli) {
    const auto request = std::make_shared<PlanetRequest>();
    CLI::App& app =
        cli.subcommand(cli.top(), "planet",
                       "Simulates a planet, and writes its heightmap and a picture of each stage",
                       [&cli, request] { return write_planet(cli.options(), *request); });
    add_option(app, "--size", "N", "Cells to a side of the map, from 64 to 2048 (512)",
               [request](Text text) {
                   request->size = static_cast<int>(
                       whole_number(text, content::least_planet_size, content::most_planet_size));
               });
    add_path(app, "--out", "The folder to write to", request->folder)->required();
    cli.offer_replacing(app);
}

}  // namespace inward::app
