#include "inward/core/files.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include "inward/core/error.hpp"
#include "inward/core/hash.hpp"
#include "inward/core/platform.hpp"
#include "inward/core/text.hpp"

namespace inward::inline core {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using Stream = std::unique_ptr<std::FILE, CloseFile>;

bool write_in_place(const fs::path& file, std::string_view bytes) {
    const Stream out(std::fopen(file.string().c_str(), "wb"));
    return out && std::fwrite(bytes.data(), 1, bytes.size(), out.get()) == bytes.size() &&
           std::fflush(out.get()) == 0;
}

constexpr std::string_view draft_prefix = ".inward-draft-";

/// A draft's name is its target's `stem`, and the id of the process that writes it.
void remove_abandoned_drafts(const fs::path& folder, const std::string& stem) {
    std::error_code problem;
    fs::directory_iterator entry(folder.empty() ? "." : folder, problem);
    for (; !problem && entry != fs::end(entry); entry.increment(problem)) {
        const std::string name = entry->path().filename().string();
        if (!name.starts_with(stem)) continue;
        const std::int64_t writer = parse_integer(name.substr(stem.size())).value_or(0);
        std::error_code ignored;
        if (platform::process_has_ended(writer) || writer == platform::process_id())
            fs::remove(entry->path(), ignored);
    }
}

}  // namespace

void fail_with_errno(std::string_view verb, const fs::path& file) {
    const std::string cause = std::generic_category().message(errno);
    fail("cannot ", verb, " ", file.string(), ": ", cause);
}

std::string read_file(const fs::path& file, std::size_t limit) {
    const Stream in(std::fopen(file.string().c_str(), "rb"));
    if (!in) fail_with_errno("read", file);
    std::error_code unknown_size;
    const std::uintmax_t size = fs::file_size(file, unknown_size);
    bool too_long = !unknown_size && size > limit;

    std::string bytes;
    std::array<char, 1 << 16> buffer{};
    while (!too_long && std::feof(in.get()) == 0) {
        bytes.append(buffer.data(), std::fread(buffer.data(), 1, buffer.size(), in.get()));
        if (std::ferror(in.get()) != 0) fail_with_errno("read", file);
        too_long = bytes.size() > limit;
    }
    if (too_long) fail("cannot read ", file.string(), ": over the limit of ", limit, " bytes");
    return bytes;
}

void write_file(const fs::path& file, std::string_view bytes) {
    std::error_code ignored;
    const fs::file_status status = fs::symlink_status(file, ignored);
    if (fs::exists(status) && !fs::is_regular_file(status)) {
        // A link, pipe or device is written through, never replaced.
        write_new_file(file, bytes);
        return;
    }
    const DraftFile draft(file);
    if (!write_in_place(draft.path(), bytes)) fail_with_errno("write", file);
    sync_to_disk(draft.path());
    if (const std::error_code problem = platform::name_instead(draft.path(), file))
        fail("cannot write ", file.string(), ": ", problem.message());
}

void write_new_file(const fs::path& file, std::string_view bytes) {
    if (!write_in_place(file, bytes)) fail_with_errno("write", file);
}

std::vector<fs::path> entries_of(const fs::path& folder) {
    std::vector<fs::path> entries;
    std::error_code problem;
    for (fs::directory_iterator entry(folder, problem);
         !problem && entry != fs::directory_iterator(); entry.increment(problem)) {
        entries.push_back(entry->path());
    }
    std::ranges::sort(entries);
    return entries;
}

std::filesystem::path real_path(const std::filesystem::path& path) {
    std::error_code ignored;
    return weakly_canonical(absolute(path, ignored), ignored);
}

void make_folders(const fs::path& folder) {
    std::error_code problem;
    if (!folder.empty()) fs::create_directories(folder, problem);
    if (problem) fail("cannot make the folder ", folder.string(), ": ", problem.message());
}

void move_file(const fs::path& from, const fs::path& to) {
    std::error_code problem;
    rename(from, to, problem);
    if (problem == std::errc::cross_device_link && copy_file(from, to, problem)) {
        sync_to_disk(to);
        sync_to_disk(to.parent_path());
        return remove_file(from);
    }
    if (problem) fail("cannot move ", from.string(), " to ", to.string(), ": ", problem.message());
}

void remove_file(const fs::path& file) {
    std::error_code problem;
    if (!remove(file, problem)) {
        fail("cannot delete ", file.string(), ": ",
             problem ? problem.message() : "there is no such file");
    }
}

void sync_to_disk(const fs::path& path) {
    if (!platform::sync(path.empty() ? "." : path)) fail_with_errno("sync", path);
}

DraftFile::DraftFile(const fs::path& target) {
    const std::string stem = concat(draft_prefix, hash_text(target.filename().string()).low, "-");
    remove_abandoned_drafts(target.parent_path(), stem);
    path_ = target.parent_path() / concat(stem, platform::process_id());
}

DraftFile::~DraftFile() {
    std::error_code ignored;
    fs::remove(path_, ignored);
}

TemporaryFolder::TemporaryFolder() {
    std::string name = (fs::temp_directory_path() / "inward-XXXXXX").string();
    if (!platform::make_unique_folder(name)) fail_with_errno("make", name);
    path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

}  // namespace inward::inline core
