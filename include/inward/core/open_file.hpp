// The system calls behind reading, claiming and locking a save.
//
// The locks belong to the OpenFile. SQLite's own belong to the process, which loses them all when
// any thread closes any descriptor of the file.
#pragma once

#include <cstdint>
#include <filesystem>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace inward::inline core {

/// Holds on to a file, even once it is renamed or deleted. Any thread.
class OpenFile {
public:
    /// Keeps writers from everyone else, on the bytes that SQLite locks. It waits for its turn, and
    /// is an Error if that takes half a minute.
    class Lock {
    public:
        enum class Kind { reading, writing };

        Lock(const OpenFile& file, Kind kind);
        ~Lock();
        Lock(const Lock&) = delete;
        Lock& operator=(const Lock&) = delete;

    private:
        const OpenFile& file_;
    };

    explicit OpenFile(const std::filesystem::path& path);
    ~OpenFile();
    OpenFile(const OpenFile&) = delete;
    OpenFile& operator=(const OpenFile&) = delete;

    bool is_at(const std::filesystem::path& path) const;
    std::uint64_t size() const;
    /// Past the end of the file there are zeros.
    void read(std::uint64_t offset, std::span<char> bytes) const;
    void write(std::uint64_t offset, std::string_view bytes) const;
    /// Returns once the disk has it, with all that was written.
    void resize_and_sync(std::uint64_t size) const;

    /// Keeps every other program from claiming the file until this is closed, or this program dies.
    /// False if another was first.
    bool claim() const;
    /// Claims the file, and says what stands in the way of writing it, if anything does.
    std::optional<std::string> why_read_only() const;

private:
    std::filesystem::path path_;
    std::intptr_t handle_ = -1;
    bool writable_ = true;
    mutable std::mutex claiming_;
    mutable bool claimed_ = false;
};

}  // namespace inward::inline core
