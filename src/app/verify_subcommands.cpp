// inward verify: determinism regression tests.
#include <cstdlib>
#include <iostream>
#include <set>

#include "cli.hpp"
#include "inward/core/files.hpp"
#include "inward/core/platform.hpp"
#include "inward/core/text.hpp"
#include "inward/verify/verify.hpp"

namespace inward {
namespace {

struct VerifyArguments {
    std::filesystem::path file() const { return named_file.value_or(""); }

    OptionalPath named_file;
    std::optional<std::size_t> count;
    std::optional<std::uint64_t> shuffle;
    std::vector<std::size_t> only;
};

std::string shell_word(std::string_view text) {
    constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyz0123456789_-+./:";
    if (!text.empty() && lower_case(text).find_first_not_of(plain) == std::string::npos)
        return std::string(text);
    return concat('\'', join(split(text, '\''), "'\\''"), '\'');
}

/// Whole paths, so that the command works from any folder.
std::string shell_path(const std::filesystem::path& path) {
    return shell_word(std::filesystem::absolute(path).string());
}

std::string command_that_checks(const Options& options, const std::filesystem::path& file,
                                std::span<const std::size_t> samples) {
    std::vector<std::string> words;
    if (const char* const resources = std::getenv("INWARD_RES"))
        words.push_back("INWARD_RES=" + shell_path(resources));
    const OptionalPath program = platform::program_path();
    words.push_back(program ? shell_path(*program) : "inward");
    words.push_back("verify check " + shell_path(file));
    for (const std::filesystem::path& pack : options.packs)
        words.push_back("--pack " + shell_path(pack));
    if (options.seed) words.push_back(concat("--seed=", static_cast<std::int64_t>(*options.seed)));
    if (options.world) words.push_back("--world " + shell_word(*options.world));

    std::vector<std::string> numbers;
    for (const std::size_t sample : std::set(samples.begin(), samples.end()))
        numbers.push_back(std::to_string(sample + 1));
    words.push_back("--only " + join(numbers, ","));
    return join(words, " ");
}

Record read_record(const std::filesystem::path& file) {
    return parse_record(read_file(file, max_record_bytes), file.string());
}

CheckOptions check_options(const Options& options, const VerifyArguments& given) {
    return {options.seed, options.world, options.threads, given.shuffle, given.only};
}

int verify_record(const Options& options, const VerifyArguments& given) {
    expect_room_for_output(given.file(), options.replace);
    const GameSetup setup = options.setup(std::nullopt);
    const Catalog catalog(Resources().packs(setup.packs));
    const std::size_t count = given.count.value_or(default_count(catalog));
    const Record record =
        make_record(catalog, catalog.world(setup.world), setup.seed, count, setup.threads);
    write_output(given.file(), format_record(record), options.replace);
    std::cout << "recorded " << counted(count, "chunk") << " in " << given.file().string() << '\n';
    if (count < full_coverage_count(catalog)) {
        complain(concat("--count ", count, " is too few to cover all ", catalog.placeable().size(),
                        " block types and depth 10,000; that takes ",
                        full_coverage_count(catalog)));
    }
    return exit_done;
}

int verify_check(const Options& options, const VerifyArguments& given) {
    const Record record = read_record(given.file());
    const Catalog catalog(Resources().packs(options.packs));
    const Findings findings = check_record(record, catalog, check_options(options, given));
    std::cout << format_findings(findings, [&](std::span<const std::size_t> samples) {
        return command_that_checks(options, given.file(), samples);
    });
    return findings.causes.empty() ? exit_done : exit_failed;
}

int verify_update(const Options& options, const VerifyArguments& given) {
    const Record record = read_record(given.file());
    const Catalog catalog(Resources().packs(options.packs));
    const RecordUpdate update = update_record(record, catalog, check_options(options, given));
    write_output(given.file(), format_record(update.record), Replace::yes);
    for (const std::string& note : update.notes) std::cout << note << '\n';
    std::cout << "recorded " << counted(update.record.samples.size(), "chunk") << " again in "
              << given.file().string() << '\n';
    return exit_done;
}

}  // namespace

void add_verify_subcommands(Cli& cli) {
    const auto given = std::make_shared<VerifyArguments>();
    const Options& options = cli.options();
    CLI::App& verify = cli.group("verify", "Determinism regression tests");

    CLI::App& record =
        cli.subcommand(verify, "record", "Samples chunks over all block types and depths",
                       [&, given] { return verify_record(options, *given); });
    add_path(record, "FILE", "The record to write", given->named_file)->required();
    cli.offer_replacing(record);
    add_option(record, "--count", "N", "How many chunks (200, or more if the types need it)",
               [given](Text text) { given->count = whole_number(text, 1, max_record_chunks); });

    CLI::App& check =
        cli.subcommand(verify, "check", "Generates them again, and names what differs and why",
                       [&, given] { return verify_check(options, *given); });
    add_path(check, "FILE", "The record to check", given->named_file)->required();
    add_option(check, "--shuffle", "N", "Generates in an order drawn from N",
               [given](Text text) { given->shuffle = whole_number(text, INT64_MIN, INT64_MAX); });
    add_option(
        check, "--only", "N,...", "Checks just these chunks, counted from 1", [given](Text text) {
            for (const std::string_view number : split(text, ','))
                given->only.push_back(whole_number(std::string(number), 1, max_record_chunks) - 1);
        });

    CLI::App& update =
        cli.subcommand(verify, "update", "Records the same paths again, after an intended change",
                       [&, given] { return verify_update(options, *given); });
    add_path(update, "FILE", "The record to rewrite", given->named_file)->required();
}

}  // namespace inward
