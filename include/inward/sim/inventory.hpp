// The 41 slots. An item is always in one of them, also while it is being dragged, so no save or
// closed screen can lose it. A call that fails throws an Error and changes nothing.
#pragma once

#include <array>

#include "inward/content/catalog.hpp"

namespace inward::sim {

inline constexpr int hotbar_slots = 9;
/// The hotbar and the pack lie before it, and only they take what is picked up.
inline constexpr int first_crafting_slot = 36;
inline constexpr int output_slot = first_crafting_slot + content::crafting_cells;
inline constexpr int inventory_slots = output_slot + 1;

class Inventory {
public:
    explicit Inventory(const content::Catalog& catalog) : catalog_(&catalog) {}

    bool operator==(const Inventory&) const = default;

    /// The output slot shows what the grid would make.
    content::Stack operator[](int slot) const;
    int selected() const { return selected_; }
    content::Stack held() const { return slots_[selected_]; }
    void select(int slot) { selected_ = slot; }

    /// In the hotbar and the pack.
    int count_of(content::Item item) const;
    int room_for(content::Item item) const;
    std::optional<int> slot_of(content::Item item) const;
    /// In any slot, by rising number.
    std::vector<Parcel> parcels() const;
    /// How often the items at hand, those in the grid too, would make a recipe.
    int makings(const content::Recipe& recipe) const;
    /// How many items the grid would make before it runs out, up to a stack.
    int most_output() const;

    // These three make and destroy items.
    void put(int slot, content::Stack stack) {
        slots_.at(slot) = stack.empty() ? content::Stack() : stack;
    }
    void add(content::Stack stack);
    /// From the hand first.
    void take(content::Stack stack);

    /// Moves as many of `count` as fit. A whole stack swaps with another item. From the output
    /// slot, it crafts that many.
    void move(int from, int to, int count);
    /// From the hotbar to the pack or back, or out of the grid. The output crafts all that fits.
    void stow(int slot);
    /// Empties the grid, as far as there is room.
    void tidy();
    /// Lays a recipe out in the grid, or adds one more making if it is there already.
    void arrange(const content::Recipe& recipe);
    /// Makes a recipe straight from the pack into the pack.
    void craft(const content::Recipe& recipe, int times);

private:
    const content::Recipe* recipe_in_grid() const;
    void use_up_grid(int times);
    void remove(int slot, int count) { put(slot, {slots_[slot].item, slots_[slot].count - count}); }
    int room_in(int slot, content::Item item) const;
    /// Tops up stacks before it begins new ones, and returns how many fitted.
    int pour(content::Stack stack, int first, int end);

    const content::Catalog* catalog_;
    std::array<content::Stack, output_slot> slots_{};
    int selected_ = 0;
};

}  // namespace inward::sim
