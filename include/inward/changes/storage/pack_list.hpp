// A save keeps each pack file under the hash of its bytes, and for each pack set a list that puts
// them together.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "inward/changes/storage/save_state.hpp"
#include "inward/content/catalog.hpp"

namespace inward::changes {

/// For all the editions of one save together.
inline constexpr std::size_t max_saved_pack_bytes = std::size_t{1} << 30;

inline constexpr std::size_t max_imported_sets = 64;

/// Bytes by their hash. It views the catalog's packs.
struct PackRecords {
    explicit PackRecords(const content::Catalog& catalog);

    /// The name of a set's list, for WorldFacts.
    Hash name(std::size_t set = 0) const { return hash_text(lists[set]); }

    std::vector<std::string> lists;
    std::map<Hash, std::string_view> files;
};

/// Gives the bytes that have a hash, or an Error that says why not.
using FindByHash = std::function<std::string(const Hash&)>;

/// An Error names the pack file that is damaged. `save` is for messages.
std::vector<content::PackSet> assemble_packs(const WorldFacts& facts, const FindByHash& find,
                                             const std::filesystem::path& save);

}  // namespace inward::changes
