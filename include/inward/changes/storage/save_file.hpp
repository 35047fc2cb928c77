// A save is one SQLite file: the chunk files, the packs, the world's facts and the player.
// docs/save-format.md describes the format.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "inward/changes/storage/save_state.hpp"
#include "inward/content/pack.hpp"
#include "inward/core/error.hpp"

namespace inward::changes {

inline constexpr std::uint32_t save_format_version = 2;

using NamedChunkFiles = std::vector<std::pair<ChunkName, ChunkFile>>;

/// The world at another time than that of a save: the previous save, or rescued work.
struct SaveOverlay {
    SaveState state;
    /// Those that the save lacks, or has otherwise.
    NamedChunkFiles chunks;
};

class FrozenFile;

/// Reads a save as it was when it was opened. No write changes that view or makes it wait, be it
/// this program's or another's. A write that a crash cut short is not seen. Every Error names the
/// file. It belongs to one thread at a time.
class SaveFile {
public:
    /// The first program to open a save claims the right to write it. An `earlier` view of the same
    /// file hands that on.
    explicit SaveFile(const std::filesystem::path& path, const SaveFile* earlier = nullptr);
    SaveFile(std::filesystem::path path, std::unique_ptr<FrozenFile> file);
    ~SaveFile();
    SaveFile(const SaveFile&) = delete;
    SaveFile& operator=(const SaveFile&) = delete;

    const std::filesystem::path& path() const { return path_; }
    std::uint32_t format() const { return format_; }
    const WorldFacts& facts() const { return facts_; }
    const SaveState& state() const { return state_; }
    /// The world's own set, and then those that it has imported.
    std::vector<content::PackSet> packs() const;
    /// What the last save that changed any block wrote over.
    std::optional<SaveOverlay> previous() const;
    /// The number of each that it has, with its `parcel_content`.
    std::map<Parcel, Hash> parcels() const;
    /// Empty if it is missing or damaged, which costs only time.
    std::vector<CachedChunk> cache() const;

    /// Why this program could not write to the file when it opened it, if it could not.
    const std::optional<std::string>& why_read_only() const { return why_read_only_; }

    /// If it may write: takes a crashed write back on the disk too, or sets aside a journal that is
    /// not this save's and reports that.
    void clear_journal(const Reporter& report) const;
    /// For a game, which must outlive a program that overwrites the file in place.
    void keep_in_memory() const;

    bool has_chunk(const ChunkName& name) const;
    /// An Error if it is missing or damaged.
    ChunkFile chunk(const ChunkName& name) const;
    [[noreturn]] void fail_at(const ChunkName& name, std::string_view how) const;
    /// Gives what `read` does, and takes any Error in it for damage to that chunk file.
    template <class Read>
    auto at_chunk(const ChunkName& name, Read&& read) const {
        try {
            return read();
        } catch (const Error& error) {
            fail_at(name, concat("is damaged: ", error.what()));
        }
    }
    /// In the order of their names, and as they are stored: sealed, and unchecked.
    void for_each_chunk(
        const std::function<void(const ChunkName&, std::string_view sealed)>& visit) const;

    /// Reads every table and record, and reports each piece of damage.
    void check(const Reporter& report_problem) const;

    /// The whole file's bytes, a piece at a time. Any thread.
    void copy(const std::function<void(std::string_view)>& take) const;
    std::string bytes() const;

private:
    friend class SaveWriter;
    struct Reader;

    std::filesystem::path path_;
    std::unique_ptr<FrozenFile> file_;
    std::unique_ptr<Reader> reader_;
    std::uint32_t format_ = 0;
    WorldFacts facts_;
    SaveState state_;
    std::optional<std::string> why_read_only_;
    /// The revisions of writes that failed, any of which may have reached the disk all the same.
    mutable std::vector<std::uint64_t> attempted_;
};

/// Whether there is anything to open. An empty file counts, as it may be what is left of a save.
bool save_exists(const std::filesystem::path& path);

}  // namespace inward::changes
