// The Builder's parcels: blocks that are picked up with all that is in them.
#include <algorithm>

#include "inward/sim/builder.hpp"
#include "inward/sim/life/handling.hpp"

namespace inward::sim {

void Builder::take_in_hand(content::Item item) {
    Inventory& inventory = character_.inventory;
    const int slot = inventory.slot_of(item).value_or(0);
    if (slot < hotbar_slots) return inventory.select(slot);
    if (inventory.held().item != item)
        inventory.move(slot, inventory.selected(), inventory[slot].count);
}

world::NodeRef Builder::aimed_block() const {
    world::Vicinity vicinity(world_, character_.body.eye.chunk);
    const std::optional<Aim> aimed = aim(character_.body, vicinity, hand_.fine);
    if (!aimed) fail("aim at a block to carry it");
    return aimed->hit.node(vicinity);
}

void Builder::expect_free_slot() const {
    for (int slot = 0; slot < first_crafting_slot; ++slot) {
        if (character_.inventory[slot].empty()) return;
    }
    fail("your pack has no free slot");
}

content::Item Builder::carry(world::Node& block, bool copy) {
    if (copy && character_.survives()) fail("there is no copying in survival");
    expect_allowed(block);
    if (world_.block(block) == air_cell && !block.identity.filled())
        fail("there is only air there");
    expect_loose(block, false);
    expect_free_slot();
    world_.expect_editable(*block.parent());
    rest_creatures_in(life_, block);

    // A parcel that takes bookmarks along must be told from its equals.
    const bool bookmarked =
        !copy && std::ranges::any_of(character_.bookmarks(),
                                     [&](const Bookmark* one) { return one->lies_in(block); });
    const content::Item item =
        world_.wrap(block, bookmarked ? std::vector<Parcel>() : parcels_to_join());
    if (!copy) {
        const world::World::Replacements gap{block.parent(), {{block.step(), air_cell}}};
        world_.replace({&gap, 1}, payment({item, 1}), {item.parcel, true});
        follow_transfer(*world_.history().next_undo(), false);
    }
    character_.inventory.add({item, 1});
    take_in_hand(item);
    feedback_.note(PlayEvent::Kind::craft);
    return item;
}

std::vector<Parcel> Builder::parcels_to_join() const {
    std::vector<Parcel> parcels = character_.inventory.parcels();
    for (const Bookmark* const bookmark : character_.bookmarks())
        std::erase(parcels, bookmark->parcel);
    return parcels;
}

void Builder::follow_transfer(const changes::History<world::NodeRef>::Entry& edit, bool undone) {
    if (edit.transfer.parcel == 0) return;
    const world::NodeRef block = edit.parts[0].chunk->child(edit.parts[0].changes[0].step);
    character_.move_bookmarks(
        [&](Bookmark& bookmark) { return bookmark.follow(edit.transfer, *block, undone, world_); });
    if (edit.transfer.picked_up && hand_.corner && hand_.corner->is_within(*block)) drop_corner();
}

changes::Transfer Builder::putting_down(content::Item item) const {
    const bool bookmarked =
        std::ranges::count(character_.bookmarks(), item.parcel, &Bookmark::parcel) > 0;
    return {bookmarked ? item.parcel : 0, false};
}

void Builder::receive(content::Item parcel) {
    character_.inventory.add({parcel, 1});
    take_in_hand(parcel);
}

}  // namespace inward::sim
