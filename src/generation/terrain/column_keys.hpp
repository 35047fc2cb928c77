// Naming and visiting the columns of a realm.
#pragma once

#include "inward/generation/terrain/terrain.hpp"

namespace inward::generation {

/// A landscape stays at one address for as long as its catalog lives.
inline std::uintptr_t identity_of(const content::Landscape& landscape) {
    return reinterpret_cast<std::uintptr_t>(&landscape);
}

template <class... More>
Hash key_of(const Realm& realm, Int2 place, More... more) {
    return hash_of(identity_of(realm.landscape), realm.seed, place.x, place.y, more...);
}

template <class Visit>
void for_each_column(Int2 centre, int radius, Visit&& visit) {
    for (int z = -radius; z <= radius; ++z) {
        for (int x = -radius; x <= radius; ++x) visit(centre + Int2(x, z));
    }
}

}  // namespace inward::generation
