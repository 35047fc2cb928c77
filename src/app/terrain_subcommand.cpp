// `inward terrain`: one column of a landscape as JSON, or a map of it.
#include <iostream>

#include "cli.hpp"
#include "inward/core/files.hpp"
#include "inward/core/text.hpp"
#include "inward/generation/terrain/terrain.hpp"

namespace inward::app {
namespace {

constexpr int widest_map_pixel = 4096;

struct TerrainRequest {
    std::string generator;
    std::optional<generation::Int2> column;
    OptionalPath map;
    int size = 1024;
    int scale = 1;
    OptionalPath export_folder;
};

generation::Int2 parse_column(Text text) {
    const std::vector<std::string_view> parts = split(text, ',');
    if (parts.size() != 2) fail("expected X,Z, not ", quote(text));
    const auto coordinate = [](std::string_view part) {
        return static_cast<int>(whole_number(std::string(trim(part)), -generation::farthest_column,
                                             generation::farthest_column));
    };
    return {coordinate(parts[0]), coordinate(parts[1])};
}

game::Reply describe_column(generation::Terrain& terrain, const generation::Realm& realm,
                            generation::Int2 place) {
    const std::shared_ptr<const generation::ColumnPlan> ground = terrain.ground(realm, place);
    // Every column around runs the script too, and the files that are wanted are this one's.
    const std::map own_files = realm.workshop->files;
    const std::shared_ptr<const generation::Column> column = terrain.column(realm, place);
    for (const auto& [name, bytes] : own_files) realm.workshop->files[name] = bytes;

    game::Reply reply{{"generator", realm.landscape.name},
                      {"chunk", {place.x, place.y}},
                      {"heights", ground->heights}};
    for (const std::uint16_t biome : ground->biomes)
        reply["biomes"].push_back(realm.landscape.biomes[biome].name);
    game::Reply& blocks = reply["blocks"];
    for_each_cell(Int3(0), Int3(chunk_side - 1, content::landscape_height - 1, chunk_side - 1),
                  [&](Int3 at) { blocks.push_back(terrain.catalog().name((*column)[at])); });
    return reply;
}

int show_terrain(const Options& options, const TerrainRequest& request) {
    content::Resources resources;
    const content::Catalog catalog(resources.packs(options.packs));
    generation::Workshop workshop;
    workshop.folder = request.export_folder ? *request.export_folder : resources.export_folder();
    const generation::Realm realm{catalog.landscape(request.generator),
                                  options.seed.value_or(WorldSeed{}), &workshop};
    generation::Terrain terrain(catalog, {planet_cache()},
                                [](const std::string& line) { complain("print: " + line); });
    const generation::Int2 column = request.column.value_or(generation::Int2(0));
    if (request.map) {
        write_output(*request.map,
                     content::encode_png(generation::draw_map(terrain, realm, column * chunk_side,
                                                              request.size, request.scale)),
                     options.replace);
    } else {
        std::cout << game::to_line(describe_column(terrain, realm, column)) << '\n';
    }
    workshop.finish(options.replace);
    for (const auto& file : workshop.files)
        complain(concat("wrote ", (workshop.folder / file.first).string()));
    return exit_done;
}

}  // namespace

void add_terrain_subcommand(Cli& cli) {
    const auto request = std::make_shared<TerrainRequest>();
    CLI::App& app = cli.subcommand(
        cli.top(), "terrain", "Prints a column of a landscape as JSON, or draws a map",
        [&cli, request] { return show_terrain(cli.options(), *request); });
    add_option(app, "--generator", "ID", "Such as inward:classic", [request](Text text) {
        request->generator = text;
    })->required();
    add_option(app, "--chunk", "X,Z", "The column, or the middle of the map (0,0)",
               [request](Text text) { request->column = parse_column(text); });
    CLI::Option* const map =
        add_path(app, "--map", "Draws a map into this PNG instead", request->map);
    add_option(app, "--size", "N", "Of the map, in pixels (1024)", [request](Text text) {
        request->size = static_cast<int>(whole_number(text, 1, render::max_picture_side));
    })->needs(map);
    add_option(app, "--scale", "N", "Blocks to a pixel of the map (1)", [request](Text text) {
        request->scale = static_cast<int>(whole_number(text, 1, widest_map_pixel));
    })->needs(map);
    add_path(app, "--export", "The folder that the script's dumps and fragments go to (export)",
             request->export_folder);
    cli.offer_replacing(app);
}

}  // namespace inward::app
