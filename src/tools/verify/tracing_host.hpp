// Runs one interior, with its guests, and tells what happened on the way.
#pragma once

#include <string>
#include <vector>

#include "inward/generation/lua/script_host.hpp"
#include "inward/generation/lua/trace.hpp"

namespace inward::tools {

struct TracedChunk {
    /// All `core:error` if the script failed.
    Blocks blocks{error_cell};
    std::string failure;
    /// Empty unless it was asked for.
    generation::ScriptTrace trace;
    /// Every block of the type has these blocks.
    bool constant = false;
    /// In ordinary chunks. Budgets count this, so that a slow script gets fewer runs.
    std::size_t cost = 1;
    /// The names of the guests that got a seat.
    std::vector<std::string> seated;
};

/// Not for realms. It belongs to one thread.
class TracingHost {
public:
    explicit TracingHost(const content::Catalog& catalog) : catalog_(catalog), host_(catalog) {}

    TracedChunk paint(const generation::Surroundings& around, bool traced = true);

private:
    TracedChunk paint_in_own_axes(const generation::Surroundings& around, bool traced);

    const content::Catalog& catalog_;
    generation::ScriptHost host_;
};

}  // namespace inward::tools
