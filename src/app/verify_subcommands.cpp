// inward verify: determinism regression tests.
#include <cstdlib>
#include <iostream>
#include <set>

#include "cli.hpp"
#include "inward/core/files.hpp"
#include "inward/core/platform.hpp"
#include "inward/core/text.hpp"
#include "inward/game/seed_text.hpp"
#include "inward/tools/verify/verify.hpp"

namespace inward::app {
namespace {

constexpr std::int64_t most_budget = 1'000'000'000;

struct VerifyArguments {
    std::filesystem::path file() const { return named_file.value_or(""); }

    OptionalPath named_file;
    std::optional<std::size_t> count;
    std::optional<std::uint64_t> shuffle;
    std::vector<std::size_t> only;
    std::set<tools::ChunkSpot> pins;
    std::size_t budget = tools::usual_search_budget;
    bool recorded_packs = false;
    bool strict = false;
    bool json = false;
    OptionalPath junit;
};

/// Whole paths, so that the command works from any folder.
std::string shell_path(const std::filesystem::path& path) {
    return platform::shell_word(std::filesystem::absolute(path).string());
}

std::string command_that_checks(const Options& options, const VerifyArguments& given,
                                std::span<const std::size_t> samples) {
    std::vector<std::string> words;
    if (const char* const resources = std::getenv("INWARD_RES"))
        words.push_back(
            platform::shell_setting("INWARD_RES", std::filesystem::absolute(resources).string()));
    const OptionalPath program = platform::program_path();
    words.push_back(program ? shell_path(*program) : "inward");
    words.push_back("verify check " + shell_path(given.file()));
    for (const std::filesystem::path& pack : options.packs)
        words.push_back("--pack " + shell_path(pack));
    if (given.recorded_packs) words.emplace_back("--recorded-packs");
    if (options.seed) words.push_back(concat("--seed=", static_cast<std::int64_t>(*options.seed)));
    if (options.world) words.push_back("--world " + platform::shell_word(*options.world));

    std::vector<std::string> numbers;
    for (const std::size_t sample : std::set(samples.begin(), samples.end()))
        numbers.push_back(std::to_string(sample + 1));
    if (!numbers.empty()) {
        words.push_back("--only " + join(numbers, ","));
    } else if (given.budget != tools::usual_search_budget) {
        words.push_back(concat("--budget ", given.budget));
    }
    return join(words, " ");
}

tools::Record read_record(const std::filesystem::path& file) {
    return tools::parse_record(read_file(file, tools::max_record_bytes), file.string());
}

tools::CheckOptions check_options(const Options& options, const VerifyArguments& given) {
    return {
        options.seed, options.world,       options.threads, given.shuffle, given.only, given.budget,
        {},           given.recorded_packs};
}

/// Each of the worlds with each of the seeds.
std::vector<tools::RecordedWorld> worlds_to_record(const game::GameSetup& setup,
                                                   GivenOptions shared) {
    shared.try_emplace("--world", 1, setup.world);
    shared.try_emplace("--seed", 1, concat(static_cast<std::int64_t>(setup.seed)));
    std::vector<tools::RecordedWorld> worlds;
    for (const std::string& name : shared.at("--world")) {
        for (const std::string& seed : shared.at("--seed")) {
            const tools::RecordedWorld world{lower_case(name), game::SeedText(seed).seed};
            if (std::ranges::count(worlds, world) == 0) worlds.push_back(world);
        }
    }
    return worlds;
}

void write_recording(const tools::Recording& recording, std::string_view how,
                     const VerifyArguments& given, Replace replace) {
    // A record without those chunks would pass from then on.
    if (!recording.coverage.failures.empty())
        fail("nothing was recorded, as a script failed: ", join(recording.coverage.failures, "; "));
    const tools::Record& record = recording.record;
    write_output(given.file(), tools::format_record(record), replace);
    for (const std::string& note : recording.notes) std::cout << note << '\n';
    std::cout << "recorded " << counted(record.samples.size(), "chunk")
              << (record.worlds.size() > 1 ? concat(" of ", record.worlds.size(), " worlds") : "")
              << how << " in " << given.file().string() << '\n'
              << tools::format_coverage(recording.coverage);
}

int verify_record(const Options& options, const GivenOptions& shared,
                  const VerifyArguments& given) {
    expect_room_for_output(given.file(), options.replace);
    const game::GameSetup setup = options.setup(std::nullopt);
    const content::Catalog catalog(content::Resources().packs(setup.packs));
    const tools::Recording recording = tools::make_record(
        catalog, {worlds_to_record(setup, shared), given.count, given.pins, setup.threads});
    write_recording(recording, "", given, options.replace);
    if (given.count && *given.count < tools::full_coverage_count(catalog)) {
        complain(concat("--count ", *given.count, " is too few to cover all ",
                        catalog.placeable().size(), " block types and depth 10,000; that takes ",
                        tools::full_coverage_count(catalog)));
    } else if (given.count && *given.count <= tools::spread_count(catalog)) {
        warn(concat("--count ", *given.count,
                    " leaves no room for aimed samples, which come after ",
                    tools::spread_count(catalog)));
    }
    return exit_done;
}

bool options_fit(const tools::Record& record, const tools::CheckOptions& options) {
    try {
        tools::require_fitting_options(record, options);
        return true;
    } catch (const Error& error) {
        complain(error.what());
        return false;
    }
}

int verify_check(const Options& options, const VerifyArguments& given) {
    if (std::error_code ignored; given.junit && equivalent(*given.junit, given.file(), ignored)) {
        complain(concat("--junit would write over the record, ", given.file().string()));
        return exit_wrong_usage;
    }
    const auto command_for = [&](std::span<const std::size_t> samples) {
        return command_that_checks(options, given, samples);
    };
    CheckReport report{"verify check"};
    const auto give_up = [&](const std::string& what, const std::exception& error) {
        complain(error.what());
        report.cases.push_back({what, Verdict::error, error.what()});
    };
    try {
        const tools::Record record = read_record(given.file());
        if (!options_fit(record, check_options(options, given))) return exit_wrong_usage;
        const content::Catalog catalog(content::Resources().packs(options.packs));
        const tools::Findings findings =
            tools::check_record(record, catalog, check_options(options, given));
        if (!given.json) std::cout << tools::format_findings(findings, command_for);
        report = tools::report_findings(findings, command_for, given.strict);
    } catch (const std::exception& error) {
        give_up("chunks", error);
    }
    for (const std::string& warning : options.warnings)
        report.cases.push_back({"options and packs", Verdict::warning, warning});
    report.facts["record"] = given.file().string();
    try {
        if (given.junit) write_junit(*given.junit, report, options.replace);
    } catch (const Error& error) {
        give_up("the JUnit file", error);
    }
    if (given.json) std::cout << format_json(report);
    return report.exit_status();
}

int verify_update(const Options& options, const VerifyArguments& given) {
    const tools::Record record = read_record(given.file());
    if (!options_fit(record, check_options(options, given))) return exit_wrong_usage;
    const content::Catalog catalog(content::Resources().packs(options.packs));
    const tools::Recording update =
        tools::update_record(record, catalog, check_options(options, given), given.pins);
    write_recording(update, " again", given, Replace::yes);
    return exit_done;
}

void add_pins(CLI::App& app, const std::shared_ptr<VerifyArguments>& given) {
    add_option(app, "--pin", "PATH", "Samples this chunk too, in every world; may be repeated",
               [given](Text text) { given->pins.insert({parse_path_argument(text)}); })
        ->take_all();
}

}  // namespace

void add_verify_subcommands(Cli& cli) {
    const auto given = std::make_shared<VerifyArguments>();
    const Options& options = cli.options();
    CLI::App& verify = cli.group("verify", "Determinism regression tests");

    CLI::App& record = cli.subcommand(
        verify, "record", "Samples chunks over all depths and all that the packs generate",
        [&, given] { return verify_record(options, cli.given(), *given); });
    add_path(record, "FILE", "The record to write", given->named_file)->required();
    cli.offer_replacing(record);
    add_option(
        record, "--count", "N", "How many chunks in each world (as many as the packs need)",
        [given](Text text) { given->count = whole_number(text, 1, tools::max_record_chunks); });
    add_pins(record, given);
    for (const char* const name : {"--seed", "--world"}) {
        CLI::Option* const option = record.get_option(name)->take_all();
        option->description(option->get_description() + "; may be repeated");
    }

    CLI::App& check =
        cli.subcommand(verify, "check", "Generates them again, and names what differs and why",
                       [&, given] { return verify_check(options, *given); });
    add_path(check, "FILE", "The record to check", given->named_file)->required();
    add_option(check, "--shuffle", "N", "Generates in an order drawn from N",
               [given](Text text) { given->shuffle = whole_number(text, INT64_MIN, INT64_MAX); });
    add_option(check, "--only", "N,...", "Checks just these chunks, counted from 1",
               [given](Text text) {
                   for (const std::string_view number : split(text, ','))
                       given->only.push_back(
                           whole_number(std::string(number), 1, tools::max_record_chunks) - 1);
               });
    add_option(check, "--budget", "N",
               "Chunks to compare for a change that no sample shows (20000)",
               [given](Text text) { given->budget = whole_number(text, 1, most_budget); })
        ->excludes("--only");
    check
        .add_flag("--strict", given->strict,
                  "A change with no difference found, or a type with no sample, gives status 3")
        ->excludes("--only");
    check
        .add_flag("--recorded-packs", given->recorded_packs,
                  "Uses the packs that the record keeps, and so checks the program alone")
        ->excludes("--pack", "--heightmap");
    cli.offer_replacing(check);
    check.add_flag("--json", given->json, "Prints the report as one JSON object");
    add_path(check, "--junit", "Also writes the report as JUnit XML", given->junit)
        ->type_name("FILE");

    CLI::App& update =
        cli.subcommand(verify, "update", "Records the same paths again, after an intended change",
                       [&, given] { return verify_update(options, *given); });
    add_path(update, "FILE", "The record to rewrite", given->named_file)->required();
    add_pins(update, given);
}

}  // namespace inward::app
