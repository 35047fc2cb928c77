#include "inward/sim/journal.hpp"

#include <algorithm>

namespace inward::sim {

const content::Place* place_around(world::World& world, world::Node& chunk) {
    world::Node* node = &chunk;
    if (world.identify(chunk).enclosing != BlockId::realm)
        return world.catalog().place(chunk.identity.enclosing);
    // Only a few levels are looked through, since air can be nested without end.
    for (int level = 0; level <= generation::known_ancestors && node != nullptr;
         ++level, node = node->parent()) {
        const BlockId type = world.identify(*node).enclosing;
        if (type != BlockId::realm) return world.catalog().place(type);
    }
    return nullptr;
}

bool Journal::has(const content::Place& place) const {
    return std::ranges::find(names_, place.name) != names_.end();
}

bool Journal::note(const content::Place& place) {
    if (has(place)) return false;
    names_.push_back(place.name);
    return true;
}

std::size_t Journal::found(const content::Catalog& catalog) const {
    return std::ranges::count_if(catalog.places(),
                                 [&](const content::Place& place) { return has(place); });
}

}  // namespace inward::sim
