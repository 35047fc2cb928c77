// Where two sets of packs could generate differently, judged by all that generation reads of them.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "script_index.hpp"

namespace inward::tools {

/// Types, biomes and structures go by their numbers in the recorded packs.
struct Targets {
    struct Land {
        /// Its share of the budget.
        std::size_t weight = 0;
        /// Any column may differ, and not only those with these biomes and structures.
        bool anywhere = false;
        std::set<std::size_t> biomes;
        std::set<std::size_t> structures;
    };

    /// A rule as it was and as it is. One of them may be missing.
    struct GuestRule {
        BlockId host{};
        std::optional<content::Guest> was;
        std::optional<content::Guest> is;

        /// Whether a chunk with that seed may differ for it.
        bool bears_on(const Hash& seed) const;
    };

    /// By script, the lines whose code the other side lacks.
    using Lines = std::map<std::string, std::set<int>>;

    bool empty() const {
        return interiors.empty() && textured.empty() && lands.empty() && guests.empty();
    }

    std::set<BlockId> interiors;
    std::set<BlockId> textured;
    std::map<BlockId, Land> lands;
    std::vector<GuestRule> guests;
    /// Types whose matter has changed, which scripts can feel in a neighbour.
    std::set<BlockId> felt;
    Lines old_lines;
    Lines new_lines;
};

/// It is empty if only comments, layout, and colours that no sculpture uses differ.
Targets targets_between(const content::Catalog& was, ScriptIndex& old_scripts,
                        const content::Catalog& is);

}  // namespace inward::tools
