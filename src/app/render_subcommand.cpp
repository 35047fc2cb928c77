// `inward render`: one settled picture, the frames of a dive, a film, or a block type on show.
#include <iomanip>
#include <iostream>
#include <memory>

#include "cli.hpp"
#include "film.hpp"
#include "inward/client/game_scene.hpp"
#include "inward/core/platform.hpp"
#include "inward/core/text.hpp"
#include "inward/tools/packs/block_preview.hpp"

namespace inward::app {
namespace {

constexpr int most_dive_levels = 1000;
constexpr std::uint32_t sample_tint = 0xf09060;

struct Shot {
    OptionalPath save;
    std::optional<std::string> at;
    std::optional<std::pair<double, double>> look;
    std::optional<std::string> block;
    std::optional<std::string> waypoint;
    std::optional<double> hour;
    render::Size size;
    bool photo = false;
    bool reference = false;
    int dive_levels = 0;
    int frames_per_level = 30;
    std::filesystem::path output;
};

std::pair<double, double> parse_look(const std::string& text) {
    const std::vector<std::string_view> parts = split(text, ',');
    const std::optional<double> yaw = parse_finite(trim(parts.front()));
    const std::optional<double> pitch = parse_finite(trim(parts.back()));
    if (parts.size() != 2 || !yaw || !pitch || std::abs(*pitch) > 90) {
        fail("expected YAW,PITCH in degrees, with a pitch from -90 to 90, not ", quote(text));
    }
    return {*yaw, *pitch};
}

std::filesystem::path with_suffix(std::filesystem::path file, const std::string& suffix) {
    return file.replace_filename(
        concat(file.stem().string(), '-', suffix, file.extension().string()));
}

std::filesystem::path numbered(const std::filesystem::path& file, int number) {
    return with_suffix(file, concat(std::setfill('0'), std::setw(5), number));
}

render::Picture preview_picture(game::Game& game, client::Photographer& photographer,
                                render::Size size) {
    const double lens = tools::preview_lens * std::min(1.0 * size.width / size.height, 1.0);
    game.set_picture_height(static_cast<int>(size.height * lens));
    game.settle();
    render::Scene scene;
    client::compose_scene(game, 0, scene);
    scene.magnification = lens;
    return photographer.renderer().photograph(scene, size);
}

/// Each is whole on the left, and cut open on the right.
int render_blocks(const Options& options, const Shot& shot, const std::string& name) {
    if (shot.size.width < 2)
        fail("a block's picture has two halves, so it needs a width of 2 or more");
    content::Resources resources;
    game::Game game(tools::preview_setup(options.setup(std::nullopt), resources), resources);
    if (shot.hour) game.simulation().clock().set_hour(*shot.hour);
    const bool all = equal_ignoring_case(name, "all");
    client::Photographer photographer(game);
    for (const Cell block :
         all ? game.catalog().placeable() : std::vector{game.catalog().parse(name)}) {
        std::string label = game.catalog().name(block);
        if (all && (block == air_cell || label.starts_with("studio:"))) continue;
        tools::show_in_preview(
            game, all && game.catalog()[block].tinted ? Cell{block.type, sample_tint} : block);
        render::Picture both(shot.size);
        for (const int left : {0, shot.size.width / 2}) {
            if (left > 0) tools::cut_open(game);
            const render::Size size{left == 0 ? shot.size.width / 2 : shot.size.width - left,
                                    shot.size.height};
            render::Picture half = preview_picture(game, photographer, size);
            for (int y = 0; y < size.height; ++y)
                std::ranges::copy(half.row(y), both.row(y).subspan(both.index(left, 0)).begin());
        }
        std::ranges::replace(label, ':', '-');
        render::write_png(both, all ? with_suffix(shot.output, label) : shot.output,
                          options.replace);
    }
    return complain_of_problems(game) ? exit_failed : exit_done;
}

/// On a terminal.
void show_progress_bar(double fraction) {
    constexpr int width = 40;
    const auto done = static_cast<int>(fraction * width);
    if (platform::errors_go_to_a_terminal())
        std::cerr << '[' << std::string(done, '#') << std::string(width - done, ' ') << "]\r"
                  << std::flush;
}

int render_shot(const Options& options, const Shot& shot) {
    if (shot.block) return render_blocks(options, shot, *shot.block);
    if (shot.save && !changes::save_exists(*shot.save))
        fail("cannot read ", shot.save->string(), ": there is no such save");
    content::Resources resources;
    game::Game game(options.setup(shot.save), resources);
    game::Console console(game);
    options.apply_to(console);
    if (shot.at) game.simulation().go_to(*game.world().reach(parse_path_argument(*shot.at)));
    if (shot.look) game.simulation().look(shot.look->first, shot.look->second);
    if (shot.hour) game.simulation().clock().set_hour(*shot.hour);
    game.set_picture_height(shot.size.height);

    std::optional<client::Photographer> photographer;
    if (shot.waypoint) {
        const int frames =
            film_flight({*shot.waypoint, shot.output, shot.size, options.replace}, console,
                        photographer.emplace(game).renderer(), show_progress_bar);
        std::cout << "wrote " << counted(frames, "frame") << " of the flight to "
                  << shot.output.string() << std::string(12, ' ') << '\n';
        return complain_of_problems(game) ? exit_failed : exit_done;
    }
    const auto take = [&] {
        if (shot.reference) return client::reference_picture(game, shot.size, options.threads);
        game.settle();
        render::Renderer& renderer =
            (photographer ? *photographer : photographer.emplace(game)).renderer();
        return client::photograph(game, renderer, shot.size, shot.photo);
    };
    if (shot.dive_levels == 0) render::write_png(take(), shot.output, options.replace);
    constexpr int ticks_per_level = sim::size_per_level / sim::size_per_tick;
    for (int frame = 0, tick = 0; frame < shot.dive_levels * shot.frames_per_level; ++frame) {
        for (; tick < frame * ticks_per_level / shot.frames_per_level; ++tick)
            game.tick({{sim::Action::shrink}, {}, true});
        render::write_png(take(), numbered(shot.output, frame), options.replace);
    }
    return complain_of_problems(game) ? exit_failed : exit_done;
}

}  // namespace

void add_render_subcommand(Cli& cli) {
    const auto shot = std::make_shared<Shot>();
    CLI::App& render =
        cli.subcommand(cli.top(), "render", "Draws one settled picture, or the frames of a dive",
                       [&cli, shot] { return render_shot(cli.options(), *shot); });
    add_path(render, "--save", "The save to draw", shot->save);
    add_option(render, "--at", "PATH", "The block whose centre the eye is at",
               [shot](Text text) { shot->at = text; });
    add_option(render, "--look", "YAW,PITCH", "In degrees",
               [shot](Text text) { shot->look = parse_look(text); });
    add_option(render, "--time", "HOUR", "The time of day, from 0 to 24",
               [shot](Text text) { shot->hour = sim::parse_hour(text); });
    add_size(render, shot->size);
    render.add_flag("--photo", shot->photo, "Takes 32 rays a pixel, and lets light bounce");
    render
        .add_flag("--reference", shot->reference,
                  "Uses the CPU ray caster, opening blocks down to a pixel")
        ->excludes("--photo");
    CLI::Option* const dive = add_option(
        render, "--dive", "LEVELS", "Dives from there, and writes FILE-00000.png and so on",
        [shot](Text text) {
            shot->dive_levels = static_cast<int>(whole_number(text, 1, most_dive_levels));
        });
    add_option(render, "--frames", "N", "Of a dive, for each level (30)", [shot](Text text) {
        shot->frames_per_level =
            static_cast<int>(whole_number(text, 1, sim::size_per_level / sim::size_per_tick));
    })->needs(dive);
    add_option(render, "--block", "ID",
               "Shows a type from outside and cut open; 'all' writes FILE-PACK-TYPE.png for each",
               [shot](Text text) { shot->block = text; })
        ->excludes("--save", "--at", "--look", "--dive", "--reference", "--photo");
    add_option(render, "--to", "WAYPOINT",
               "Films a flight there, as FILE.mp4, FILE.webp or FILE.gif",
               [shot](Text text) { shot->waypoint = text; })
        ->excludes("--block", "--dive", "--reference", "--photo");
    cli.offer_replacing(render);
    add_option(render, "-o,--output", "FILE.png", "The picture", [shot](Text text) {
        shot->output = text;
    })->required();
}

}  // namespace inward::app
