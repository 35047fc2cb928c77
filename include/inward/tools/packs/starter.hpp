#pragma once

#include <filesystem>
#include <string>

#include "inward/content/resources.hpp"

namespace inward::tools {

/// Writes a small working pack into a folder that is new or empty, and returns its id. That comes
/// from the folder's name.
std::string start_pack(const std::filesystem::path& folder, const content::Resources& resources);

}  // namespace inward::tools
