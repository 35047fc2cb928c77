// Aims a record's samples at everything that generation reads, whether or not its world has it.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "homes.hpp"
#include "inward/tools/verify/coverage.hpp"
#include "inward/tools/verify/record.hpp"
#include "script_index.hpp"
#include "set_cover.hpp"

namespace inward::tools {

struct AimedSamples {
    std::vector<Sample> samples;
    Coverage coverage;
    /// The files that generators' scripts read, named as in a trace.
    std::set<std::string> files;
};

/// At most `limit`, besides each type's placed sample, which the record must have too.
AimedSamples aim_samples(const content::Catalog& catalog, const RecordedWorld& world,
                         std::size_t limit, int threads);

/// Something that coverage counts.
struct Goal {
    Feature feature{};
    FeatureKind kind{};
    /// A script, a pack's file or a generator.
    std::string where;
    /// One of these two is empty.
    std::string what;
    int line = 0;
};

/// What the surveys of interiors and of landscapes share.
struct PackSurvey {
    explicit PackSurvey(generation::Generator& used)
        : generator(used), scripts(used.catalog()), homes(used) {}

    /// Whether some function that a trace has entered has a line that no chunk has reached.
    bool lacks_lines(const generation::ScriptTrace& trace);

    generation::Generator& generator;
    ScriptIndex scripts;
    Homes homes;
    SetCover cover;
    std::vector<Goal> goals;
    std::set<std::string> files;
    /// By type, the first.
    std::map<BlockId, std::string> failures;
};

/// The landscapes come first, since their chunks are homes of other blocks.
void survey_landscapes(PackSurvey& survey);
void survey_interiors(PackSurvey& survey);

/// How many seeds are tried for a chunk that a guest is drawn for, in air and in a landscape.
inline constexpr std::size_t guest_tries_in_air = 8'000'000;
inline constexpr std::size_t guest_tries_in_a_landscape = 20'000;

}  // namespace inward::tools
