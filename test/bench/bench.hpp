// The benchmarks. Figures with a target are ratios from one run, or sizes; see docs/performance.md.
#pragma once

#include <ostream>
#include <string>
#include <vector>

#include "inward/game/game.hpp"

namespace inward::bench {

struct BenchOptions {
    /// The one to run. With none, all but `soak` run.
    std::string name;
    bool json = false;
    /// Where `peers` writes its inputs and `orbit` its pictures, and where `peers` finds the peers'
    /// programs.
    std::optional<std::filesystem::path> exports;
    std::optional<std::filesystem::path> peers;
    /// Of play, in `soak`.
    int minutes = 60;
};

std::vector<std::string> benchmark_names();

/// Prints the figures, and returns whether they all meet their targets.
bool run_benchmarks(const BenchOptions& options, const game::GameSetup& setup, std::ostream& out);

}  // namespace inward::bench
