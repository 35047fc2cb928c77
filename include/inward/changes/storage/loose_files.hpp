// A save as a folder: world.json, the packs, and a file for each chunk.
#pragma once

#include <filesystem>

#include "inward/changes/storage/save_file.hpp"

namespace inward::changes {

struct LooseSave {
    WorldFacts facts;
    SaveState state;
    std::vector<content::PackSet> packs;
    NamedChunkFiles chunks;
};

/// Writes into a new or empty folder, and counts the chunk files.
std::size_t unpack_save(const SaveFile& save, const std::filesystem::path& folder);

/// An Error names a file that is damaged or missing.
LooseSave read_loose_save(const std::filesystem::path& folder);

}  // namespace inward::changes
