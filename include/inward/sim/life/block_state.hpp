// What play keeps with a block, and what a block is worth to whoever breaks it.
#pragma once

#include <map>

#include "inward/changes/storage/save_state.hpp"
#include "inward/sim/inventory.hpp"
#include "inward/world/world.hpp"

namespace inward::sim {

inline constexpr int most_slots_in_a_block = 27;

struct BlockState {
    enum class Yield : std::uint8_t {
        usual,
        /// It was paid for, and gives back just that.
        itself,
        /// It came from the inside of a block that was placed.
        nothing,
    };

    /// An Error if the bytes are damaged. No bytes are the default state, both ways.
    static BlockState from(std::string_view bytes);
    std::string bytes() const;

    /// Its script's table, as JSON.
    std::string data{};
    std::vector<changes::SavedStack> items{};
    Yield yield = Yield::usual;
    /// The liquid that a creature came to rest in, which is there again when it leaves.
    std::string displaced{};

    template <class Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        archive& data& items& yield& displaced;
    }
};

/// So many more of each item, or below zero so many fewer.
using ItemCounts = std::map<content::Item, int>;

/// An Error if the pack cannot give or take them.
Inventory pack_with(Inventory pack, const ItemCounts& counts);

/// Whether a block was generated inside one that was placed. Such a one is worth nothing, or else
/// placing a block and mining it out would make thousands.
bool is_barren(world::World& world, world::Node& chunk, const changes::Change& change);

/// Adds what a cell of a chunk would give with that change and state, so many times.
void add_yield(ItemCounts& counts, int times, world::World& world, world::Node& chunk,
               const changes::Change& change, std::string_view state);
void add_yield(ItemCounts& counts, world::World& world, world::Node& block);

/// The state that an item is put down with by someone who pays for it.
std::string state_when_paid_for(content::Item item, const world::World& world);

/// The pack after a step is undone, or redone. It is reckoned from the cells as they are now, so
/// whatever has fallen, grown or been stored there since, nothing is made or lost.
Inventory pack_after_swap(const Inventory& pack, world::World& world,
                          const world::World::History::Entry& step, bool undoing);

}  // namespace inward::sim
