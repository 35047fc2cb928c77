// Commands about what the player carries, and how they are.
#include "commands.hpp"
#include "inward/core/text.hpp"

namespace inward::game {
namespace {

constexpr int most_items = sim::first_crafting_slot * content::stack_limit;

Reply describe(content::Stack stack, const content::Catalog& catalog) {
    if (stack.empty()) return nullptr;
    return {{"item", catalog.name(stack.item)}, {"count", stack.count}};
}

Reply describe(const content::Recipe& recipe, const content::Catalog& catalog) {
    Reply grid = Reply::array();
    for (const content::Item item : recipe.ingredients)
        grid.push_back(item ? Reply(catalog.name(item)) : Reply());
    return {{"name", recipe.name},
            {"makes", describe(recipe.result, catalog)},
            {"grid", grid},
            {"shaped", recipe.shaped}};
}

const content::Recipe& recipe_named(const std::string& name, const content::Catalog& catalog) {
    const auto found =
        std::ranges::find(catalog.recipes(), lower_case(name), &content::Recipe::name);
    if (found == catalog.recipes().end())
        fail("unknown recipe ", quote(name), "; 'recipes' lists them");
    return *found;
}

/// A parcel may be the only copy of a build, so it makes way for another item and is not lost.
void move_parcel_aside(sim::Inventory& inventory, int slot) {
    const content::Stack stack = inventory[slot];
    if (stack.item.parcel == 0) return;
    const std::optional<int> free = inventory.slot_of(content::Item());
    if (!free) fail("your pack has no free slot for the carried block that is there");
    inventory.move(slot, *free, stack.count);
}

/// Survival can only fetch it from another slot.
void bring(Game& game, content::Item item, int slot) {
    sim::Inventory& inventory = game.simulation().inventory();
    game.world().expect_placeable(item);
    if (!game.character().survives()) {
        if (item && item != inventory[slot].item) move_parcel_aside(inventory, slot);
        return inventory.put(slot, {item, item ? content::stack_limit : 0});
    }
    const std::optional<int> from = item ? inventory.slot_of(item) : std::nullopt;
    if (!from) fail("you have no ", game.catalog().name(item));
    inventory.move(*from, slot, content::stack_limit);
}

content::Item item_or_air(const std::string& name, const content::Catalog& catalog) {
    return equal_ignoring_case(name, "core:air") ? content::Item() : catalog.parse_item(name);
}

void pick(Game& game) {
    world::Vicinity vicinity(game.world(), game.player().eye.chunk);
    const auto aimed = sim::aim(game.player(), vicinity, game.simulation().builder().fine());
    const content::Item item =
        aimed ? game.catalog().item_of(aimed->hit.cell(vicinity)) : content::Item();
    if (!item) fail("aim at a block to pick it");
    // Fails for a block that is no item.
    game.catalog().parse_item(game.catalog().name(item));
    sim::Inventory& inventory = game.simulation().inventory();
    for (const content::Item wanted : {item, content::Item()}) {
        const int slot = inventory.slot_of(wanted).value_or(sim::hotbar_slots);
        if (slot >= sim::hotbar_slots) continue;
        if (wanted != item) bring(game, item, slot);
        return inventory.select(slot);
    }
    bring(game, item, inventory.selected());
}

int slot_in(const Arguments& arguments, std::size_t at) {
    return arguments.whole(at, 0, sim::output_slot);
}

void add_slot_commands(Console& console, Game& game) {
    const auto inventory = [&game]() -> sim::Inventory& { return game.simulation().inventory(); };

    console.add({"inventory", "the 41 slots", [&, inventory](const Arguments&) {
                     Reply slots = Reply::array();
                     for (int slot = 0; slot < sim::inventory_slots; ++slot)
                         slots.push_back(describe(inventory()[slot], game.catalog()));
                     return Reply{{"slots", slots}, {"selected", inventory().selected()}};
                 }});
    console.add(
        {"give ITEM [N]", "adds items to the hotbar and the pack",
         [&, inventory](const Arguments& arguments) {
             const content::Item item = game.catalog().parse_item(arguments[0]);
             game.world().expect_placeable(item);
             inventory().add({item, arguments.size() > 1 ? arguments.whole(1, 1, most_items) : 1});
             return Reply();
         }});
    console.add({"select KEY [ITEM]", "chooses a hotbar slot by its key, and what it holds",
                 [&, inventory](const Arguments& arguments) {
                     const int slot = arguments.whole(0, 1, sim::hotbar_slots) - 1;
                     if (arguments.size() > 1)
                         bring(game, item_or_air(arguments[1], game.catalog()), slot);
                     inventory().select(slot);
                     return Reply{{"block", game.catalog().name(inventory().held().item)}};
                 }});
    console.add({"put SLOT ITEM", "in creative, fills a slot from the palette",
                 [&](const Arguments& arguments) {
                     const int slot = arguments.whole(0, 0, sim::output_slot - 1);
                     bring(game, item_or_air(arguments[1], game.catalog()), slot);
                     return Reply();
                 }});
    console.add({"pick", "takes the aimed block in hand", [&, inventory](const Arguments&) {
                     pick(game);
                     return Reply{{"block", game.catalog().name(inventory().held().item)}};
                 }});
    console.add({"move FROM TO [N]", "moves, merges or swaps two slots; from slot 40, crafts",
                 [&, inventory](const Arguments& arguments) {
                     const int from = slot_in(arguments, 0);
                     const int to = slot_in(arguments, 1);
                     inventory().move(from, to,
                                      arguments.size() > 2
                                          ? arguments.whole(2, 1, content::stack_limit)
                                          : inventory()[from].count);
                     if (from == sim::output_slot)
                         game.simulation().feedback().note(sim::PlayEvent::Kind::craft);
                     return Reply();
                 }});
    console.add(
        {"stow SLOT", "what a shift-click does", [&, inventory](const Arguments& arguments) {
             const int slot = slot_in(arguments, 0);
             inventory().stow(slot);
             if (slot == sim::output_slot)
                 game.simulation().feedback().note(sim::PlayEvent::Kind::craft);
             return Reply();
         }});
    console.add({"tidy", "empties the crafting grid into the pack", [inventory](const Arguments&) {
                     inventory().tidy();
                     return Reply();
                 }});
}

}  // namespace

void add_item_commands(Console& console, Game& game) {
    add_slot_commands(console, game);
    console.add({"items", "every name that give accepts", [&](const Arguments&) {
                     Reply names = Reply::array();
                     for (const content::Item item : game.catalog().items())
                         names.push_back(game.catalog().name(item));
                     return Reply{{"items", names}};
                 }});
    console.add({"recipes", "the recipe book", [&](const Arguments&) {
                     Reply recipes = Reply::array();
                     for (const content::Recipe& recipe : game.catalog().recipes())
                         recipes.push_back(describe(recipe, game.catalog()));
                     return Reply{{"recipes", recipes}};
                 }});
    console.add(
        {"arrange RECIPE", "lays a recipe out in the grid", [&](const Arguments& arguments) {
             game.simulation().inventory().arrange(recipe_named(arguments[0], game.catalog()));
             return Reply();
         }});
    console.add({"craft RECIPE [N]", "makes a recipe from the pack, N times",
                 [&](const Arguments& arguments) {
                     game.simulation().inventory().craft(
                         recipe_named(arguments[0], game.catalog()),
                         arguments.size() > 1 ? arguments.whole(1, 1, most_items) : 1);
                     game.simulation().feedback().note(sim::PlayEvent::Kind::craft);
                     return Reply();
                 }});
    console.add({"vitals", "the mode, health, hunger and oxygen", [&](const Arguments&) {
                     const sim::Vitals& vitals = game.character().vitals;
                     return Reply{{"mode", sim::name_of(game.character().mode)},
                                  {"health", vitals.health},
                                  {"hunger", vitals.hunger},
                                  {"oxygen", vitals.oxygen}};
                 }});
    console.add({"eat", "eats one of what is held", [&](const Arguments&) {
                     game.simulation().eat();
                     return Reply();
                 }});
    console.add({"respawn", "after death, begins again at your bed, or at the start",
                 [&](const Arguments&) {
                     game.simulation().respawn();
                     return Reply();
                 }});
}

}  // namespace inward::game
