// Determinism regression tests: record what the generators make, and check that they still do.
//
// No result here depends on the number of threads or on the order of the work.
#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "inward/content/catalog.hpp"
#include "inward/tools/verify/coverage.hpp"
#include "inward/tools/verify/findings.hpp"
#include "inward/tools/verify/record.hpp"

namespace inward::tools {

/// The fewest chunks that cover every block type and the greatest depth.
std::size_t full_coverage_count(const content::Catalog& catalog);
/// How many are spread over a world before any is aimed. It is never less than that.
std::size_t spread_count(const content::Catalog& catalog);

struct RecordOptions {
    /// At least one. The first also holds the samples that are aimed at the packs.
    std::vector<RecordedWorld> worlds;
    /// Of each world's chunks, besides the pinned ones. With none, as many as the packs need.
    std::optional<std::size_t> count = {};
    /// These are sampled in every world.
    std::set<ChunkSpot> pins = {};
    int threads = 1;
};

struct Recording {
    Record record;
    Coverage coverage;
    /// Of an update: what was accepted, added or dropped, a line for each.
    std::vector<std::string> notes = {};
};

/// Spreads samples over the block types and over depths, and aims more at all that generation
/// reads. A script that fails in a spread or a pinned chunk is an Error.
Recording make_record(const content::Catalog& catalog, const RecordOptions& options);

inline constexpr std::size_t usual_search_budget = 20'000;

struct CheckOptions {
    /// In place of the record's own, if it has one world.
    std::optional<WorldSeed> seed = {};
    std::optional<std::string> world = {};
    int threads = 1;
    /// Draws the order of the work.
    std::optional<std::uint64_t> shuffle = {};
    /// Places in the record, from 0. With none, every sample is checked and changes are searched.
    std::vector<std::size_t> only = {};
    /// About how many chunks are compared for a change that no sample shows.
    std::size_t budget = usual_search_budget;
    /// Where several checks by one program may share their simulated planets.
    std::optional<std::filesystem::path> planet_cache = {};
    /// Generates from the packs that the record keeps, so only the program can differ.
    bool recorded_packs = false;
};

/// An Error if the options ask for what the record does not have.
void require_fitting_options(const Record& record, const CheckOptions& options);

/// Generates the record's chunks again, with the versions of native code that it names, and
/// searches for a difference wherever the packs have changed. It is an Error if one of the record's
/// packs is missing.
Findings check_record(const Record& record, const content::Catalog& catalog,
                      const CheckOptions& options);

/// Records the spread and pinned paths again, with any new `pins` and the newest native code, and
/// aims anew. A change in released native code is an Error, and so is a failing script.
Recording update_record(const Record& record, const content::Catalog& catalog, CheckOptions options,
                        const std::set<ChunkSpot>& pins = {});

}  // namespace inward::tools
