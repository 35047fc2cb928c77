#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "inward/content/pack.hpp"

namespace inward::tools {

struct SalvageResult {
    /// What could not be rescued as it was, and what stands in its place.
    std::vector<std::string> losses;
    std::size_t chunk_files = 0;
    std::size_t edits = 0;
};

/// Whether enough is left of a file to know its world, and this Inward can play that.
bool can_salvage(const std::filesystem::path& file);

/// Writes all that is intact in a save to a new one, and leaves the old as it is. A damaged pack
/// file is taken from `spare_packs`, if one of those has the very same bytes.
SalvageResult salvage_save(const std::filesystem::path& from, const std::filesystem::path& to,
                           std::span<const content::Pack> spare_packs);

}  // namespace inward::tools
