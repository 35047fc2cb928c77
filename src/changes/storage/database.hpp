// SQLite behind RAII. Values reach it only as bound parameters.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include <sqlite3.h>

#include "inward/core/hash.hpp"
#include "save_vfs.hpp"

namespace inward::changes {

class Database {
public:
    using Access = SaveVfs::Access;

    /// Each Error begins with `context`.
    Database(const std::filesystem::path& file, Access access, std::string context,
             FrozenFile* frozen = nullptr);

    void execute(const char* sql) const;

    sqlite3* handle() const { return handle_.get(); }
    [[noreturn]] void fail_with_last_error() const;

private:
    std::string context_;
    SaveVfs vfs_;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
};

class Statement {
public:
    Statement(const Database& database, const char* sql);

    /// Starts over with new parameters, which must stay alive while it runs.
    template <class... Values>
    Statement& with(const Values&... values) {
        sqlite3_reset(handle_.get());
        [[maybe_unused]] int index = 0;
        (bind(++index, values), ...);
        return *this;
    }
    /// Runs up to the next row, if there is one.
    bool step();

    std::string_view bytes(int column) const;
    Hash hash(int column) const;
    std::int64_t number(int column) const { return sqlite3_column_int64(handle_.get(), column); }

private:
    void bind(int index, std::string_view bytes);
    void bind(int index, const Hash& hash);

    const Database& database_;
    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> handle_;
};

}  // namespace inward::changes
