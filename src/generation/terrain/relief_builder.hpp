#pragma once

#include "column_planner.hpp"
#include "inward/generation/terrain/relief.hpp"

namespace inward::generation {

/// A landscape's structures as they look from above.
struct Skylines {
    struct Top {
        Cell block;
        int height = 0;
    };

    struct Skyline {
        /// By x + width * z, unturned. Air where it has nothing.
        std::vector<Top> tops;
        /// The number of those that are not air, their mean height, and the commonest of them.
        int area = 0;
        Top usual;
    };

    explicit Skylines(const content::Landscape& landscape);

    std::vector<Skyline> structures;
};

Relief build_relief(const Realm& realm, Int2 corner, int spacing, std::span<const Plot> plots,
                    const Skylines& skylines);

}  // namespace inward::generation
