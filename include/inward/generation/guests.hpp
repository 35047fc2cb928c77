// Blocks that a pack's rule puts into another pack's interior, once that is painted.
#pragma once

#include <span>

#include "inward/content/catalog.hpp"
#include "inward/generation/lua/surroundings.hpp"

namespace inward::generation {

/// The rules that bear on a chunk. A landscape is host in each chunk of its own blocks.
std::span<const content::Guest> guests_of(const Surroundings& surroundings,
                                          const content::Catalog& catalog);

/// Whether a rule's draw falls on the chunk with that seed, which may still have no seat for it.
bool is_drawn(const content::Guest& guest, const Hash& seed);

/// Each rule draws from a stream of its own, and takes one cell of air or liquid off the chunk's
/// border. That is on a floor, or outside a landscape anywhere if there is no floor.
void seat_guests(Blocks& blocks, const Surroundings& surroundings, const content::Catalog& catalog);

}  // namespace inward::generation
