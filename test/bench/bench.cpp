#include "bench.hpp"

#include <cmath>
#include <iomanip>

#include <nlohmann/json.hpp>

#include "measure.hpp"

namespace inward::bench {
namespace {

struct Benchmark {
    const char* name;
    std::function<Figures(const game::GameSetup&)> measure;
    bool only_by_name = false;
};

/// Memory goes first, before the others have raised the process's peak.
std::vector<Benchmark> benchmarks(const BenchOptions& options) {
    return {
        {"memory", measure_memory},
        {"generation", measure_generation},
        {"noise", measure_noise},
        {"landscapes", measure_landscapes},
        {"geography", measure_geography},
        {"planets", measure_planets},
        {"globes", measure_globes},
        {"orbit",
         [options](const game::GameSetup& setup) { return measure_orbit(setup, options); }},
        {"meshing", measure_meshing},
        {"peers",
         [options](const game::GameSetup& setup) { return measure_peers(setup, options); }},
        {"threads", measure_threads},
        {"dive", measure_dive},
        {"depth", measure_depth},
        {"saving", measure_saving},
        {"loading", measure_loading},
        {"fidelity", measure_fidelity},
        {"popping", measure_popping},
        {"streaming", measure_streaming},
        {"drawing", measure_drawing},
        {"turning", measure_turning},
        {"types", measure_types},
        {"loop", measure_loop},
        {"hand", measure_hand},
        {"life", measure_life},
        {"models", measure_models},
        {"soak",
         [options](const game::GameSetup& setup) { return measure_soak(setup, options.minutes); },
         true}};
}

std::string rounded(double value) {
    return concat(std::fixed, std::setprecision(value < 100 ? 2 : 0), value);
}

void print(const Figure& figure, std::ostream& out) {
    out << "  " << std::left << std::setw(40) << figure.name << std::right << std::setw(9)
        << rounded(figure.reading.value) << ' ' << figure.unit;
    if (const auto& spread = figure.reading.spread)
        out << "  [" << rounded(spread->first) << " to " << rounded(spread->second) << ']';
    if (figure.at_least) out << "  (at least " << *figure.at_least;
    if (figure.at_most) out << (figure.at_least ? ", " : "  (") << "at most " << *figure.at_most;
    if (figure.at_least || figure.at_most) out << (figure.met() ? ")" : ": MISSED)");
    out << std::endl;
}

nlohmann::ordered_json to_json(const Figure& figure) {
    nlohmann::ordered_json json{{"value", figure.reading.value}, {"unit", figure.unit}};
    if (figure.reading.spread) json["spread"] = *figure.reading.spread;
    if (figure.at_least) json["at_least"] = *figure.at_least;
    if (figure.at_most) json["at_most"] = *figure.at_most;
    if (figure.at_least || figure.at_most) json["met"] = figure.met();
    return json;
}

}  // namespace

std::vector<std::string> benchmark_names() {
    std::vector<std::string> names;
    std::ranges::transform(benchmarks({}), std::back_inserter(names), &Benchmark::name);
    return names;
}

bool run_benchmarks(const BenchOptions& options, const game::GameSetup& setup, std::ostream& out) {
    nlohmann::ordered_json all;
    bool all_met = true;
    for (const Benchmark& benchmark : benchmarks(options)) {
        if (options.name.empty() ? benchmark.only_by_name : options.name != benchmark.name)
            continue;
        if (!options.json) out << benchmark.name << std::endl;
        for (const Figure& figure : benchmark.measure(setup)) {
            all[benchmark.name][figure.name] = to_json(figure);
            all_met = all_met && figure.met();
            if (!options.json) print(figure, out);
        }
    }
    if (options.json) out << all.dump() << '\n';
    return all_met;
}

}  // namespace inward::bench
