#include "cli.hpp"

#include <algorithm>
#include <thread>

#include "inward/content/height_files.hpp"
#include "inward/core/ending.hpp"
#include "inward/core/platform.hpp"
#include "inward/core/text.hpp"
#include "inward/game/seed_text.hpp"
#include "inward/render/graphics.hpp"

namespace inward::app {
namespace {

constexpr int most_threads = 256;

}  // namespace

CLI::Option* add_option(CLI::App& app, const std::string& name, const std::string& form,
                        const std::string& help, std::function<void(Text)> read) {
    return app.add_option(name, help)->type_name(form)->each([read = std::move(read)](Text text) {
        try {
            read(text);
        } catch (const Error& error) {
            throw CLI::ValidationError(error.what());
        }
    });
}

CLI::Option* add_path(CLI::App& app, const std::string& name, const std::string& help,
                      OptionalPath& to) {
    return add_option(app, name, "PATH", help, [&to](Text text) {
        if (text.empty()) fail("the name is empty");
        to = text;
    });
}

void add_size(CLI::App& app, render::Size& to) {
    add_option(app, "--size", "WxH", "In pixels (1280x720)",
               [&to](Text text) { to = render::parse_size(text); });
}

int as_main(const Cli::Action& program) {
    std::ios::sync_with_stdio(false);
    platform::prepare_process();
    try {
        return program();
    } catch (const std::exception& error) {
        complain(error.what());
        platform::show_failure(error.what());
        return exit_failed;
    }
}

Cli::Cli() {
    options_.threads = std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, 8);
    app_.require_subcommand(0, 1);
    add_shared_options(app_);
}

void Cli::add_shared_options(CLI::App& app) {
    const auto add = [&](Text name, Text form, Text help, std::function<void(Text)> read) {
        return add_option(app, name, form, help, [this, name, read = std::move(read)](Text text) {
            given_[name].push_back(text);
            read(text);
        });
    };
    add("--seed", "S", "A decimal integer, other text to hash, or a friend's address",
        [this](Text text) {
            const game::SeedText given(text);
            options_.seed = given.seed;
            options_.address = given.address;
            options_.doubt_of_seed = given.doubt;
        });
    add("--world", "ID", "The world of a new game (inward:cosmos)",
        [this](Text text) { options_.world = text; });
    add("--mode", "MODE", "Of a new game: creative or survival",
        [this](Text text) { options_.mode = sim::parse_mode(text); });
    add("--pack", "DIR", "Adds a pack to a new game; may be repeated", [this](Text text) {
        options_.packs.emplace_back(text);
    })->take_all();
    add("--heightmap", "FILE", "Makes an elevation file or a grey picture the world of a new game",
        [this](Text text) {
            if (!content::is_heightmap(text))
                fail(quote(text), " is not a heightmap: its name must end in one of ",
                     join(content::height_endings, " "));
            if (options_.heightmap) std::erase(options_.packs, *options_.heightmap);
            options_.heightmap = options_.packs.emplace_back(text);
        });
    add("--threads", "N", "Worker threads", [this](Text text) {
        options_.threads = static_cast<int>(whole_number(text, 1, most_threads));
    });
    add("--quality", "Q", "low, medium or high",
        [this](Text text) { options_.quality = render::parse_quality(text); });
}

CLI::App& Cli::group(const std::string& name, const std::string& summary) {
    CLI::App& app = *app_.add_subcommand(name, summary)->require_subcommand(1);
    add_shared_options(app);
    return app;
}

CLI::App& Cli::subcommand(CLI::App& parent, const std::string& name, const std::string& summary,
                          Action action) {
    CLI::App& app = *parent.add_subcommand(name, summary);
    add_shared_options(app);
    app.callback([this, action = std::move(action)] { chosen_ = action; });
    return app;
}

void Cli::offer_replacing(CLI::App& app) {
    app.add_flag_callback(
        std::string(replace_option), [this] { options_.replace = Replace::yes; },
        "Replaces a file that exists, unless it is a save");
}

std::string Cli::chosen_command() const {
    std::vector<std::string> words;
    const CLI::App* app = &app_;
    while (!app->get_subcommands().empty()) {
        app = app->get_subcommands().front();
        words.push_back(app->get_name());
    }
    if (words.empty()) return "play";
    const CLI::Option* const block = app->get_option_no_throw("--block");
    if (block != nullptr && !block->empty()) words.emplace_back("--block");
    if (words[0] == "planet" && options_.heightmap) words.emplace_back("--heightmap");
    return join(words, " ");
}

void Cli::settle_options() {
    if (options_.address && !options_.world) options_.world = options_.address->world;
    options_.warnings = option_warnings(chosen_command(), given_, options_);
    for (const std::string& warning : options_.warnings) warn(warning);
}

int Cli::run(int count, const char* const* arguments, Action usual) {
    chosen_ = std::move(usual);
    try {
        app_.parse(count, arguments);
    } catch (const CLI::ParseError& error) {
        return app_.exit(error) == 0 ? exit_done : exit_wrong_usage;
    }
    settle_options();
    return chosen_();
}

}  // namespace inward::app
