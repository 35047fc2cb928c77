// What `inward bench` runs. It is given the same command line.
#include <iostream>

#include "app/cli.hpp"
#include "bench.hpp"

namespace inward::bench {
namespace {

int run(int count, const char* const* arguments) {
    app::Cli cli;
    BenchOptions options;
    const auto measure = [&] {
        return run_benchmarks(options, cli.options().setup(std::nullopt), std::cout)
                   ? app::exit_done
                   : app::exit_failed;
    };
    CLI::App& command = cli.subcommand(cli.top(), "bench", "The benchmarks", measure);
    cli.top().require_subcommand(1);
    command.add_option("NAME", options.name, "Runs only this one")
        ->check(CLI::IsMember(benchmark_names()));
    command.add_flag("--json", options.json, "Prints JSON");
    app::add_path(command, "--export", "Where 'peers' writes its inputs, and 'orbit' its pictures",
                  options.exports)
        ->type_name("DIR");
    app::add_path(command, "--peers", "The programs that 'peers' is timed against", options.peers)
        ->type_name("DIR");
    command.add_option("--minutes", options.minutes, "Of play, in 'soak' (60)")
        ->check(CLI::Range(11, 1440));
    return cli.run(count, arguments, measure);
}

}  // namespace
}  // namespace inward::bench

int main(int count, char** arguments) {
    return inward::app::as_main([&] { return inward::bench::run(count, arguments); });
}
