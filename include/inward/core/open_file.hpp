// The system calls behind reading and claiming a save.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>

namespace inward {

/// Holds on to a file, even once it is renamed or deleted. Any thread.
class OpenFile {
public:
    explicit OpenFile(const std::filesystem::path& path);
    ~OpenFile();
    OpenFile(const OpenFile&) = delete;
    OpenFile& operator=(const OpenFile&) = delete;

    bool is_at(const std::filesystem::path& path) const;
    std::uint64_t size() const;
    /// Past the end of the file there are zeros.
    void read(std::uint64_t offset, std::span<char> bytes) const;

    /// Keeps every other program from claiming the file until this is closed, or this program dies.
    /// False if another was first.
    bool claim() const;
    /// Claims the file, and says what stands in the way of writing it, if anything does.
    std::optional<std::string> why_read_only() const;

private:
    int descriptor_ = -1;
    bool writable_ = true;
};

}  // namespace inward
