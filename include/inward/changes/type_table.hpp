#pragma once

#include <span>
#include <string>
#include <vector>

#include "inward/changes/storage/chunk_file.hpp"
#include "inward/content/catalog.hpp"

namespace inward::changes {

/// Those that a save lists, in the order of a new one.
std::vector<Cell> listed_types(const content::Catalog& catalog);

/// Between a catalog's numbers for block types, which no file may hold, and a save's own.
class TypeTable {
public:
    /// `names` are a save's WorldFacts::types. An Error unless they are just the catalog's.
    TypeTable(std::span<const std::string> names, const content::Catalog& catalog);

    const content::Catalog& catalog() const { return catalog_; }
    bool knows(SavedCell cell) const;
    SavedCell to_saved(Cell cell) const;
    Cell from_saved(SavedCell cell) const;

private:
    const content::Catalog& catalog_;
    std::vector<BlockId> ids_;
    std::vector<std::uint16_t> places_;
};

}  // namespace inward::changes
