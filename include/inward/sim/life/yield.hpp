// What a block is worth to whoever breaks it.
#pragma once

#include <map>

#include "inward/sim/life/block_state.hpp"
#include "inward/world/world.hpp"

namespace inward::sim {

/// So many more of each item, or below zero so many fewer.
using ItemCounts = std::map<content::Item, int>;

/// An Error if the inventory cannot give or take them.
Inventory inventory_with(Inventory inventory, const ItemCounts& counts);

/// Whether a block was generated inside one that was placed. Such a one is worth nothing, or else
/// placing a block and mining it out would make thousands.
bool is_barren(world::World& world, world::Node& chunk, const changes::Change& change);

/// Adds what a cell of a chunk would give with that change and state, so many times.
void add_yield(ItemCounts& counts, int times, world::World& world, world::Node& chunk,
               const changes::Change& change, std::string_view state);
void add_yield(ItemCounts& counts, world::World& world, world::Node& block);

/// The state that an item is put down with by someone who pays for it.
std::string state_when_paid_for(content::Item item, const world::World& world);

/// The inventory after a step is undone, or redone. It is reckoned from the cells as they are now,
/// so whatever has fallen, grown or been stored there since, nothing is made or lost.
Inventory inventory_after_swap(const Inventory& inventory, world::World& world,
                               const world::World::History::Entry& step, bool undoing);

}  // namespace inward::sim
