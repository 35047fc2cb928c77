// Collects chunks with their features, and chooses few that show them all.
#pragma once

#include <unordered_set>
#include <vector>

#include "features.hpp"
#include "inward/generation/site.hpp"

namespace inward::tools {

using Features = std::unordered_set<Feature>;

class SetCover {
public:
    /// Whether some chunk shows it.
    bool has(Feature feature) const { return seen_.contains(feature); }

    /// For a chunk that is sampled in any case.
    void credit(const std::vector<Feature>& features);
    /// Keeps a chunk if it shows anything new, and says whether it did.
    bool offer(const generation::SiteRef& site, std::vector<Feature> features);

    struct Choice {
        std::vector<generation::SiteRef> sites;
        Features shown;
    };
    /// Greedily, and at most `limit`. Chunks that show `goals` come first.
    Choice choose(const Features& goals, std::size_t limit) const;

private:
    Features credited_;
    Features seen_;
    std::vector<std::pair<generation::SiteRef, std::vector<Feature>>> offers_;
};

}  // namespace inward::tools
