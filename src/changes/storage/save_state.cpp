#include "inward/changes/storage/save_state.hpp"

#include <algorithm>

#include "inward/core/text.hpp"

namespace inward::changes {

bool WorldFacts::same_world(const WorldFacts& other) const {
    return seed == other.seed && world == other.world && packs == other.packs &&
           algorithms == other.algorithms;
}

bool WorldFacts::extends(const WorldFacts& other) const {
    return same_world(other) &&
           std::ranges::mismatch(imports, other.imports).in2 == other.imports.end() &&
           std::ranges::mismatch(types, other.types).in2 == other.types.end();
}

Parcel parcel_named_in(std::string_view item) {
    const std::size_t mark = item.find('@');
    if (mark == std::string_view::npos) return 0;
    return static_cast<Parcel>(parse_integer(item.substr(mark + 1)).value_or(0));
}

std::vector<Parcel> parcels_in_hand(const SaveState& state) {
    std::vector<Parcel> parcels;
    if (state.player) {
        for (const SavedStack& stack : state.player->inventory)
            parcels.push_back(unturned(parcel_named_in(stack.item)));
    } else {
        parcels.push_back(state.parcels);
    }
    // In format 1, a slot can name a parcel that never was.
    std::erase_if(parcels, [&](Parcel parcel) { return parcel == 0 || parcel > state.parcels; });
    return parcels;
}

}  // namespace inward::changes
