// What can be found in the bytes of a damaged save, without trusting any of SQLite's structure.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "inward/changes/storage/save_state.hpp"

namespace inward::changes {

/// Only records whose checksums are right.
struct RecoveredRecords {
    std::optional<WorldFacts> facts;
    std::optional<SaveState> state;
    std::map<ChunkName, ChunkFile> chunks;
    /// Of the previous save.
    std::optional<SaveState> older_state;
    std::map<ChunkName, ChunkFile> older_chunks;
    /// Pack files, and the list of them, by the hash of their bytes.
    std::map<Hash, std::string> pack_records;

    /// Whatever looked like a record's name, with or without the record.
    std::set<ChunkName> names;
    Tally tally;
};

RecoveredRecords find_records(std::string_view bytes);
/// A save in a newer format is refused.
RecoveredRecords recover_records(const std::filesystem::path& save);

}  // namespace inward::changes
