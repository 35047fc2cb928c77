// SQLite behind RAII. Values reach it only as bound parameters.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include <sqlite3.h>

#include "inward/core/hash.hpp"

namespace inward {

class Database {
public:
    /// Each Error begins with `context`. `flags` are those of sqlite3_open_v2.
    Database(const std::filesystem::path& file, int flags, std::string context);

    void execute(const char* sql) const;
    std::int64_t number(const char* sql) const;
    void copy_from(const Database& source) const;

    sqlite3* handle() const { return handle_.get(); }
    [[noreturn]] void fail_with_last_error() const;

private:
    std::string context_;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
};

class Statement {
public:
    Statement(const Database& database, const char* sql);

    /// Starts over with new parameters, which must stay alive while it runs.
    template <class... Values>
    Statement& with(const Values&... values) {
        reset();
        [[maybe_unused]] int index = 0;
        (bind(++index, values), ...);
        return *this;
    }
    /// Runs up to the next row, if there is one.
    bool step();
    /// Ends the read early, which frees the file for writers.
    void reset();

    std::string_view bytes(int column) const;
    std::int64_t number(int column) const;
    Hash hash(int column) const;

private:
    void bind(int index, std::string_view bytes);
    void bind(int index, const Hash& hash);

    const Database& database_;
    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> handle_;
};

}  // namespace inward
