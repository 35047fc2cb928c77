#include "inward/app/command_line.hpp"

#include <iostream>

#include "cli.hpp"
#include "inward/bench/bench.hpp"
#include "inward/core/platform.hpp"
#include "inward/render/graphics.hpp"
#include "inward/ui/window.hpp"

namespace inward {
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
        add_bench();
    }

    int run(int count, const char* const* arguments) {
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
        if (!tour_if_no_display_ || has_display()) return play(options_, files_, window_);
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
                   [this](Text text) { window_.render_scale = parse_render_scale(text); });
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
            [this] { return run_replay(options_, file_.value()); });
        add_path(again, "FILE", "What --record wrote", file_)->required();
    }

    void add_bench() {
        CLI::App& bench = cli_.subcommand(cli_.top(), "bench", "The benchmarks", [this] {
            GameSetup setup = options_.setup(std::nullopt);
            if (!options_.world && !options_.heightmap) setup.world = "inward:garden";
            run_benchmarks(bench_, setup, std::cout);
            return exit_done;
        });
        bench.add_option("NAME", bench_.name, "Runs only this one")
            ->check(CLI::IsMember(benchmark_names()));
        bench.add_flag("--json", bench_.json, "Prints JSON");
        add_path(bench, "--export", "Where 'peers' writes its inputs", bench_.exports)
            ->type_name("DIR");
        add_path(bench, "--peers", "The programs that 'peers' is timed against", bench_.peers)
            ->type_name("DIR");
        bench.add_option("--minutes", bench_.minutes, "Of play, in 'soak' (60)")
            ->check(CLI::Range(11, 1440));
    }

    Cli cli_;
    const Options& options_ = cli_.options();
    OptionalPath file_;
    GameFiles files_;
    OptionalPath folder_;
    WindowOptions window_;
    BenchOptions bench_;
    bool tour_if_no_display_ = false;
};

}  // namespace

int run_command_line(int count, const char* const* arguments) {
    std::ios::sync_with_stdio(false);
    platform::prepare_process();
    try {
        return CommandLine().run(count, arguments);
    } catch (const std::exception& error) {
        complain(error.what());
        return exit_failed;
    }
}

}  // namespace inward
