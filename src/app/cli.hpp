// What each family of subcommands needs to put itself on the command line.
#pragma once

#include <functional>
#include <string>

#include <CLI/CLI.hpp>

#include "inward/core/text.hpp"
#include "option_warnings.hpp"
#include "subcommands.hpp"

namespace inward::app {

class Cli {
public:
    /// Returns an exit status, or throws an Error.
    using Action = std::function<int()>;

    Cli();

    CLI::App& top() { return app_; }
    /// Filled in by the time that an action runs.
    const Options& options() const { return options_; }
    const GivenOptions& given() const { return given_; }

    CLI::App& group(const std::string& name, const std::string& summary);
    CLI::App& subcommand(CLI::App& parent, const std::string& name, const std::string& summary,
                         Action action);

    /// For a subcommand that writes files with `write_output`.
    void offer_replacing(CLI::App& app);

    /// Runs the subcommand that the arguments name, or `usual` if they name none.
    int run(int count, const char* const* arguments, Action usual);

private:
    void add_shared_options(CLI::App& app);
    std::string chosen_command() const;
    void settle_options();

    CLI::App app_{"Inward: every block is a chunk of smaller blocks, without end.", "inward"};
    Options options_;
    GivenOptions given_;
    Action chosen_;
};

/// Sets the process up for `program`, and turns what that throws into a message and a status.
int as_main(const Cli::Action& program);

using Text = const std::string&;

/// An option, or with no dashes an argument. An Error from `read` is wrong usage.
CLI::Option* add_option(CLI::App& app, const std::string& name, const std::string& form,
                        const std::string& help, std::function<void(Text)> read);
CLI::Option* add_path(CLI::App& app, const std::string& name, const std::string& help,
                      OptionalPath& to);
void add_size(CLI::App& app, render::Size& to);

void add_pack_subcommands(Cli& cli);
void add_planet_subcommand(Cli& cli);
void add_model_subcommand(Cli& cli);
void add_render_subcommand(Cli& cli);
void add_save_subcommands(Cli& cli);
void add_terrain_subcommand(Cli& cli);
void add_verify_subcommands(Cli& cli);

}  // namespace inward::app
