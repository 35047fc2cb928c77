// The benchmarks. Figures with a target are ratios from one run, or sizes; see docs/performance.md.
#pragma once

#include <ostream>
#include <string>
#include <vector>

#include "inward/game/game.hpp"

namespace inward {

std::vector<std::string> benchmark_names();

/// Runs one, or with no name all of them, and prints the figures.
void run_benchmarks(const std::string& name, bool as_json, const GameSetup& setup,
                    std::ostream& out);

}  // namespace inward
