// What SQLite sees of the disk: one save, and the journal that it makes itself.
//
// Left alone, SQLite believes any `-journal` or `-wal` file beside a database, and deletes the
// files that one names. Here it finds none; rollback_journal.hpp deals with those that a crash
// leaves. It takes no locks either, so whoever writes must hold an OpenFile::Lock.
#pragma once

#include <string>
#include <utility>

#include <sqlite3.h>

#include "frozen_file.hpp"

namespace inward::changes {

/// An SQLite VFS for one connection, over the default one.
class SaveVfs : sqlite3_vfs {
public:
    enum class Access {
        /// To the file. No write changes what `frozen` reads, if there is one.
        write,
        /// To `frozen`, in place of the file.
        read,
    };

    SaveVfs(Access access, FrozenFile* frozen);
    ~SaveVfs();
    SaveVfs(const SaveVfs&) = delete;
    SaveVfs& operator=(const SaveVfs&) = delete;

    const char* name() const { return name_.c_str(); }
    /// Why `frozen` failed, if it did. SQLite can pass on only a code.
    std::string take_failure() const { return std::exchange(failure_, {}); }

private:
    struct File;

    int open(const char* file_name, sqlite3_file* file, int flags, int* given_flags);

    sqlite3_vfs& usual_;
    std::string name_;
    Access access_;
    FrozenFile* frozen_;
    mutable std::string failure_;
};

}  // namespace inward::changes
