#include "schema.hpp"

#include <algorithm>
#include <array>

#include "database.hpp"
#include "inward/changes/storage/archive.hpp"
#include "inward/changes/storage/save_file.hpp"
#include "inward/core/output.hpp"
#include "inward/core/text.hpp"

namespace inward::changes {
namespace {

constexpr std::uint32_t application_id = 0x496e7764;  // "Inwd"

/// `confirmed` comes first, to be the second page. `older` gives its rows a header of their own, by
/// which salvage tells them from current ones.
constexpr auto tables = std::to_array<std::string_view>({
    "CREATE TABLE confirmed (revision BLOB NOT NULL)",
    "CREATE TABLE state (name BLOB NOT NULL, sealed BLOB NOT NULL)",
    "CREATE TABLE world (name BLOB NOT NULL UNIQUE, sealed BLOB NOT NULL)",
    "CREATE TABLE chunks (name BLOB NOT NULL UNIQUE, sealed BLOB NOT NULL)",
    "CREATE TABLE previous (name BLOB NOT NULL, sealed BLOB NOT NULL, older INTEGER DEFAULT 1)",
});

/// Places in SQLite's header.
namespace header {
constexpr std::size_t bytes = 100;
constexpr std::size_t page_size = 16;
constexpr std::size_t journal_kinds = 18;
constexpr std::size_t page_count = 28;
constexpr std::size_t user_version = 60;
constexpr std::size_t application_id = 68;
}  // namespace header

template <class Record>
Record read_record(Statement& query, const Hash& name, const std::filesystem::path& file,
                   std::string_view what) {
    if (!query.with(name).step()) fail(file.string(), ": the record of ", what, " is missing");
    try {
        return from_archive<Record>(unseal(query.bytes(0), name, max_record_bytes).bytes);
    } catch (const Error& error) {
        fail(file.string(), ": the record of ", what, " is damaged: ", error.what());
    }
}

}  // namespace

std::uint32_t big_endian(std::string_view bytes) {
    std::uint32_t number = 0;
    for (const char byte : bytes) number = number << 8 | static_cast<unsigned char>(byte);
    return number;
}

void create_tables(const Database& database) {
    database.execute(concat("PRAGMA application_id = ", application_id).c_str());
    for (const std::string_view table : tables) database.execute(table.data());
}

void expect_tables(const Database& database, const std::filesystem::path& file) {
    std::vector<std::string> found;
    Statement query(database, "SELECT sql FROM sqlite_schema WHERE name NOT GLOB 'sqlite_*'");
    while (found.size() <= tables.size() && query.step()) found.emplace_back(query.bytes(0));
    if (!std::ranges::is_permutation(found, tables, std::equal_to<>())) {
        fail(file.string(), ": its tables are damaged, or are not those of a save");
    }
}

std::optional<std::uint32_t> claimed_format(std::string_view bytes) {
    if (bytes.size() < header::bytes || !bytes.starts_with(database_signature) ||
        big_endian(bytes.substr(header::application_id, 4)) != application_id) {
        return std::nullopt;
    }
    return big_endian(bytes.substr(header::user_version, 4));
}

void expect_known_format(std::string_view bytes, const std::filesystem::path& file) {
    const std::uint32_t format = claimed_format(bytes).value_or(0);
    if (format <= save_format_version) return;
    fail(file.string(), " has save format ", format,
         ", from a newer Inward; this one reads up to format ", save_format_version);
}

std::uint32_t expect_save_header(const FrozenFile& bytes, const std::filesystem::path& file) {
    if (bytes.size() == 0)
        fail("cannot read ", file.string(), ": it is empty; delete it to start a new game there");
    std::string head(header::bytes, '\0');
    bytes.read(0, head);
    if (!claimed_format(head)) fail("cannot read ", file.string(), ": it is not an Inward save");
    expect_known_format(head, file);
    // With a write-ahead log, the newest rows would be in another file.
    if (claimed_format(head) == 0U || head.substr(header::journal_kinds, 2) != "\1\1") {
        fail(file.string(), ": its header is damaged");
    }
    const std::uint64_t size = std::uint64_t{big_endian(head.substr(header::page_size, 2))} *
                               big_endian(head.substr(header::page_count, 4));
    if (bytes.size() < size) {
        fail(file.string(), " is damaged: it is cut short at ", bytes.size(), " of ", size,
             " bytes");
    }
    return claimed_format(head).value_or(0);
}

void expect_sound_tables(const Database& database, const std::filesystem::path& file) {
    Statement query(database, "PRAGMA integrity_check(1)");
    if (query.step() && query.bytes(0) != "ok")
        fail(file.string(), ": its tables are damaged: ", split(query.bytes(0), '\n').back());
}

void expect_tally(const Database& database, const Tally& expected,
                  const std::filesystem::path& file) {
    Tally found;
    Statement query(database, "SELECT sealed FROM chunks ORDER BY name");
    while (query.step()) found.add(query.bytes(0));
    if (found.count != expected.count) {
        fail(file.string(), " is damaged: it has ", found.count, " chunk files, and should have ",
             expected.count);
    }
    if (found != expected)
        fail(file.string(), " is damaged: its chunk files are not all those of its last save");
}

std::optional<std::uint64_t> read_confirmed(const Database& database) {
    Statement query(database, "SELECT revision FROM confirmed");
    if (!query.step() || query.bytes(0).size() != sizeof(std::uint64_t)) return std::nullopt;
    return from_archive<std::uint64_t>(query.bytes(0));
}

WorldFacts read_facts(const Database& database, const Hash& name,
                      const std::filesystem::path& file) {
    Statement query(database, "SELECT sealed FROM world WHERE name = ?");
    return read_record<WorldFacts>(query, name, file,
                                   name == facts_name() ? "the world" : "the world's spare copy");
}

SaveState read_state(const Database& database, const std::filesystem::path& file) {
    Statement query(database, select_state_sql);
    return read_record<SaveState>(query, state_name(), file, "the player");
}

}  // namespace inward::changes
