// How much of what generation reads a record's samples reach.
#pragma once

#include <string>
#include <vector>

namespace inward::tools {

struct Coverage {
    struct Tally {
        /// Such as "line" or "biome".
        std::string noun;
        std::size_t reached = 0;
        std::size_t total = 0;
    };

    /// None if the record was too small to be aimed.
    std::vector<Tally> tallies;
    /// One for each file or generator, as in "mine/orb.lua: lines 3-5, 9".
    std::vector<std::string> unreached;
    /// The first message of each script that failed on the way. Such chunks are not sampled.
    std::vector<std::string> failures;
};

/// All but the failures.
std::string format_coverage(const Coverage& coverage);

}  // namespace inward::tools
