// A save keeps each pack file under the hash of its bytes, and one list that puts them together.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "inward/content/catalog.hpp"

namespace inward::changes {

/// For all the editions of one save together.
inline constexpr std::size_t max_saved_pack_bytes = std::size_t{1} << 30;

/// Bytes by their hash. It views the catalog's packs.
struct PackRecords {
    explicit PackRecords(const content::Catalog& catalog);

    /// The name of the list, for WorldFacts::packs.
    Hash name() const { return hash_text(list); }

    std::string list;
    std::map<Hash, std::string_view> files;
};

/// Gives the bytes that have a hash, or an Error that says why not.
using FindByHash = std::function<std::string(const Hash&)>;

/// An Error names the pack file that is damaged. `save` is for messages.
std::vector<content::Edition> assemble_packs(const Hash& list, const FindByHash& find,
                                             const std::filesystem::path& save);

}  // namespace inward::changes
