#include "database.hpp"

#include <system_error>
#include <utility>

#include "inward/core/error.hpp"

namespace inward::changes {

Database::Database(const std::filesystem::path& file, Access access, std::string context,
                   FrozenFile* frozen)
    : context_(std::move(context)), vfs_(access, frozen), handle_(nullptr, sqlite3_close_v2) {
    sqlite3* opened = nullptr;
    // SQLite cannot take an absolute path for a URI, or for one of its special names.
    const int status = sqlite3_open_v2(
        std::filesystem::absolute(file).string().c_str(), &opened,
        access == Access::read ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE, vfs_.name());
    handle_.reset(opened);
    if (status != SQLITE_OK) fail_with_last_error();
    // Saves come from strangers, and hold nothing but plain tables.
    for (const int feature : {SQLITE_DBCONFIG_ENABLE_TRIGGER, SQLITE_DBCONFIG_ENABLE_VIEW,
                              SQLITE_DBCONFIG_TRUSTED_SCHEMA}) {
        sqlite3_db_config(opened, feature, 0, nullptr);
    }
}

void Database::execute(const char* sql) const {
    if (sqlite3_exec(handle(), sql, nullptr, nullptr, nullptr) != SQLITE_OK) fail_with_last_error();
}

void Database::fail_with_last_error() const {
    if (const std::string why = vfs_.take_failure(); !why.empty()) fail(context_, ": ", why);
    const int code = sqlite3_errcode(handle());
    int system_code = sqlite3_system_errno(handle());
    // When a commit fails, only the file remembers why.
    if (system_code == 0)
        sqlite3_file_control(handle(), "main", SQLITE_FCNTL_LAST_ERRNO, &system_code);
    if ((code == SQLITE_CANTOPEN || code == SQLITE_IOERR) && system_code != 0) {
        fail(context_, ": ", std::generic_category().message(system_code));
    }
    if (code == SQLITE_FULL) fail(context_, ": the disk is full");
    if (code == SQLITE_READONLY) fail(context_, ": it or its folder is read-only");
    if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB) fail(context_, ": its tables are damaged");
    fail(context_, ": ", sqlite3_errmsg(handle()));
}

Statement::Statement(const Database& database, const char* sql)
    : database_(database), handle_(nullptr, sqlite3_finalize) {
    sqlite3_stmt* prepared = nullptr;
    if (sqlite3_prepare_v2(database.handle(), sql, -1, &prepared, nullptr) != SQLITE_OK) {
        database.fail_with_last_error();
    }
    handle_.reset(prepared);
}

bool Statement::step() {
    const int status = sqlite3_step(handle_.get());
    if (status != SQLITE_ROW && status != SQLITE_DONE) database_.fail_with_last_error();
    return status == SQLITE_ROW;
}

std::string_view Statement::bytes(int column) const {
    const auto* const data = static_cast<const char*>(sqlite3_column_blob(handle_.get(), column));
    return {data, static_cast<std::size_t>(sqlite3_column_bytes(handle_.get(), column))};
}

Hash Statement::hash(int column) const {
    Hash hash;
    bytes(column).copy(reinterpret_cast<char*>(&hash), sizeof hash);
    return hash;
}

void Statement::bind(int index, std::string_view bytes) {
    // A null pointer would bind NULL instead of an empty value.
    const char* const data = bytes.empty() ? "" : bytes.data();
    if (sqlite3_bind_blob64(handle_.get(), index, data, bytes.size(), nullptr) != SQLITE_OK) {
        database_.fail_with_last_error();
    }
}

void Statement::bind(int index, const Hash& hash) {
    bind(index, {reinterpret_cast<const char*>(&hash), sizeof hash});
}

}  // namespace inward::changes
