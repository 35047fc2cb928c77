#pragma once

#include "icons.hpp"

namespace inward {

/// Beside a slot: what an item is good for, and with a recipe, how it is made.
void paint_tooltip(const Painter& paint, Rect slot, const Icons& icons, Item item,
                   const Recipe* recipe, const Inventory& inventory);

}  // namespace inward
