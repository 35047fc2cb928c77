// `inward pack`: starting a pack, checking it and trying it.
#include <iostream>
#include <memory>

#include "cli.hpp"
#include "inward/core/text.hpp"
#include "inward/tools/packs/pack_check.hpp"
#include "inward/tools/packs/starter.hpp"

namespace inward::app {
namespace {

int new_pack(const std::filesystem::path& folder) {
    const std::string id = tools::start_pack(folder, content::Resources());
    std::cout
        << "Started the pack " << id << " in " << folder.string() << ".\n"
        << "Try it with 'inward pack play' and that folder, and edit lantern.lua meanwhile.\n";
    return exit_done;
}

struct ReportForms {
    bool strict = false;
    bool json = false;
    OptionalPath junit;
};

int check(const Options& options, const std::filesystem::path& folder, const ReportForms& forms) {
    std::vector<std::filesystem::path> folders{folder};
    folders.insert(folders.end(), options.packs.begin(), options.packs.end());
    content::Resources resources;
    auto [name, report, packs] = tools::check_pack(folders, resources);
    for (ReportCase& item : report.cases) {
        if (forms.strict && item.verdict == Verdict::warning) item.verdict = Verdict::failure;
    }
    try {
        if (forms.junit) write_junit(*forms.junit, report, options.replace);
    } catch (const Error& error) {
        report.cases.push_back({"the JUnit file", Verdict::error, error.what()});
    }
    for (const ReportCase& item : report.cases) {
        if (item.verdict == Verdict::warning) warn(item.message);
        if (item.verdict > Verdict::warning) complain(item.message);
    }
    std::cout << (forms.json ? format_json(report)
                             : concat(name, ": ", tools::summary_of(report), '\n'));
    return report.exit_status();
}

}  // namespace

void add_pack_subcommands(Cli& cli) {
    CLI::App& group = cli.group("pack", "Starts, checks and tries packs");
    const auto folder = std::make_shared<OptionalPath>();
    const auto window = std::make_shared<WindowOptions>();
    const auto add = [&](Text name, Text summary, Cli::Action action) -> CLI::App& {
        CLI::App& app = cli.subcommand(group, name, summary, std::move(action));
        add_path(app, "DIR", "The pack's folder", *folder)->required();
        return app;
    };
    add("new", "Writes a small working pack", [folder] { return new_pack(**folder); });
    const auto forms = std::make_shared<ReportForms>();
    CLI::App& checker = add(
        "check", "Finds errors, unknown names, impure or slow scripts, and ignored keys and files",
        [&cli, folder, forms] { return check(cli.options(), **folder, *forms); });
    checker.add_flag("--strict", forms->strict, "A warning counts as a fault");
    checker.add_flag("--json", forms->json, "Prints the report as one JSON object");
    add_path(checker, "--junit", "Also writes the report as JUnit XML", forms->junit)
        ->type_name("FILE");
    cli.offer_replacing(checker);
    add_size(add("play", "Opens a scratch world that reloads the pack whenever it changes",
                 [&cli, folder, window] { return play_scratch(cli.options(), **folder, *window); }),
             window->size);
}

}  // namespace inward::app
