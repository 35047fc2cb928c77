#include "inward/sim/life/yield.hpp"

#include "inward/generation/sculpture/part.hpp"

namespace inward::sim {
namespace {

void add_stored(ItemCounts& counts, int times, const BlockState& state,
                const content::Catalog& catalog) {
    for (const changes::SavedStack& stack : state.items)
        counts[catalog.parse_item(stack.item)] += times * stack.count;
}

std::string_view state_in(const changes::SharedChanges& changes, Step step) {
    return changes ? changes->state(step) : std::string_view();
}

std::string_view state_in(std::span<const changes::CellState> states, Step step) {
    const auto found = std::ranges::lower_bound(states, step, {}, &changes::CellState::step);
    return found != states.end() && found->step == step ? found->bytes : std::string_view();
}

}  // namespace

Inventory inventory_with(Inventory inventory, const ItemCounts& counts) {
    for (const auto& [item, count] : counts) {
        if (item && count < 0) inventory.take({item, -count});
    }
    for (const auto& [item, count] : counts) {
        if (item && count > 0) inventory.add({item, count});
    }
    return inventory;
}

bool is_barren(world::World& world, world::Node& chunk, const changes::Change& change) {
    if (change.replaced())
        return change.parcel != 0 && world.site_after(chunk, change)->in_placed();
    const generation::Site& site = *world.identify(chunk).site;
    return site.placed() || site.in_placed();
}

void add_yield(ItemCounts& counts, int times, world::World& world, world::Node& chunk,
               const changes::Change& change, std::string_view state) {
    const content::Catalog& catalog = world.catalog();
    const BlockState kept = BlockState::from(state);
    add_stored(counts, times, kept, catalog);
    const Cell cell = change.replaced()
                          ? change.cell
                          : (*world.generator().generate(*world.identify(chunk).site))[change.step];
    // A long block is worth one, and that goes with its first segment.
    if (catalog[cell].shape.later(cell.variant) != Int3(0) ||
        kept.yield == BlockState::Yield::nothing || is_barren(world, chunk, change))
        return;
    const content::Conduct& conduct = catalog.conduct(cell.type);
    if (kept.yield == BlockState::Yield::usual && conduct.drops) {
        for (const auto& [item, count] : *conduct.drops) counts[item] += times * count;
    } else if (kept.yield == BlockState::Yield::itself ||
               !(catalog[cell].fluid() || generation::is_slight_part(cell))) {
        counts[catalog.item_of(cell)] += times;
    }
}

void add_yield(ItemCounts& counts, world::World& world, world::Node& block) {
    world::Node& chunk = *block.parent();
    add_yield(counts, 1, world, chunk, world::change_at(world.changes_of(chunk), block.step()),
              world.state_of(block));
}

std::string state_when_paid_for(content::Item item, const world::World& world) {
    if (item.parcel != 0) return world.state_of(item);
    const content::Catalog& catalog = world.catalog();
    const bool gives_itself = !catalog.conduct(item.block.type).drops &&
                              !catalog[item.block].fluid() &&
                              !generation::is_slight_part(item.block);
    return gives_itself || !item ? "" : BlockState{.yield = BlockState::Yield::itself}.bytes();
}

Inventory inventory_after_swap(const Inventory& inventory, world::World& world,
                               const world::World::History::Entry& step, bool undoing) {
    if (!step.payment.paid) return inventory;
    const auto [parcel, gained] = step.payment.parcels;
    // A parcel counts as that, and not as the block which it is.
    const int parcels = undoing ? -gained : gained;
    ItemCounts counts{{parcel, parcels}};
    for (const auto& [chunk, others, other_states, followed] : step.parts) {
        const changes::SharedChanges now = world.changes_of(*chunk);
        for (const changes::Change& other : others) {
            if (followed || parcels <= 0)
                add_yield(counts, 1, world, *chunk, world::change_at(now, other.step),
                          state_in(now, other.step));
            if (followed || parcels >= 0)
                add_yield(counts, -1, world, *chunk, other, state_in(other_states, other.step));
        }
        if (!others.empty()) continue;
        for (const auto& [cell, bytes] : other_states) {
            add_stored(counts, 1, BlockState::from(state_in(now, cell)), world.catalog());
            add_stored(counts, -1, BlockState::from(bytes), world.catalog());
        }
    }
    return inventory_with(inventory, counts);
}

}  // namespace inward::sim
