#include "inward/sim/inventory.hpp"

#include <algorithm>
#include <set>

#include "inward/core/error.hpp"
#include "inward/core/text.hpp"

namespace inward::sim {

content::Stack Inventory::operator[](int slot) const {
    if (slot != output_slot) return slots_[slot];
    const content::Recipe* const recipe = recipe_in_grid();
    return recipe != nullptr ? recipe->result : content::Stack();
}

const content::Recipe* Inventory::recipe_in_grid() const {
    content::CraftingGrid grid;
    for (int cell = 0; cell < content::crafting_cells; ++cell)
        grid[cell] = slots_[first_crafting_slot + cell].item;
    const bool bare = std::ranges::count(grid, content::Item()) == content::crafting_cells;
    return bare ? nullptr : catalog_->recipe_for(grid);
}

int Inventory::count_of(content::Item item) const {
    int count = 0;
    for (const content::Stack& stack : std::span(slots_).first(first_crafting_slot))
        count += stack.item == item ? stack.count : 0;
    return count;
}

int Inventory::room_in(int slot, content::Item item) const {
    return slots_[slot].empty() || slots_[slot].item == item
               ? content::stack_limit - slots_[slot].count
               : 0;
}

int Inventory::room_for(content::Item item) const {
    int room = 0;
    for (int slot = 0; slot < first_crafting_slot; ++slot) room += room_in(slot, item);
    return room;
}

std::optional<int> Inventory::slot_of(content::Item item) const {
    for (int slot = 0; slot < first_crafting_slot; ++slot) {
        if (slots_[slot].item == item) return slot;
    }
    return std::nullopt;
}

std::vector<Parcel> Inventory::parcels() const {
    std::set<Parcel> held;
    for (const content::Stack& stack : slots_) held.insert(stack.item.parcel);
    return {held.upper_bound(0), held.end()};
}

int Inventory::makings(const content::Recipe& recipe) const {
    int times = output_slot * content::stack_limit;
    for (const content::Stack& needed : recipe.cost()) {
        int count = 0;
        for (const content::Stack& stack : slots_)
            count += stack.item == needed.item ? stack.count : 0;
        times = std::min(times, count / needed.count);
    }
    return times;
}

int Inventory::most_output() const {
    const content::Stack result = (*this)[output_slot];
    if (result.empty()) return 0;
    int times = content::stack_limit / result.count;
    for (const content::Stack& stack : std::span(slots_).last(content::crafting_cells))
        times = stack.empty() ? times : std::min(times, stack.count);
    return times * result.count;
}

int Inventory::pour(content::Stack stack, int first, int end) {
    int left = stack.count;
    for (const bool into_empty : {false, true}) {
        for (int slot = first; slot < end; ++slot) {
            const int count = std::min(left, room_in(slot, stack.item));
            if (count == 0 || slots_[slot].empty() != into_empty) continue;
            slots_[slot] = {stack.item, slots_[slot].count + count};
            left -= count;
        }
    }
    return stack.count - left;
}

void Inventory::add(content::Stack stack) {
    if (const int room = room_for(stack.item); room < stack.count) {
        if (room == 0) fail("your pack is full");
        fail("your pack has room for only ", room, " of that");
    }
    pour(stack, 0, first_crafting_slot);
}

void Inventory::take(content::Stack stack) {
    if (const int count = count_of(stack.item); count < stack.count)
        fail("that takes ", stack.count, " × ", plain_name(catalog_->name(stack.item)),
             ", and you have ", count);
    for (int left = stack.count; left > 0;) {
        const int slot = held().item == stack.item ? selected_ : slot_of(stack.item).value();
        const int count = std::min(left, slots_[slot].count);
        remove(slot, count);
        left -= count;
    }
}

void Inventory::use_up_grid(int times) {
    for (int slot = first_crafting_slot; slot < output_slot; ++slot) {
        if (!slots_[slot].empty()) remove(slot, times);
    }
}

void Inventory::move(int from, int to, int count) {
    const content::Stack source = (*this)[from];
    if (source.empty()) fail("slot ", from, " is empty");
    if (to == output_slot) fail("nothing can be put into the output slot");
    if (from == to) return;

    if (from == output_slot) {
        // The grid may be where it goes, so its room counts only once the ingredients are gone.
        const int times = std::clamp(count, source.count, most_output()) / source.count;
        Inventory after = *this;
        after.use_up_grid(times);
        if (after.pour({source.item, times * source.count}, to, to + 1) < times * source.count)
            fail("there is no room for that in slot ", to);
        *this = after;
    } else if (slots_[to].empty() || slots_[to].item == source.item) {
        remove(from, pour({source.item, std::min(count, source.count)}, to, to + 1));
    } else if (count >= source.count) {
        std::swap(slots_[from], slots_[to]);
    } else {
        fail("slot ", to, " holds another item");
    }
}

void Inventory::stow(int slot) {
    const content::Stack source = (*this)[slot];
    if (source.empty()) fail("slot ", slot, " is empty");
    if (slot == output_slot) {
        const content::Recipe* const recipe = recipe_in_grid();
        do {
            add(source);
            use_up_grid(1);
        } while (recipe_in_grid() == recipe && room_for(source.item) >= source.count);
        return;
    }
    const bool in_pack = slot >= hotbar_slots && slot < first_crafting_slot;
    remove(slot, pour(source, slot < hotbar_slots ? hotbar_slots : 0,
                      in_pack ? hotbar_slots : first_crafting_slot));
}

void Inventory::tidy() {
    for (int slot = first_crafting_slot; slot < output_slot; ++slot) {
        if (!slots_[slot].empty()) stow(slot);
    }
}

void Inventory::arrange(const content::Recipe& recipe) {
    Inventory after = *this;
    const auto grid = std::span(after.slots_).last(content::crafting_cells);
    if (!std::ranges::equal(grid, recipe.ingredients, {}, &content::Stack::item)) {
        after.tidy();
        if (!std::ranges::all_of(grid, &content::Stack::empty))
            fail("your pack has no room for what is in the grid");
    }
    for (const content::Stack& needed : recipe.cost()) after.take(needed);
    for (int cell = 0; cell < content::crafting_cells; ++cell) {
        if (grid[cell].count == content::stack_limit) fail("the grid is full");
        if (recipe.ingredients[cell]) grid[cell] = {recipe.ingredients[cell], grid[cell].count + 1};
    }
    *this = after;
}

void Inventory::craft(const content::Recipe& recipe, int times) {
    Inventory after = *this;
    for (const content::Stack& needed : recipe.cost())
        after.take({needed.item, needed.count * times});
    after.add({recipe.result.item, recipe.result.count * times});
    *this = after;
}

}  // namespace inward::sim
