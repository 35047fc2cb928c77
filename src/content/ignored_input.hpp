// Finds what the readers of packs pass over. It only warns, and changes nothing that is read.
#pragma once

#include <span>

#include "inward/content/input_warning.hpp"
#include "inward/content/voxelcore/datum.hpp"

namespace inward::content {

using KeyList = std::vector<std::string_view>;

/// Names the near key, or else all of them.
std::string unknown_key(std::string_view key, const KeyList& known);
void warn_at(const Datum& datum, const std::string& cause, InputWarnings& warnings);
/// Of one table. Any other value is left for its reader to refuse.
void warn_of_unknown_keys(const Datum& table, const KeyList& known, InputWarnings& warnings);
/// JSON or TOML, by the ending of `file`. It warns of keys that are given twice.
Datum parse_and_warn(std::string_view text, const std::string& file, InputWarnings& warnings);

/// In the files that are read in VoxelCore's free manner. Inward's own refuse an unknown key.
void warn_of_ignored_keys(const Pack& pack, std::span<const Pack> all, InputWarnings& warnings);
void warn_of_unread_files(std::span<const Pack> packs, InputWarnings& warnings);

}  // namespace inward::content
