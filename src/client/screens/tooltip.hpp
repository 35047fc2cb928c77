#pragma once

#include "inward/client/ui/icons.hpp"

namespace inward::client {

/// Beside a slot: what an item is good for, and with a recipe, how it is made.
void paint_tooltip(const Painter& paint, Rect slot, const Icons& icons, content::Item item,
                   const content::Recipe* recipe, const sim::Inventory& inventory);

}  // namespace inward::client
