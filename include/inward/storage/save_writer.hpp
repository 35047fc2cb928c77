// The only code that writes to a save. Any thread may call it. On an Error nothing has changed.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "inward/content/pack.hpp"
#include "inward/storage/save_state.hpp"

namespace inward {

/// What one `save` writes, in one transaction.
struct SaveUpdate {
    SaveState state;
    /// Encoded chunk files.
    std::vector<std::pair<ChunkName, std::string>> chunks;
    /// The tops of branches that only undo can still reach. They stay, and are listed.
    std::vector<ChunkName> discarded;
    /// The tops of branches that nothing can reach. They go.
    std::vector<ChunkName> expired;
};

/// A save as a program last saw it. It is not written over if another has changed it since.
struct SaveVersion {
    std::filesystem::path path;
    std::uint64_t revision = 0;
};

void update_save(const SaveVersion& save, const SaveUpdate& update);

/// Each of these makes a new file, and refuses to take the place of one that exists.
void create_save(const std::filesystem::path& path, std::span<const Pack> packs,
                 const SaveUpdate& update);
void copy_save(const SaveVersion& from, const std::filesystem::path& to, const SaveUpdate& update);

}  // namespace inward
