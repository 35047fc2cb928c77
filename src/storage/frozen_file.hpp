#pragma once

#include <memory>
#include <mutex>
#include <string>
#include <unordered_map>

#include "inward/core/open_file.hpp"

namespace inward {

/// A file's bytes as they were at one moment. Whoever is about to overwrite some has them kept in
/// memory first. So a game reads on through a save, with no lock to wait for, and still has the
/// whole of the old one if the save fails. Any thread.
class FrozenFile {
public:
    explicit FrozenFile(std::shared_ptr<const OpenFile> file);

    const std::shared_ptr<const OpenFile>& file() const { return file_; }
    std::uint64_t size() const { return size_; }

    /// An Error if something that ignores claims, such as `cp`, has overwritten the file.
    void read(std::uint64_t offset, std::span<char> bytes) const;
    void keep(std::uint64_t offset, std::uint64_t count);

private:
    /// With the mutex held.
    void read_unchecked(std::uint64_t offset, std::span<char> bytes) const;
    void expect_same_head() const;

    std::shared_ptr<const OpenFile> file_;
    std::uint64_t size_;
    std::string head_;
    mutable std::mutex mutex_;
    std::unordered_map<std::uint64_t, std::string> kept_pages_;
};

}  // namespace inward
