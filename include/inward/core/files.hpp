#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace inward::inline core {

/// A whole file, or an Error that names it. One longer than `limit` bytes is refused.
std::string read_file(const std::filesystem::path& file, std::size_t limit);

/// Replaces a file in one move, so that a failure or a loss of power leaves the old or the new.
void write_file(const std::filesystem::path& file, std::string_view bytes);
/// Much quicker, for the many files of a new folder, where there is nothing to lose.
void write_new_file(const std::filesystem::path& file, std::string_view bytes);

/// An Error that names the file, with the cause in `errno`.
[[noreturn]] void fail_with_errno(std::string_view verb, const std::filesystem::path& file);

/// What lies right in a folder, sorted. Nothing if it cannot be read.
std::vector<std::filesystem::path> entries_of(const std::filesystem::path& folder);

/// Absolute, with links followed as far as they exist.
std::filesystem::path real_path(const std::filesystem::path& path);

void make_folders(const std::filesystem::path& folder);
/// Also to another disk. `to` must be free.
void move_file(const std::filesystem::path& from, const std::filesystem::path& to);
void remove_file(const std::filesystem::path& file);

/// Asks the disk to keep a file's content, or a folder's names, through a loss of power.
void sync_to_disk(const std::filesystem::path& path);

/// A name beside `target` for a file that will take its place. Whatever is left there is removed,
/// and so are the drafts that killed programs left for the same target.
class DraftFile {
public:
    explicit DraftFile(const std::filesystem::path& target);
    ~DraftFile();
    DraftFile(const DraftFile&) = delete;
    DraftFile& operator=(const DraftFile&) = delete;

    const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

/// A new, empty folder under the system's temporary one, removed with all it holds.
class TemporaryFolder {
public:
    TemporaryFolder();
    ~TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(const std::filesystem::path& name) const {
        return path_ / name;
    }

private:
    std::filesystem::path path_;
};

}  // namespace inward::inline core
