#include "database.hpp"

#include <cstring>
#include <system_error>

#include "inward/core/error.hpp"

namespace inward {
namespace {

constexpr int busy_timeout_ms = 30'000;

}  // namespace

Database::Database(const std::filesystem::path& file, int flags, std::string context)
    : context_(std::move(context)), handle_(nullptr, sqlite3_close_v2) {
    sqlite3* opened = nullptr;
    // An absolute path cannot be taken for ":memory:" or a "file:" address.
    const int status =
        sqlite3_open_v2(std::filesystem::absolute(file).c_str(), &opened, flags, nullptr);
    handle_.reset(opened);
    if (status != SQLITE_OK) fail_with_last_error();
    sqlite3_busy_timeout(opened, busy_timeout_ms);
    // Saves come from strangers, and hold nothing but plain tables.
    for (const int feature : {SQLITE_DBCONFIG_ENABLE_TRIGGER, SQLITE_DBCONFIG_ENABLE_VIEW,
                              SQLITE_DBCONFIG_TRUSTED_SCHEMA}) {
        sqlite3_db_config(opened, feature, 0, nullptr);
    }
}

void Database::execute(const char* sql) const {
    if (sqlite3_exec(handle(), sql, nullptr, nullptr, nullptr) != SQLITE_OK) fail_with_last_error();
}

std::int64_t Database::number(const char* sql) const {
    Statement query(*this, sql);
    return query.step() ? query.number(0) : 0;
}

void Database::copy_from(const Database& source) const {
    sqlite3_backup* const copy = sqlite3_backup_init(handle(), "main", source.handle(), "main");
    if (copy == nullptr) fail_with_last_error();
    const int status = sqlite3_backup_step(copy, -1);
    if (sqlite3_backup_finish(copy) != SQLITE_OK) fail_with_last_error();
    if (status != SQLITE_DONE) fail(context_, ": ", sqlite3_errstr(status));
}

void Database::fail_with_last_error() const {
    const int code = sqlite3_errcode(handle());
    const int system_code = sqlite3_system_errno(handle());
    if ((code == SQLITE_CANTOPEN || code == SQLITE_IOERR) && system_code != 0) {
        fail(context_, ": ", std::generic_category().message(system_code));
    }
    fail(context_, ": ",
         code == SQLITE_NOTADB ? "it is not an Inward save" : sqlite3_errmsg(handle()));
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

void Statement::reset() {
    sqlite3_reset(handle_.get());
}

std::string_view Statement::bytes(int column) const {
    const auto* const data = static_cast<const char*>(sqlite3_column_blob(handle_.get(), column));
    return {data, static_cast<std::size_t>(sqlite3_column_bytes(handle_.get(), column))};
}

std::int64_t Statement::number(int column) const {
    return sqlite3_column_int64(handle_.get(), column);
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

}  // namespace inward
