#include "inward/core/open_file.hpp"

#include <algorithm>
#include <cerrno>
#include <system_error>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "inward/core/error.hpp"
#include "inward/core/files.hpp"

namespace inward {
namespace {

using FileStatus = struct stat;
using FileLock = struct flock;

/// Just past the bytes that SQLite locks.
constexpr off_t claim_byte = 0x40000000 + 512;

FileStatus status_of(int descriptor) {
    FileStatus status{};
    if (::fstat(descriptor, &status) != 0) fail(std::generic_category().message(errno));
    return status;
}

}  // namespace

OpenFile::OpenFile(const std::filesystem::path& path) {
    std::error_code ignored;
    if (exists(path, ignored) && !is_regular_file(path, ignored)) {
        fail("cannot read ", path.string(), ": it is not a file");
    }
    descriptor_ = ::open(path.c_str(), O_RDWR | O_CLOEXEC);
    writable_ = descriptor_ >= 0;
    if (!writable_) descriptor_ = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor_ < 0) fail_with_errno("read", path);
}

OpenFile::~OpenFile() {
    ::close(descriptor_);
}

bool OpenFile::is_at(const std::filesystem::path& path) const {
    const FileStatus own = status_of(descriptor_);
    FileStatus there{};
    return ::stat(path.c_str(), &there) == 0 && there.st_dev == own.st_dev &&
           there.st_ino == own.st_ino;
}

std::uint64_t OpenFile::size() const {
    return status_of(descriptor_).st_size;
}

void OpenFile::read(std::uint64_t offset, std::span<char> bytes) const {
    while (!bytes.empty()) {
        const ssize_t count =
            ::pread(descriptor_, bytes.data(), bytes.size(), static_cast<off_t>(offset));
        if (count == 0) break;
        if (count < 0 && errno == EINTR) continue;
        if (count < 0) fail(std::generic_category().message(errno));
        bytes = bytes.subspan(count);
        offset += count;
    }
    std::ranges::fill(bytes, '\0');
}

// This kind of lock belongs to the open file, so SQLite's closing its own does not end it. A disk
// that has no locks grants every claim, and there only the revisions keep writers apart.
bool OpenFile::claim() const {
    FileLock lock{};
    lock.l_type = writable_ ? F_WRLCK : F_RDLCK;
    lock.l_start = claim_byte;
    lock.l_len = 1;
    return ::fcntl(descriptor_, F_OFD_SETLK, &lock) == 0 || (errno != EAGAIN && errno != EACCES);
}

std::optional<std::string> OpenFile::why_read_only() const {
    if (!claim()) return "another program has it open";
    // The system would let root write to any file, but the mark still shows what was meant.
    const bool marked = (status_of(descriptor_).st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0;
    if (!writable_ || marked) return "it is read-only";
    return std::nullopt;
}

}  // namespace inward
