// An SQLite VFS over the real one, which can fail any step and knows what a loss of power would
// leave.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include <sqlite3.h>

#include "inward/core/files.hpp"
#include "inward/core/random.hpp"
#include "support/namespaces.hpp"
#include "support/system.hpp"

namespace inward::test {

/// File names, and what each holds.
using DiskImage = std::map<std::string, std::string>;

inline DiskImage image_of(const std::filesystem::path& folder) {
    DiskImage image;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        if (entry.is_regular_file())
            image[entry.path().filename().string()] = read_file(entry, 1 << 30);
    }
    return image;
}

inline void restore(const DiskImage& image, const std::filesystem::path& folder) {
    for (const auto& [name, bytes] : image) write_new_file(folder / name, bytes);
}

/// While one exists, it is SQLite's default. A step is an open, read, write, truncate, sync or
/// delete.
class FaultyDisk {
public:
    /// `fails` hears of each step, by its number from 0, before it happens.
    FaultyDisk(std::filesystem::path folder, std::function<bool(int step)> fails)
        : folder_(std::move(folder)), fails_(std::move(fails)), synced_(image_of(folder_)) {
        current = this;
        real_vfs = sqlite3_vfs_find(nullptr);
        vfs = *real_vfs;
        vfs.zName = "faulty";
        vfs.xOpen = open;
        vfs.xDelete = remove;
        sqlite3_vfs_register(&vfs, 1);
    }
    ~FaultyDisk() {
        sqlite3_vfs_unregister(&vfs);
        sqlite3_vfs_register(real_vfs, 1);
        current = nullptr;
    }
    FaultyDisk(const FaultyDisk&) = delete;
    FaultyDisk& operator=(const FaultyDisk&) = delete;

    int steps() const { return steps_; }

    /// The folder after a loss of power now. Each sector that was written and not synced is kept
    /// with the given chance, and so is each change of size and each unsynced delete.
    DiskImage after_power_loss(double chance, Random& random) const {
        const DiskImage written = image_of(folder_);
        DiskImage image;
        for (const auto& [name, bytes] : synced_) {
            if (!written.contains(name) && random.fraction() >= chance) image[name] = bytes;
        }
        for (const auto& [name, bytes] : written) {
            const auto synced = synced_.find(name_when_synced(name));
            std::string& kept = image[name] = synced != synced_.end() ? synced->second : "";
            if (random.fraction() < chance) kept.resize(bytes.size());
            for (std::size_t at = 0; at < std::min(kept.size(), bytes.size()); at += sector_bytes) {
                if (random.fraction() < chance)
                    bytes.copy(&kept[at], std::min(sector_bytes, kept.size() - at), at);
            }
        }
        return image;
    }

private:
    static constexpr std::size_t sector_bytes = 512;
    static inline FaultyDisk* current = nullptr;
    // A game's files outlive the disk that opened them, so these must too.
    static inline sqlite3_vfs vfs;
    static inline sqlite3_vfs* real_vfs = nullptr;
    static inline std::map<const sqlite3_io_methods*, sqlite3_io_methods> faulty_methods;
    static inline const sqlite3_io_methods* real_methods = nullptr;

    /// A new save is synced as a draft, and gets its name afterwards.
    std::string name_when_synced(const std::string& name) const {
        const auto draft = drafts_.find(identity_of(folder_ / name));
        return draft != drafts_.end() ? draft->second : name;
    }

    static bool step_fails() { return current != nullptr && current->fails_(current->steps_++); }

    static int open(sqlite3_vfs* /*vfs*/, const char* name, sqlite3_file* file, int flags,
                    int* given) {
        file->pMethods = nullptr;
        if (step_fails()) return SQLITE_CANTOPEN;
        const int status = real_vfs->xOpen(real_vfs, name, file, flags, given);
        if (status != SQLITE_OK || name == nullptr) return status;
        current->names_[file] = std::filesystem::path(name).filename().string();
        file->pMethods =
            &faulty_methods.try_emplace(file->pMethods, with_faults(file->pMethods)).first->second;
        return status;
    }

    /// Journals and databases have different tables of methods, which differ only in their locks.
    static sqlite3_io_methods with_faults(const sqlite3_io_methods* real) {
        if (real_methods == nullptr) real_methods = real;
        sqlite3_io_methods methods = *real;
        methods.xRead = [](sqlite3_file* file, void* bytes, int count, sqlite3_int64 at) {
            return step_fails() ? SQLITE_IOERR_READ : real_methods->xRead(file, bytes, count, at);
        };
        methods.xWrite = [](sqlite3_file* file, const void* bytes, int count, sqlite3_int64 at) {
            if (!step_fails()) return real_methods->xWrite(file, bytes, count, at);
            real_methods->xWrite(file, bytes, count / 2, at);
            return SQLITE_FULL;
        };
        methods.xTruncate = [](sqlite3_file* file, sqlite3_int64 size) {
            return step_fails() ? SQLITE_IOERR_TRUNCATE : real_methods->xTruncate(file, size);
        };
        // The real disk need not be waited for, as this one keeps track by itself.
        methods.xSync = [](sqlite3_file* file, int /*flags*/) {
            if (step_fails()) return SQLITE_IOERR_FSYNC;
            if (current != nullptr) current->note_sync(current->names_.at(file));
            return SQLITE_OK;
        };
        return methods;
    }

    void note_sync(const std::string& name) {
        if (!exists(folder_ / name)) return;
        synced_[name] = read_file(folder_ / name, 1 << 30);
        if (name.starts_with('.')) drafts_[identity_of(folder_ / name)] = name;
    }

    static int remove(sqlite3_vfs* /*vfs*/, const char* name, int sync_folder) {
        if (step_fails()) return SQLITE_IOERR_DELETE;
        const int status = real_vfs->xDelete(real_vfs, name, 0);
        if (sync_folder == 0) return status;
        if (step_fails()) return SQLITE_IOERR_DIR_FSYNC;
        current->synced_.erase(std::filesystem::path(name).filename().string());
        return status;
    }

    std::filesystem::path folder_;
    std::function<bool(int)> fails_;

    int steps_ = 0;
    DiskImage synced_;
    std::map<const sqlite3_file*, std::string> names_;
    std::map<std::uint64_t, std::string> drafts_;
};

}  // namespace inward::test
