#include "schema.hpp"

#include "inward/storage/archive.hpp"

namespace inward {
namespace {

Hash state_name() {
    return hash_text("state");
}

}  // namespace

void create_tables(const Database& database) {
    database.execute(concat("PRAGMA application_id = ", save_application_id,
                            "; PRAGMA user_version = ", save_format_version)
                         .c_str());
    database.execute(R"(
        CREATE TABLE state (id INTEGER PRIMARY KEY, record BLOB NOT NULL);
        CREATE TABLE pack_files (pack BLOB NOT NULL, name BLOB NOT NULL, bytes BLOB NOT NULL);
        CREATE TABLE chunks (name BLOB PRIMARY KEY, file BLOB NOT NULL) WITHOUT ROWID;
        CREATE TABLE discarded (name BLOB PRIMARY KEY) WITHOUT ROWID;
    )");
}

SaveState read_state(const Database& database, const std::filesystem::path& file) {
    if (database.number("PRAGMA application_id") != save_application_id) {
        fail(file.string(), " is not an Inward save");
    }
    const std::int64_t version = database.number("PRAGMA user_version");
    if (version != save_format_version) {
        fail(file.string(), " has save format ", version, ", and this Inward reads format ",
             save_format_version);
    }
    Statement query(database, "SELECT record FROM state WHERE id = 1");
    const std::string_view record = query.step() ? query.bytes(0) : "";
    try {
        return decode<SaveState>(record, state_name());
    } catch (const Error& error) {
        fail(file.string(), ": the record of the world and player is damaged: ", error.what());
    }
}

void write_state(const Database& database, const SaveState& state) {
    const std::string record = encode(state, state_name());
    Statement(database, "REPLACE INTO state VALUES (1, ?)").with(record).step();
}

}  // namespace inward
