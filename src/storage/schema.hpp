// What reading and writing a save have in common. docs/saves.md describes the format.
#pragma once

#include <optional>

#include "database.hpp"
#include "inward/storage/save_state.hpp"

namespace inward {

inline constexpr std::int64_t save_application_id = 0x496e7764;  // "Inwd"
inline constexpr std::int64_t save_format_version = 1;
inline constexpr const char* select_chunk_sql = "SELECT file FROM chunks WHERE name = ?";

void create_tables(const Database& database);

/// Refuses a file that is no save, or of another format, or whose state is damaged.
SaveState read_state(const Database& database, const std::filesystem::path& file);
void write_state(const Database& database, const SaveState& state);

}  // namespace inward
