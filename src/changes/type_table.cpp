#include "inward/changes/type_table.hpp"

#include <algorithm>
#include <set>

#include "inward/core/error.hpp"

namespace inward::changes {
namespace {

/// Every world has these, so they have fixed numbers beyond any list of types: from the top down.
constexpr std::array unlisted_types{BlockId::texel,        BlockId::mosaic,   BlockId::realm,
                                    BlockId::struct_air,   BlockId::obstacle, BlockId::part,
                                    BlockId::glowing_part, BlockId::spark};

std::size_t from_the_top(std::size_t number) {
    return UINT16_MAX - number;
}

}  // namespace

std::vector<Cell> listed_types(const content::Catalog& catalog) {
    std::vector<Cell> cells = catalog.placeable();
    for (std::size_t set = 1; set < catalog.set_count(); ++set)
        std::ranges::remove_copy(catalog.placeable(set), std::back_inserter(cells), air_cell);
    return cells;
}

TypeTable::TypeTable(std::span<const std::string> names, const content::Catalog& catalog)
    : catalog_(catalog), places_(catalog.types().size()) {
    for (const std::string& name : names) {
        const BlockId id = catalog.parse_saved(name).type;
        places_[static_cast<std::size_t>(id)] = static_cast<std::uint16_t>(ids_.size());
        ids_.push_back(id);
    }
    const std::set listed(ids_.begin(), ids_.end());
    const std::vector<Cell> expected = listed_types(catalog);
    if (ids_.size() != expected.size() ||
        !std::ranges::all_of(expected, [&](Cell cell) { return listed.contains(cell.type); })) {
        fail("its list of block types is not that of its packs");
    }
    for (std::size_t at = 0; at < unlisted_types.size(); ++at)
        places_[static_cast<std::size_t>(unlisted_types[at])] =
            static_cast<std::uint16_t>(from_the_top(at));
}

bool TypeTable::knows(SavedCell cell) const {
    return cell.type < ids_.size() || from_the_top(cell.type) < unlisted_types.size();
}

SavedCell TypeTable::to_saved(Cell cell) const {
    return {places_[static_cast<std::size_t>(cell.type)], cell.variant};
}

Cell TypeTable::from_saved(SavedCell cell) const {
    if (!knows(cell)) fail("it has a block of type ", cell.type, ", which is not listed");
    if (cell.type >= ids_.size()) return {unlisted_types[from_the_top(cell.type)], cell.variant};
    if (ids_[cell.type] == BlockId::air && cell.variant != 0) fail("it has air with a variant");
    return {ids_[cell.type], cell.variant};
}

}  // namespace inward::changes
