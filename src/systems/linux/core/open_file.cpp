#include "inward/core/open_file.hpp"

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <system_error>
#include <thread>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "inward/core/error.hpp"
#include "inward/core/files.hpp"

namespace inward::inline core {
namespace {

using FileStatus = struct stat;
using FileLock = struct flock;

constexpr off_t first_locked_byte = 0x40000000;
constexpr off_t locked_bytes = 512;
constexpr off_t claim_byte = first_locked_byte + locked_bytes;

int descriptor(std::intptr_t handle) {
    return static_cast<int>(handle);
}

/// A disk that has no locks grants every one, and there only the revisions keep writers apart.
bool set_lock(std::intptr_t handle, short type, off_t first, off_t count) {
    FileLock lock{};
    lock.l_type = type;
    lock.l_start = first;
    lock.l_len = count;
    return ::fcntl(descriptor(handle), F_OFD_SETLK, &lock) == 0 ||
           (errno != EAGAIN && errno != EACCES);
}

FileStatus status_of(std::intptr_t handle) {
    FileStatus status{};
    if (::fstat(descriptor(handle), &status) != 0) fail(std::generic_category().message(errno));
    return status;
}

}  // namespace

OpenFile::Lock::Lock(const OpenFile& file, Kind kind) : file_(file) {
    using namespace std::chrono_literals;
    const auto deadline = std::chrono::steady_clock::now() + 30s;
    while (!set_lock(file.handle_, kind == Kind::writing ? F_WRLCK : F_RDLCK, first_locked_byte,
                     locked_bytes)) {
        if (std::chrono::steady_clock::now() > deadline)
            fail("cannot use ", file.path_.string(), ": another program keeps it locked");
        std::this_thread::sleep_for(2ms);
    }
}

OpenFile::Lock::~Lock() {
    set_lock(file_.handle_, F_UNLCK, first_locked_byte, locked_bytes);
}

OpenFile::OpenFile(const std::filesystem::path& path) : path_(path) {
    std::error_code ignored;
    if (exists(path, ignored) && !is_regular_file(path, ignored)) {
        fail("cannot read ", path.string(), ": it is not a file");
    }
    handle_ = ::open(path.c_str(), O_RDWR | O_CLOEXEC);
    writable_ = handle_ >= 0;
    if (!writable_) handle_ = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (handle_ < 0) fail_with_errno("read", path);
}

OpenFile::~OpenFile() {
    ::close(descriptor(handle_));
}

bool OpenFile::is_at(const std::filesystem::path& path) const {
    const FileStatus own = status_of(handle_);
    FileStatus there{};
    return ::stat(path.c_str(), &there) == 0 && there.st_dev == own.st_dev &&
           there.st_ino == own.st_ino;
}

std::uint64_t OpenFile::size() const {
    return status_of(handle_).st_size;
}

void OpenFile::read(std::uint64_t offset, std::span<char> bytes) const {
    while (!bytes.empty()) {
        const ssize_t count =
            ::pread(descriptor(handle_), bytes.data(), bytes.size(), static_cast<off_t>(offset));
        if (count == 0) break;
        if (count < 0 && errno == EINTR) continue;
        if (count < 0) fail(std::generic_category().message(errno));
        bytes = bytes.subspan(count);
        offset += count;
    }
    std::ranges::fill(bytes, '\0');
}

void OpenFile::write(std::uint64_t offset, std::string_view bytes) const {
    while (!bytes.empty()) {
        const ssize_t count =
            ::pwrite(descriptor(handle_), bytes.data(), bytes.size(), static_cast<off_t>(offset));
        if (count < 0 && errno == EINTR) continue;
        if (count < 0) fail_with_errno("write", path_);
        bytes.remove_prefix(count);
        offset += count;
    }
}

void OpenFile::resize_and_sync(std::uint64_t size) const {
    if (::ftruncate(descriptor(handle_), static_cast<off_t>(size)) != 0 ||
        ::fsync(descriptor(handle_)) != 0)
        fail_with_errno("write", path_);
}

bool OpenFile::claim() const {
    const std::scoped_lock lock(claiming_);
    return claimed_ = claimed_ || set_lock(handle_, writable_ ? F_WRLCK : F_RDLCK, claim_byte, 1);
}

std::optional<std::string> OpenFile::why_read_only() const {
    if (!claim()) return "another program has it open";
    // The system would let root write to any file, but the mark still shows what was meant.
    const bool marked = (status_of(handle_).st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0;
    if (!writable_ || marked) return "it is read-only";
    return std::nullopt;
}

}  // namespace inward::inline core
