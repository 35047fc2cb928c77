#include "tooltip.hpp"

#include "inward/core/text.hpp"

namespace inward::client {
namespace {

std::string use_of(content::Item item, const content::Catalog& catalog) {
    if (item.parcel != 0) return "Keeps all that was inside it";
    const content::Thing* const thing = catalog.thing(item);
    if (thing == nullptr) {
        const content::BlockType& block = catalog[item.block];
        if (catalog.conduct(item.block.type).creature) return "Wakes when you put it down";
        if (block.glow > 0) return "Gives light";
        return block.tool.empty() ? "" : concat("Best broken with: ", block.tool);
    }
    if (thing->damage > 1) return concat("A blow takes ", thing->damage, " health");
    if (thing->armour > 0) return concat("In the hotbar, takes ", thing->armour, " off each bite");
    if (thing->food > 0) return concat("Food: stills ", thing->food, " of 20 hunger");
    return thing->tool.empty() ? "" : concat("Works ", thing->speed, " times as fast as a hand");
}

}  // namespace

void paint_tooltip(const Painter& paint, Rect slot, const Icons& icons, content::Item item,
                   const content::Recipe* recipe, const sim::Inventory& inventory) {
    constexpr float line = 20;
    constexpr float cell = 40;
    const std::string use = use_of(item, icons.catalog);
    const float height = 70 + (use.empty() ? 0 : line) + (recipe != nullptr ? 2 * cell + 12 : 0);
    const Rect screen = paint.screen();
    Rect rect{slot.high().x + 6, std::min(slot.high().y - 10, screen.height - height), 290, height};
    if (rect.high().x > screen.width) rect.x = slot.x - 6 - rect.width;
    paint.fill(rect, look::night);
    paint.outline(rect, look::lit, 1.5F);
    rect = rect.inset(12);
    paint.text(rect.cut_top(26, 0), icons.label(item), look::text, Type::bold);
    if (!use.empty()) paint.text(rect.cut_top(line, 0), use, look::faint, Type::small);
    paint.text(
        rect.cut_bottom(line, 4),
        recipe != nullptr ? "Click lays it out · Shift-click crafts" : icons.catalog.name(item),
        look::disabled, Type::small);
    if (recipe == nullptr) return;

    rect.cut_top(6, 0);
    const Rect grid = rect.cut_left(2 * cell, 12);
    for (int at = 0; at < content::crafting_cells; ++at) {
        Rect place = grid.column(at % content::crafting_side, content::crafting_side, 2);
        place = at < content::crafting_side ? place.cut_top(cell - 1) : place.cut_bottom(cell - 1);
        paint.fill(place, look::raised, 4);
        icons.item(paint, place, recipe->ingredients[at]);
    }
    for (const auto& [needed, count] : recipe->cost()) {
        const bool enough = inventory.makings(*recipe) > 0 || inventory.count_of(needed) >= count;
        paint.text(rect.cut_top(line, 0), concat(count, " × ", icons.label(needed)),
                   enough ? look::text : look::alarm, Type::small);
    }
}

}  // namespace inward::client
