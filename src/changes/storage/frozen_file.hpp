#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <thread>
#include <unordered_map>

#include "inward/core/open_file.hpp"

namespace inward::changes {

/// What takes a file back to an earlier moment: its size then, and some pages by their offsets.
struct OldPages {
    std::uint64_t file_size = 0;
    std::map<std::uint64_t, std::string> pages;
};

/// A file's bytes as they were at one moment. Whoever is about to overwrite some has them kept in
/// memory first. So a game reads on through a save, with no lock to wait for, and still has the
/// whole of the old one if the save fails. Any thread.
class FrozenFile {
public:
    explicit FrozenFile(const std::shared_ptr<const OpenFile>& file);
    FrozenFile(std::shared_ptr<const OpenFile> file, const OldPages& old);

    const std::shared_ptr<const OpenFile>& file() const { return file_; }
    std::uint64_t size() const { return size_; }

    /// Both are an Error if something that ignores claims, such as `cp`, has overwritten bytes that
    /// were not kept.
    void read(std::uint64_t offset, std::span<char> bytes) const;
    void keep(std::uint64_t offset, std::uint64_t count);
    /// Keeps all of it against such a program. A large file is read in the background.
    void keep_all();

private:
    std::string read_block(std::uint64_t number) const;
    // With the mutex held.
    void read_unchecked(std::uint64_t offset, std::span<char> bytes) const;
    void expect_same_head() const;

    std::shared_ptr<const OpenFile> file_;
    std::uint64_t size_;
    std::string head_;
    mutable std::mutex mutex_;
    std::unordered_map<std::uint64_t, std::string> kept_blocks_;
    std::jthread keeper_;
};

}  // namespace inward::changes
