#include "inward/core/open_file.hpp"

#include <algorithm>
#include <chrono>
#include <thread>

#include "../win32.hpp"
#include "inward/core/error.hpp"
#include "inward/core/files.hpp"

namespace inward::inline core {
namespace {

// Here a lock also keeps others from reading its bytes. SQLite stores nothing in those that it
// locks, and no file reaches the claim's.
constexpr std::uint64_t first_locked_byte = 0x40000000;
constexpr DWORD locked_bytes = 512;
constexpr std::uint64_t claim_byte = std::uint64_t{1} << 62;

HANDLE native(std::intptr_t handle) {
    return reinterpret_cast<HANDLE>(handle);
}

OVERLAPPED place_of(std::uint64_t offset) {
    OVERLAPPED place{};
    place.Offset = static_cast<DWORD>(offset);
    place.OffsetHigh = static_cast<DWORD>(offset >> 32);
    return place;
}

/// A disk that has no locks grants every one, and there only the revisions keep writers apart.
bool take_lock(std::intptr_t handle, bool alone, std::uint64_t first, DWORD count) {
    OVERLAPPED place = place_of(first);
    return LockFileEx(native(handle),
                      LOCKFILE_FAIL_IMMEDIATELY | (alone ? LOCKFILE_EXCLUSIVE_LOCK : 0), 0, count,
                      0, &place) != 0 ||
           GetLastError() != ERROR_LOCK_VIOLATION;
}

BY_HANDLE_FILE_INFORMATION facts_of(HANDLE file) {
    BY_HANDLE_FILE_INFORMATION facts{};
    if (GetFileInformationByHandle(file, &facts) == 0) fail(platform::last_error().message());
    return facts;
}

[[noreturn]] void fail_to(std::string_view verb, const std::filesystem::path& path) {
    platform::copy_error_to_errno();
    fail_with_errno(verb, path);
}

}  // namespace

OpenFile::Lock::Lock(const OpenFile& file, Kind kind) : file_(file) {
    using namespace std::chrono_literals;
    const auto deadline = std::chrono::steady_clock::now() + 30s;
    while (!take_lock(file.handle_, kind == Kind::writing, first_locked_byte, locked_bytes)) {
        if (std::chrono::steady_clock::now() > deadline)
            fail("cannot use ", file.path_.string(), ": another program keeps it locked");
        std::this_thread::sleep_for(2ms);
    }
}

OpenFile::Lock::~Lock() {
    OVERLAPPED place = place_of(first_locked_byte);
    UnlockFileEx(native(file_.handle_), 0, locked_bytes, 0, &place);
}

OpenFile::OpenFile(const std::filesystem::path& path) : path_(path) {
    std::error_code ignored;
    if (exists(path, ignored) && !is_regular_file(path, ignored))
        fail("cannot read ", path.string(), ": it is not a file");
    HANDLE file = platform::open_shared(path.c_str(), GENERIC_READ | GENERIC_WRITE);
    writable_ = file != INVALID_HANDLE_VALUE;
    if (!writable_) file = platform::open_shared(path.c_str(), GENERIC_READ);
    if (file == INVALID_HANDLE_VALUE) fail_to("read", path);
    handle_ = reinterpret_cast<std::intptr_t>(file);
}

OpenFile::~OpenFile() {
    // Closing alone would free the claim only when the system gets round to it.
    OVERLAPPED place = place_of(claim_byte);
    if (claimed_) UnlockFileEx(native(handle_), 0, 1, 0, &place);
    CloseHandle(native(handle_));
}

bool OpenFile::is_at(const std::filesystem::path& path) const {
    const platform::Handle there = platform::owned(platform::open_shared(path.c_str(), 0));
    if (!there) return false;
    const BY_HANDLE_FILE_INFORMATION ours = facts_of(native(handle_));
    const BY_HANDLE_FILE_INFORMATION theirs = facts_of(there.get());
    // Wine forgets the volume of an open file that is renamed.
    return (ours.dwVolumeSerialNumber == theirs.dwVolumeSerialNumber ||
            ours.dwVolumeSerialNumber == 0) &&
           ours.nFileIndexHigh == theirs.nFileIndexHigh &&
           ours.nFileIndexLow == theirs.nFileIndexLow;
}

std::uint64_t OpenFile::size() const {
    const BY_HANDLE_FILE_INFORMATION facts = facts_of(native(handle_));
    return std::uint64_t{facts.nFileSizeHigh} << 32 | facts.nFileSizeLow;
}

void OpenFile::read(std::uint64_t offset, std::span<char> bytes) const {
    std::ranges::fill(bytes, '\0');
    for (DWORD count = 0; !bytes.empty(); offset += count, bytes = bytes.subspan(count)) {
        const bool before = offset < first_locked_byte;
        const bool locked = !before && offset < first_locked_byte + locked_bytes;
        count = static_cast<DWORD>(
            std::min(bytes.size(), before   ? first_locked_byte - offset
                                   : locked ? first_locked_byte + locked_bytes - offset
                                            : INT32_MAX));
        if (locked) continue;
        OVERLAPPED place = place_of(offset);
        if (ReadFile(native(handle_), bytes.data(), count, &count, &place) == 0 &&
            GetLastError() != ERROR_HANDLE_EOF)
            fail(platform::last_error().message());
        if (count == 0) break;
    }
}

void OpenFile::write(std::uint64_t offset, std::string_view bytes) const {
    for (DWORD count = 0; !bytes.empty(); offset += count, bytes.remove_prefix(count)) {
        OVERLAPPED place = place_of(offset);
        if (WriteFile(native(handle_), bytes.data(), static_cast<DWORD>(bytes.size()), &count,
                      &place) == 0)
            fail_to("write", path_);
    }
}

void OpenFile::resize_and_sync(std::uint64_t size) const {
    FILE_END_OF_FILE_INFO end{};
    end.EndOfFile.QuadPart = static_cast<LONGLONG>(size);
    if (SetFileInformationByHandle(native(handle_), FileEndOfFileInfo, &end, sizeof end) == 0 ||
        FlushFileBuffers(native(handle_)) == 0)
        fail_to("write", path_);
}

bool OpenFile::claim() const {
    const std::scoped_lock lock(claiming_);
    return claimed_ = claimed_ || take_lock(handle_, writable_, claim_byte, 1);
}

std::optional<std::string> OpenFile::why_read_only() const {
    if (!claim()) return "another program has it open";
    const bool marked = (facts_of(native(handle_)).dwFileAttributes & FILE_ATTRIBUTE_READONLY) != 0;
    if (!writable_ || marked) return "it is read-only";
    return std::nullopt;
}

}  // namespace inward::inline core
