// A save is one SQLite file: the chunk files, the packs, the world's facts and the player.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "inward/content/pack.hpp"
#include "inward/storage/save_state.hpp"

namespace inward {

/// Reads a save, and never changes it. It belongs to one thread at a time.
class SaveFile {
public:
    explicit SaveFile(std::filesystem::path path);
    ~SaveFile();
    SaveFile(const SaveFile&) = delete;
    SaveFile& operator=(const SaveFile&) = delete;

    const std::filesystem::path& path() const { return path_; }
    /// As it was when the file was opened.
    const SaveState& state() const { return state_; }
    std::vector<Pack> packs() const;

    /// An Error names a chunk file that is damaged.
    std::optional<ChunkFile> chunk(const ChunkName& name) const;
    void for_each_chunk(
        const std::function<void(const ChunkName&, std::string_view bytes)>& visit) const;
    /// The tops of the branches that replaced blocks left behind.
    std::vector<ChunkName> discarded() const;

private:
    struct Connection;

    std::filesystem::path path_;
    std::unique_ptr<Connection> connection_;
    SaveState state_;
};

/// For SaveState::packs.
Hash hash_packs(std::span<const Pack> packs);

/// Writes a save's chunk files and packs into a new or empty folder, and counts the chunk files.
std::size_t unpack_save(const SaveFile& save, const std::filesystem::path& folder);

}  // namespace inward
