// What `inward pack check` looks for.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "inward/content/catalog.hpp"
#include "inward/content/resources.hpp"
#include "inward/core/report.hpp"
#include "inward/generation/lua/surroundings.hpp"

namespace inward::tools {

/// In the instructions of the sandbox's limit, of which it is an eighth.
inline constexpr std::int64_t slow_work = 250'000;

struct CheckedPack {
    /// The pack's id, or else the name of its folder.
    std::string name;
    /// A case for each script, block, recipe and world, and one for each thing that is ignored. A
    /// message begins with its file. A fault outside the pack is an error, since it stops the
    /// check.
    CheckReport report;
    /// None if they do not load.
    std::optional<content::Edition> packs;
};

/// Checks the first of `folders`, with the others loaded beside it.
CheckedPack check_pack(std::span<const std::filesystem::path> folders,
                       content::Resources& resources);

/// As in "no faults, 2 warnings".
std::string summary_of(const CheckReport& report);

/// Whether cells that are not solid lead two deep into an interior, from a face that is exposed,
/// or from any if none is.
bool has_way_in(const Blocks& blocks, const generation::Surroundings& surroundings,
                const content::Catalog& catalog);

}  // namespace inward::tools
