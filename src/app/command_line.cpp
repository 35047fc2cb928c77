#include "inward/app/command_line.hpp"

#include <algorithm>
#include <csignal>
#include <iostream>
#include <thread>

#include <CLI/CLI.hpp>

#include "inward/bench/bench.hpp"
#include "inward/core/text.hpp"
#include "inward/ui/window.hpp"
#include "subcommands.hpp"

namespace inward {
namespace {

constexpr int most_threads = 256;

std::int64_t whole_number(const std::string& text, std::int64_t low, std::int64_t high) {
    const std::optional<std::int64_t> value = parse_integer(text);
    if (!value || *value < low || *value > high)
        fail("expected a whole number from ", low, " to ", high, ", not ", quote(text));
    return *value;
}

Quality parse_quality(const std::string& text) {
    const auto* const found = std::ranges::find(qualities, lower_case(text), &Quality::name);
    if (found == qualities.end()) fail("expected low, medium or high, not ", quote(text));
    return *found;
}

std::pair<double, double> parse_look(const std::string& text) {
    const std::vector<std::string_view> parts = split(text, ',');
    const std::optional<double> yaw = parse_finite(trim(parts.front()));
    const std::optional<double> pitch = parse_finite(trim(parts.back()));
    if (parts.size() != 2 || !yaw || !pitch || std::abs(*pitch) > 90) {
        fail("expected YAW,PITCH in degrees, with a pitch from -90 to 90, not ", quote(text));
    }
    return {*yaw, *pitch};
}

void check_mode(const std::string& text) {
    if (equal_ignoring_case(text, "survival")) fail("this version has only the creative mode");
    if (!equal_ignoring_case(text, "creative"))
        fail("expected creative or survival, not ", quote(text));
}

using Text = const std::string&;

/// An option, or with no dashes an argument. An Error from `read` is wrong usage.
CLI::Option* option(CLI::App& app, const std::string& name, const std::string& form,
                    const std::string& help, std::function<void(Text)> read) {
    return app.add_option(name, help)->type_name(form)->each([read = std::move(read)](Text text) {
        try {
            read(text);
        } catch (const Error& error) {
            throw CLI::ValidationError(error.what());
        }
    });
}

class CommandLine {
public:
    CommandLine() {
        options_.threads = std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, 8);
        app_.require_subcommand(0, 1);
        add_shared_options(app_);
        add_playing();
        add_render();
        add_verify();
        add_tools();
    }

    int run(int count, const char* const* arguments) {
        try {
            app_.parse(count, arguments);
        } catch (const CLI::ParseError& error) {
            return app_.exit(error) == 0 ? exit_done : exit_wrong_usage;
        }
        return action_();
    }

private:
    void add_shared_options(CLI::App& app) {
        option(app, "--seed", "S", "A decimal integer is itself; other text is hashed",
               [this](Text text) { options_.seed = parse_seed(text); });
        option(app, "--world", "ID", "The world of a new game (inward:cosmos)",
               [this](Text text) { options_.world = text; });
        option(app, "--mode", "MODE", "creative", check_mode);
        option(app, "--pack", "DIR", "Adds a pack to a new game; may be repeated",
               [this](Text text) { options_.packs.emplace_back(text); })
            ->take_all();
        option(app, "--threads", "N", "Worker threads", [this](Text text) {
            options_.threads = static_cast<int>(whole_number(text, 1, most_threads));
        });
        option(app, "--quality", "Q", "low, medium or high",
               [this](Text text) { options_.quality = parse_quality(text); });
    }

    CLI::App& subcommand(CLI::App& parent, const std::string& name, const std::string& summary,
                         std::function<int()> action) {
        CLI::App& app = *parent.add_subcommand(name, summary);
        add_shared_options(app);
        app.callback([this, action = std::move(action)] { action_ = action; });
        return app;
    }

    CLI::App& group(const std::string& name, const std::string& summary) {
        CLI::App& app = *app_.add_subcommand(name, summary)->require_subcommand(1);
        add_shared_options(app);
        return app;
    }

    static CLI::Option* path(CLI::App& app, const std::string& name, const std::string& help,
                             OptionalPath& to) {
        return option(app, name, "PATH", help, [&to](Text text) {
            if (text.empty()) fail("the name is empty");
            to = text;
        });
    }

    void add_size(CLI::App& app) {
        option(app, "--size", "WxH", "In pixels (1280x720)",
               [this](Text text) { shot_.size = parse_size(text); });
    }

    int play_or_tour() const {
        if (!tour_if_no_display_ || has_display()) return play(options_, save_, shot_.size);
        std::cout << "There is no display to open a window on, so here is a tour without one.\n\n";
        return tour(options_, std::nullopt);
    }

    void add_playing() {
        action_ = [this] { return play_or_tour(); };
        CLI::App& game = subcommand(app_, "play", "The game", action_);
        path(game, "SAVE", "Opened if it exists (saves/world.inward)", save_);
        add_size(game);
        game.add_flag("--or-tour", tour_if_no_display_, "With no display, runs the tour");

        CLI::App& guided = subcommand(
            app_, "tour", "Dives, builds, saves and reloads with no window, and writes pictures",
            [this] { return tour(options_, folder_); });
        path(guided, "DIR", "Where the pictures go (pictures/tour)", folder_);

        CLI::App& script =
            subcommand(app_, "script", "Runs console commands, and prints a line of JSON for each",
                       [this] { return run_script(options_, file_, save_); });
        path(script, "FILE", "The commands (standard input)", file_);
        path(script, "--save", "Opened if it exists; 'save' writes it", save_);
    }

    void add_render() {
        CLI::App& render = subcommand(app_, "render", "Draws one settled picture",
                                      [this] { return render_shot(options_, save_, shot_); });
        path(render, "--save", "The save to draw", save_);
        option(render, "--at", "PATH", "The block whose centre the eye is at",
               [this](Text text) { shot_.at = text; });
        option(render, "--look", "YAW,PITCH", "In degrees",
               [this](Text text) { shot_.look = parse_look(text); });
        add_size(render);
        option(render, "-o,--output", "FILE.png", "The picture", [this](Text text) {
            shot_.output = text;
        })->required();
    }

    void add_verify() {
        CLI::App& verify = group("verify", "Determinism regression tests");
        CLI::App& record =
            subcommand(verify, "record", "Samples chunks over all block types and depths",
                       [this] { return verify_record(options_, file_.value(), count_); });
        path(record, "FILE", "The record to write", file_)->required();
        option(record, "--count", "N", "How many chunks (200)",
               [this](Text text) { count_ = whole_number(text, 1, 1'000'000); });

        CLI::App& check =
            subcommand(verify, "check", "Generates them again, and names the first that differs",
                       [this] { return verify_check(options_, file_.value(), shuffle_); });
        path(check, "FILE", "The record to check", file_)->required();
        option(check, "--shuffle", "N", "Generates in an order drawn from N",
               [this](Text text) { shuffle_ = whole_number(text, INT64_MIN, INT64_MAX); });
    }

    void add_tools() {
        CLI::App& loose = subcommand(group("save", "Tools for saves"), "unpack",
                                     "Writes a save out as loose chunk files",
                                     [this] { return unpack(save_.value(), folder_.value()); });
        path(loose, "SAVE", "The save", save_)->required();
        path(loose, "DIR", "A new or empty folder", folder_)->required();

        CLI::App& bench = subcommand(app_, "bench", "The benchmarks", [this] {
            run_benchmarks(benchmark_, json_, options_.setup(std::nullopt), std::cout);
            return exit_done;
        });
        bench.add_option("NAME", benchmark_, "Runs only this one")
            ->check(CLI::IsMember(benchmark_names()));
        bench.add_flag("--json", json_, "Prints JSON");
    }

    CLI::App app_{"Inward: every block is a chunk of smaller blocks, without end.", "inward"};
    std::function<int()> action_;
    Options options_;
    OptionalPath file_;
    OptionalPath save_;
    OptionalPath folder_;
    Shot shot_;
    std::size_t count_ = 200;
    std::optional<std::uint64_t> shuffle_;
    std::string benchmark_;
    bool json_ = false;
    bool tour_if_no_display_ = false;
};

}  // namespace

int run_command_line(int count, const char* const* arguments) {
    std::ios::sync_with_stdio(false);
    // A limit on file size must be a failed save, not the end of the game.
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
    try {
        return CommandLine().run(count, arguments);
    } catch (const std::exception& error) {
        complain(error.what());
        return exit_failed;
    }
}

}  // namespace inward
