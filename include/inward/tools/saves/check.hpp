#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "inward/changes/storage/save_file.hpp"

namespace inward::tools {

struct CheckResult {
    /// Each names the file, the place and the cause.
    std::vector<std::string> problems;
    /// Of those that the root and the inventory lead to. Equal parcels count once.
    std::size_t chunk_files = 0;
    std::size_t edits = 0;
};

/// Reads all of a save, and holds each chunk file against the generated world beneath it.
CheckResult check_save(const changes::SaveFile& save);

/// Makes a save of what `unpack_save` wrote, unless it would fail its check. Counts the chunk
/// files.
std::size_t pack_save(const std::filesystem::path& folder, const std::filesystem::path& save);

}  // namespace inward::tools
