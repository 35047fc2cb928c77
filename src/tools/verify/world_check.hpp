// Checks samples of one of a record's worlds, and explains those that differ.
#pragma once

#include <optional>
#include <span>

#include "edits.hpp"
#include "inward/core/files.hpp"
#include "inward/generation/terrain/planets.hpp"
#include "inward/tools/verify/verify.hpp"
#include "native_changes.hpp"

namespace inward::tools {

/// What the worlds of one check share.
class CheckContext {
public:
    CheckContext(const Record& checked, const content::Catalog& today, const CheckOptions& given);

    /// These are loaded when they are first needed.
    const content::Catalog& recorded();
    const PackEdits& edits();

    const Record& record;
    const content::Catalog& catalog;
    const CheckOptions& options;
    const std::vector<std::string> broken;
    /// With a cache, so that a planet is simulated once for all versions of the packs.
    generation::PlanetOptions planets;

private:
    std::optional<TemporaryFolder> folder_;
    std::optional<content::Catalog> recorded_;
    std::optional<PackEdits> edits_;
};

/// `checked` are places in `samples`, sorted, and all in that world.
Findings check_world(CheckContext& context, std::size_t world, std::span<const Sample> samples,
                     std::span<const std::size_t> checked);

}  // namespace inward::tools
