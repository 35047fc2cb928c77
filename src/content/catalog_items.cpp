// The catalog's items and recipes.
#include <algorithm>

#include "definitions.hpp"
#include "inward/core/error.hpp"
#include "inward/core/text.hpp"

namespace inward::content {

void Catalog::add_things_of(const Pack& pack) {
    const std::size_t number = editions_.size() - 1;
    for (Thing& thing : read_things(pack)) {
        if (const auto block = ids().find(thing.name); block != ids().end()) {
            if (!edition_knows(number, block->second)) continue;
            fail(pack.locate("items.toml"), ": ", thing.name, " is a block already");
        }
        if (std::ranges::count(things_, thing.name, &Thing::name) != 0) continue;
        if (things_.size() == max_things)
            fail(pack.locate("items.toml"), ": over the limit of ", max_things, " items in all");
        thing.edition = number;
        things_.push_back(std::move(thing));
    }
}

void Catalog::add_recipes_of(const Pack& pack) {
    for (Recipe& recipe : read_recipes(pack, *this)) {
        if (std::ranges::count(recipes_, recipe.name, &Recipe::name) != 0) continue;
        if (recipes_.size() == max_recipes)
            fail(pack.locate("recipes.toml"), ": over the limit of ", max_recipes,
                 " recipes in all");
        recipe.edition = editions_.size() - 1;
        // Or else the grid could never make the later one.
        const Recipe* const rival = recipe_for(recipe.ingredients);
        if (rival != nullptr && rival->edition == recipe.edition &&
            rival->name.starts_with(pack.id() + ':') && (recipe.shaped || !rival->shaped)) {
            fail(pack.locate("recipes.toml"), ": ", recipe.name, " takes the same items as ",
                 rival->name);
        }
        recipes_.push_back(std::move(recipe));
    }
}

std::vector<Item> Catalog::items() const {
    std::vector<Item> items;
    for (const Cell cell : placeable()) {
        if (cell != air_cell && !conduct(cell.type).hidden) items.push_back({cell});
    }
    for (std::size_t number = 1; number <= things_.size(); ++number)
        items.push_back({air_cell, static_cast<std::uint16_t>(number)});
    return items;
}

Item Catalog::parse_item(std::string_view name) const {
    const std::string lower = lower_case(name);
    if (const std::size_t mark = lower.find('@'); mark != std::string::npos) {
        const std::optional<std::int64_t> number = parse_integer(name.substr(mark + 1));
        if (!number || *number < 1 || *number > UINT32_MAX)
            fail("bad item ", quote(name), ": a parcel's number comes after the @");
        const std::string block = lower.substr(0, mark);
        return {block == this->name(realm_cell) ? realm_cell : parse(block), 0,
                static_cast<Parcel>(*number)};
    }
    const auto found = std::ranges::find(things_, lower, &Thing::name);
    if (found != things_.end())
        return {air_cell, static_cast<std::uint16_t>(found - things_.begin() + 1)};
    if (!find(lower.substr(0, lower.find('#')))) {
        for (const Item item : items()) {
            if (this->name(item).ends_with(':' + lower))
                fail("unknown item ", quote(name), "; try ", this->name(item));
        }
        fail("unknown item ", quote(name));
    }
    const Item item{parse(name)};
    if (!item) fail("core:air is not an item");
    return item;
}

std::string Catalog::name(Item item) const {
    if (item.parcel != 0) return concat(name(item.block), '@', item.parcel);
    return item.thing != 0 ? thing(item)->name : name(item.block);
}

Item Catalog::item_of(Cell block) const {
    if (block == realm_cell) return {};
    const BlockType& type = (*this)[(*this)[block].namesake];
    // An inventory is saved by names, and the world's own thing has that one.
    if (type.set > 0 && std::ranges::count(things_, type.name, &Thing::name) > 0)
        return parse_item(type.name);
    return {{type.namesake, type.tinted ? block.variant : 0}};
}

Item Catalog::item_of(Cell block, Parcel parcel) const {
    return {{(*this)[block].namesake, block.variant}, 0, parcel};
}

const Thing* Catalog::thing(Item item) const {
    return item.thing != 0 ? &things_[item.thing - 1] : nullptr;
}

const Recipe* Catalog::recipe_for(const CraftingGrid& grid) const {
    const auto found =
        std::ranges::find_if(recipes_, [&](const Recipe& recipe) { return recipe.matches(grid); });
    return found != recipes_.end() ? &*found : nullptr;
}

}  // namespace inward::content
