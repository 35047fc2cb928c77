// What reading and writing a save have in common. docs/save-format.md describes the format.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "inward/changes/storage/save_state.hpp"

namespace inward::changes {

class Database;
class FrozenFile;

/// Small pages waste little on chunk files of awkward sizes, and keep a save's journal short.
inline constexpr std::size_t page_bytes = 1024;
/// For the facts and the state. Chunk files and pack files have limits of their own.
inline constexpr std::size_t max_record_bytes = std::size_t{256} << 20;

inline constexpr const char* select_chunk_sql = "SELECT sealed FROM chunks WHERE name = ?";
inline constexpr const char* select_state_sql = "SELECT sealed FROM state WHERE name = ?";

/// The names of the records that are neither chunk files nor pack files.
inline Hash facts_name() {
    return hash_text("facts");
}
inline Hash spare_facts_name() {
    return hash_text("spare facts");
}
inline Hash state_name() {
    return hash_text("state");
}
inline Hash cache_name() {
    return hash_text("cache");
}
inline Hash parcel_list_name() {
    return hash_text("parcels");
}
inline Hash previous_tally_name() {
    return hash_text("previous tally");
}

/// SQLite's own numbers, of up to four bytes.
std::uint32_t big_endian(std::string_view bytes);

void create_tables(const Database& database);
/// Refuses tables that are not exactly those of a save.
void expect_tables(const Database& database, const std::filesystem::path& file);

/// The format that a file's first bytes claim, if they are those of a save at all.
std::optional<std::uint32_t> claimed_format(std::string_view bytes);
/// Refuses a format that a later Inward wrote.
void expect_known_format(std::string_view bytes, const std::filesystem::path& file);
/// Also refuses a foreign file, or one that is cut short, before SQLite looks at it. Returns the
/// format.
std::uint32_t expect_save_header(const FrozenFile& bytes, const std::filesystem::path& file);

/// Each of these two reads the whole file, and is an Error if that is damaged.
void expect_sound_tables(const Database& database, const std::filesystem::path& file);
void expect_tally(const Database& database, const Tally& expected,
                  const std::filesystem::path& file);

/// The id of the last revision that is known to be wholly written.
std::optional<std::uint64_t> read_confirmed(const Database& database);
WorldFacts read_facts(const Database& database, const Hash& name,
                      const std::filesystem::path& file);
SaveState read_state(const Database& database, const std::filesystem::path& file);

}  // namespace inward::changes
