// The only code that writes to a save, but for undoing one that crashed. Any thread may call it,
// and `base` can be read meanwhile.
//
// Whatever fails, and whenever the program is killed or the power is lost, the file is wholly the
// old save or wholly the new one. After an Error, `base` is still good to read and to write from.
#pragma once

#include <filesystem>
#include <memory>
#include <vector>

#include "inward/changes/storage/save_file.hpp"
#include "inward/content/catalog.hpp"

namespace inward::changes {

/// What one `save` writes, in one transaction. It also takes out each parcel that no chunk file and
/// no inventory holds any more, in this save or the previous one.
struct SaveUpdate {
    SaveState state;
    /// Parcels too.
    NamedChunkFiles chunks;
    /// Only then does the save that is overwritten become the previous one.
    bool changes_blocks = false;
    /// The tops of branches to delete: those that nothing can reach, and those that only the save
    /// being replaced can, which are kept with it. Both take a change of blocks.
    std::vector<ChunkName> expired{};
    std::vector<ChunkName> abandoned{};
    /// With none, the save keeps what it has.
    std::optional<std::vector<CachedChunk>> cache{};

    /// Both, if the world has imported packs since its facts were written.
    const WorldFacts* facts = nullptr;
    const content::Catalog* catalog = nullptr;

    /// Is given each parcel that is taken out, before that is final.
    std::function<void(const ChunkFile&)> collected = [](const ChunkFile&) {};
    /// Hears of a journal that is set aside.
    Reporter report = [](const std::string&) {};
};

/// Makes a new file, and refuses to take the place of one that exists.
std::unique_ptr<SaveFile> create_save(const std::filesystem::path& path, const WorldFacts& facts,
                                      const content::Catalog& catalog, const SaveUpdate& update);

/// Updates `base` itself if `path` leads to it. Anywhere else it makes a new file, as above.
std::unique_ptr<SaveFile> write_save(const std::filesystem::path& path, const SaveFile& base,
                                     const SaveUpdate& update);

}  // namespace inward::changes
