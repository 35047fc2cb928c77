#pragma once

#include "inward/client/ui/item_pictures.hpp"
#include "inward/client/ui/painter.hpp"
#include "inward/render/atlas.hpp"
#include "inward/sim/inventory.hpp"

namespace inward::client {

/// A square of letters, as Thing::icon_letters explains them. Only columns before `end` are
/// painted.
void paint_pixels(const Painter& paint, Rect rect, std::span<const std::string> rows,
                  content::Colour colour, content::Colour second_colour,
                  std::size_t end = content::Thing::most_icon_side);

/// Cubes within cubes.
void paint_emblem(const Painter& paint, glm::vec2 centre, float radius);

struct Icons {
    /// A block as its shape, and a thing as its pixels.
    void item(const Painter& paint, Rect rect, content::Item shown) const;
    /// With its count, if that is more than one.
    void stack(const Painter& paint, Rect rect, content::Stack shown) const;
    /// "Wood pickaxe".
    std::string label(content::Item shown) const;

    const content::Catalog& catalog;
    const render::Atlas& atlas;
    ItemPictures& pictures;
};

}  // namespace inward::client
