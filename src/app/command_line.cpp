#include "inward/app/command_line.hpp"

#include <iostream>
#include <span>

#include "cli.hpp"
#include "inward/client/ui/window.hpp"
#include "inward/core/platform.hpp"
#include "inward/render/graphics.hpp"

namespace inward::app {
namespace {

class CommandLine {
public:
    CommandLine() {
        add_playing();
        add_render_subcommand(cli_);
        add_terrain_subcommand(cli_);
        add_planet_subcommand(cli_);
        add_verify_subcommands(cli_);
        add_save_subcommands(cli_);
        add_pack_subcommands(cli_);
        add_model_subcommand(cli_);
    }

    int run(int count, const char* const* arguments) {
        add_bench({arguments, arguments + count});
        return cli_.run(count, arguments, [this] { return play_or_tour(); });
    }

private:
    void add_game_files(CLI::App& app, Text save_option) {
        CLI::Option* const save =
            add_path(app, save_option, "Opened if it exists; only saving writes it", files_.save);
        add_option(app, "--name", "NAME", "The same for a save in the saves folder, by any name",
                   [this](Text text) { files_.name = text; })
            ->excludes(save);
        add_path(app, "--record", "Records the game, for 'inward replay'", files_.record);
        cli_.offer_replacing(app);
    }

    int play_or_tour() const {
        if (!tour_if_no_display_ || client::has_display()) return play(options_, files_, window_);
        std::cout << "There is no display to open a window on, so here is a tour without one.\n\n";
        return tour(options_, std::nullopt);
    }

    void add_playing() {
        CLI::App& game =
            cli_.subcommand(cli_.top(), "play", "The game", [this] { return play_or_tour(); });
        add_game_files(game, "SAVE");
        add_size(game, window_.size);
        add_option(game, "--render-scale", "SCALE",
                   "Pixels traced across each of the window's, from 0.25 to 2",
                   [this](Text text) { window_.render_scale = render::parse_render_scale(text); });
        game.add_flag("--or-tour", tour_if_no_display_, "With no display, runs the tour");

        CLI::App& guided =
            cli_.subcommand(cli_.top(), "tour",
                            "Dives, builds, saves and reloads with no window, and writes pictures",
                            [this] { return tour(options_, folder_); });
        add_path(guided, "DIR", "Where the pictures go (pictures/tour)", folder_);

        CLI::App& script = cli_.subcommand(
            cli_.top(), "script", "Runs console commands, and prints a line of JSON for each",
            [this] { return run_script(options_, file_, files_); });
        add_path(script, "FILE", "The commands (standard input)", file_);
        add_game_files(script, "--save");

        CLI::App& again = cli_.subcommand(
            cli_.top(), "replay", "Replays recorded play, and names the first tick that differs",
            [this] { return run_replay(options_, file_.value(), updated_); });
        add_path(again, "FILE", "What --record wrote", file_)->required();
        add_path(again, "--update", "Records its inputs anew, under today's rules", updated_)
            ->type_name("OUT");
        cli_.offer_replacing(again);
    }

    /// The benchmarks are a program of their own, which takes the whole command line.
    void add_bench(std::span<const char* const> arguments) {
        cli_.top().add_subcommand("bench", "The benchmarks")->preparse_callback([=](std::size_t) {
            const std::filesystem::path own = platform::program_path().value_or("");
            platform::become(own.parent_path() / "inward-bench" += own.extension(),
                             arguments.subspan(1));
        });
    }

    Cli cli_;
    const Options& options_ = cli_.options();
    OptionalPath file_;
    OptionalPath updated_;
    GameFiles files_;
    OptionalPath folder_;
    WindowOptions window_;
    bool tour_if_no_display_ = false;
};

}  // namespace

int run_command_line(int count, const char* const* arguments) {
    return as_main([&] { return CommandLine().run(count, arguments); });
}

}  // namespace inward::app
