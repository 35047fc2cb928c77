#include "save_vfs.hpp"

#include "inward/core/error.hpp"

namespace inward::changes {

/// The save as SQLite has it open. The default VFS's own record of it follows in memory.
struct SaveVfs::File : sqlite3_file {
    static File& of(sqlite3_file* file) { return *static_cast<File*>(file); }
    static sqlite3_file* usual(sqlite3_file* file) {
        return reinterpret_cast<sqlite3_file*>(&of(file) + 1);
    }

    /// No exception may pass through SQLite.
    template <class Work>
    int with_frozen(int failure_code, Work&& work) const {
        try {
            if (vfs->frozen_ != nullptr) work(*vfs->frozen_);
            return SQLITE_OK;
        } catch (const std::exception& error) {
            vfs->failure_ = error.what();
            return failure_code;
        }
    }

    template <auto Method, class... Values>
    static int forward(sqlite3_file* file, Values... values) {
        return (usual(file)->pMethods->*Method)(usual(file), values...);
    }

    static sqlite3_io_methods reading_methods();
    static sqlite3_io_methods writing_methods();

    SaveVfs* vfs;
};

sqlite3_io_methods SaveVfs::File::reading_methods() {
    sqlite3_io_methods methods{};
    // The later versions would let SQLite map the file, or keep a write-ahead log.
    methods.iVersion = 1;
    methods.xClose = [](sqlite3_file*) { return SQLITE_OK; };
    methods.xRead = [](sqlite3_file* file, void* bytes, int count, sqlite3_int64 offset) {
        return of(file).with_frozen(SQLITE_IOERR_READ, [&](const FrozenFile& frozen) {
            frozen.read(offset, std::span(static_cast<char*>(bytes), count));
        });
    };
    methods.xFileSize = [](sqlite3_file* file, sqlite3_int64* size) {
        *size = static_cast<sqlite3_int64>(of(file).vfs->frozen_->size());
        return SQLITE_OK;
    };
    methods.xLock = methods.xUnlock = [](sqlite3_file*, int) { return SQLITE_OK; };
    methods.xCheckReservedLock = [](sqlite3_file*, int* locked) {
        *locked = 0;
        return SQLITE_OK;
    };
    methods.xFileControl = [](sqlite3_file*, int, void*) { return SQLITE_NOTFOUND; };
    methods.xDeviceCharacteristics = [](sqlite3_file*) { return SQLITE_IOCAP_IMMUTABLE; };
    return methods;
}

sqlite3_io_methods SaveVfs::File::writing_methods() {
    using Methods = sqlite3_io_methods;
    Methods methods = reading_methods();
    methods.xClose = forward<&Methods::xClose>;
    methods.xRead = forward<&Methods::xRead>;
    methods.xSync = forward<&Methods::xSync>;
    methods.xFileSize = forward<&Methods::xFileSize>;
    methods.xFileControl = forward<&Methods::xFileControl>;
    methods.xSectorSize = forward<&Methods::xSectorSize>;
    methods.xDeviceCharacteristics = forward<&Methods::xDeviceCharacteristics>;
    methods.xWrite = [](sqlite3_file* file, const void* bytes, int count, sqlite3_int64 offset) {
        const int kept = of(file).with_frozen(
            SQLITE_IOERR_WRITE, [&](FrozenFile& frozen) { frozen.keep(offset, count); });
        return kept != SQLITE_OK ? kept : forward<&Methods::xWrite>(file, bytes, count, offset);
    };
    methods.xTruncate = [](sqlite3_file* file, sqlite3_int64 size) {
        const int kept = of(file).with_frozen(
            SQLITE_IOERR_TRUNCATE, [&](FrozenFile& frozen) { frozen.keep(size, frozen.size()); });
        return kept != SQLITE_OK ? kept : forward<&Methods::xTruncate>(file, size);
    };
    return methods;
}

SaveVfs::SaveVfs(Access access, FrozenFile* frozen)
    : sqlite3_vfs(),
      usual_(*sqlite3_vfs_find(nullptr)),
      name_(concat("inward-", static_cast<const void*>(this))),
      access_(access),
      frozen_(frozen) {
    // Field by field, since another thread may be changing the list that `usual_` is in.
    iVersion = 1;
    szOsFile = static_cast<int>(sizeof(File)) + usual_.szOsFile;
    mxPathname = usual_.mxPathname;
    zName = name();
    xDelete = usual_.xDelete;
    xFullPathname = usual_.xFullPathname;
    xRandomness = usual_.xRandomness;
    xSleep = usual_.xSleep;
    xCurrentTime = usual_.xCurrentTime;
    xGetLastError = usual_.xGetLastError;
    xOpen = [](sqlite3_vfs* vfs, const char* file_name, sqlite3_file* file, int flags, int* given) {
        return static_cast<SaveVfs*>(vfs)->open(file_name, file, flags, given);
    };
    xAccess = [](sqlite3_vfs*, const char*, int, int* exists) {
        *exists = 0;
        return SQLITE_OK;
    };
    sqlite3_vfs_register(this, 0);
}

SaveVfs::~SaveVfs() {
    sqlite3_vfs_unregister(this);
}

int SaveVfs::open(const char* file_name, sqlite3_file* file, int flags, int* given_flags) {
    static const sqlite3_io_methods reading = File::reading_methods();
    static const sqlite3_io_methods writing = File::writing_methods();
    if ((flags & SQLITE_OPEN_MAIN_DB) == 0) {
        const int only_if_new = SQLITE_OPEN_CREATE | SQLITE_OPEN_EXCLUSIVE;
        return usual_.xOpen(&usual_, file_name, file, flags | only_if_new, given_flags);
    }
    File::of(file).vfs = this;
    if (access_ == Access::read) {
        file->pMethods = &reading;
        return SQLITE_OK;
    }
    const int status = usual_.xOpen(&usual_, file_name, File::usual(file), flags, given_flags);
    file->pMethods = status == SQLITE_OK ? &writing : nullptr;
    return status;
}

}  // namespace inward::changes
