#include "inward/sim/journal.hpp"

#include <algorithm>

namespace inward {

const Place* place_around(World& world, Node& chunk) {
    Node* node = &chunk;
    if (world.identify(chunk).enclosing != BlockId::realm)
        return world.catalog().place(chunk.identity.enclosing);
    // Only a few levels are looked through, since air can be nested without end.
    for (int level = 0; level <= known_ancestors && node != nullptr;
         ++level, node = node->parent()) {
        const BlockId type = world.identify(*node).enclosing;
        if (type != BlockId::realm) return world.catalog().place(type);
    }
    return nullptr;
}

bool Journal::has(const Place& place) const {
    return std::ranges::find(names_, place.name) != names_.end();
}

bool Journal::note(const Place& place) {
    if (has(place)) return false;
    names_.push_back(place.name);
    return true;
}

std::size_t Journal::found(const Catalog& catalog) const {
    return std::ranges::count_if(catalog.places(), [&](const Place& place) { return has(place); });
}

}  // namespace inward
