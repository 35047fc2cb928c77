// Generates the recorded packs and others side by side, aimed at what differs between them.
//
// Every chunk is one of the recorded world, and is made a second time from the same inputs. So if
// the two differ, today's world differs too: there, or in a chunk that this one rests on.
#pragma once

#include <optional>
#include <span>

#include "features.hpp"
#include "inward/tools/verify/record.hpp"
#include "targets.hpp"
#include "trial.hpp"

namespace inward::tools {

struct SearchResult {
    /// Null if no difference was found.
    generation::SiteRef difference;
    std::size_t chunks = 0;
    /// As in "lines 3-5": changed code that none of those chunks ran.
    std::vector<std::string> unreached;
};

/// `samples` are those of the world of `was`. They know where the rare blocks are.
SearchResult search_for_difference(generation::Generator& was, Trial& is, const Targets& targets,
                                   std::span<const Sample> samples, std::size_t budget);

/// What the searches of interiors and of landscapes share.
struct Search {
    /// Whether the chunk differs, in which case it is the result.
    bool compare(const generation::SiteRef& site);
    bool conclude(const generation::SiteRef& site, bool differs);

    generation::Generator& was;
    Trial& is;
    const Targets& targets;
    ScriptIndex old_scripts{was.catalog()};
    ScriptIndex new_scripts{is.catalog()};
    /// All that today's scripts have run.
    generation::ScriptTrace traced = {};
    SearchResult result = {};
};

// Each says whether it found a difference.
bool search_interiors(Search& search, std::span<const Sample> samples, std::size_t budget);
bool search_landscape(Search& search, BlockId type, std::size_t budget);

}  // namespace inward::tools
