#include "inward/client/ui/icons.hpp"

#include <glm/exponential.hpp>

#include "inward/core/text.hpp"

namespace inward::client {
namespace {

Ink ink_of(content::Colour linear) {
    const glm::uvec3 bytes(glm::pow(glm::min(linear, 1.0F), content::Colour(1 / 2.2F)) * 255.0F +
                           0.5F);
    return bytes.r << 24 | bytes.g << 16 | bytes.b << 8 | 0xffU;
}

struct CubeFace {
    int face;
    float light;
    std::array<glm::vec2, 4> corners;
};

/// The top, the left and the right.
std::array<CubeFace, 3> cube_faces(glm::vec2 centre, float radius) {
    const auto at = [&](float x, float y) { return centre + glm::vec2(x * 0.87F, y) * radius; };
    return {{{face_towards(1, 1), 1, {at(0, -1), at(1, -0.5F), at(0, 0), at(-1, -0.5F)}},
             {face_towards(2, 1), 0.72F, {at(-1, 0.5F), at(0, 1), at(0, 0), at(-1, -0.5F)}},
             {face_towards(0, 1), 0.43F, {at(1, 0.5F), at(0, 1), at(0, 0), at(1, -0.5F)}}}};
}

}  // namespace

void paint_pixels(const Painter& paint, Rect rect, std::span<const std::string> rows,
                  content::Colour colour, content::Colour second_colour, std::size_t end) {
    constexpr std::array shades{1.0F, 1.6F, 0.45F};
    for (std::size_t y = 0; y < rows.size(); ++y) {
        const std::string_view row = std::string_view(rows[y]).substr(0, end);
        const float side = rect.width / static_cast<float>(std::max(rows.size(), rows[y].size()));
        for (std::size_t x = 0; x < row.size();) {
            const std::size_t first =
                std::exchange(x, std::min(row.find_first_not_of(row[x], x), row.size()));
            const std::size_t letter = content::Thing::icon_letters.find(row[first]);
            if (letter == 0) continue;
            paint.fill(
                {rect.x + side * static_cast<float>(first), rect.y + side * static_cast<float>(y),
                 side * static_cast<float>(x - first), side},
                ink_of((letter <= 3 ? colour : second_colour) * shades[(letter - 1) % 3]), 0);
        }
    }
}

void paint_emblem(const Painter& paint, glm::vec2 centre, float radius) {
    // Each is a notch in the near corner of the last, so its light and shade are turned over.
    for (const std::uint32_t rgb : {0x7088e0U, 0x58c8b0U, 0xffd060U}) {
        for (auto [face, light, corners] : cube_faces(centre, radius)) {
            if (face == face_towards(2, 1)) std::ranges::reverse(corners);
            paint.polygon(corners, ink_of(content::colour_from_srgb(rgb) * light));
        }
        radius *= -0.56F;
    }
}

void Icons::item(const Painter& paint, Rect rect, content::Item shown) const {
    if (!shown) return;
    if (const content::Thing* const thing = catalog.thing(shown)) {
        const float side = rect.height * 0.74F;
        return paint_pixels(paint, Rect::around(rect.centre(), side, side), thing->icon,
                            thing->colour, thing->second_colour);
    }
    if (shown.parcel != 0) paint.outline(rect.inset(rect.height * 0.08F), look::accent, 1.5F);
    if (const Portrait* const portrait = pictures.portrait(shown))
        return portrait->paint(paint, rect.inset(rect.height * 0.11F));
    for (const auto& [face, light, corners] : cube_faces(rect.centre(), rect.height * 0.38F)) {
        if (catalog[shown.block].opacity == 0) {
            paint.polygon(corners, ink_of(content::colour_from_srgb(0xa0c8ff) * light));
            continue;
        }
        const glm::vec2 low = atlas.corner(shown.block.type, face) + atlas.tile_size() * 0.01F;
        const glm::vec2 size = atlas.tile_size() * 0.98F;
        paint.image(atlas.icon_texture(), corners, {low.x, low.y, size.x, size.y},
                    ink_of(glm::min(catalog.tint(shown.block), 1.0F) * light));
    }
}

void Icons::stack(const Painter& paint, Rect rect, content::Stack shown) const {
    if (shown.empty()) return;
    item(paint, rect, shown.item);
    if (shown.count == 1) return;
    const std::string count = std::to_string(shown.count);
    const Rect corner = rect.inset(3).cut_bottom(17).cut_right(paint.width(count, Type::small) + 6);
    paint.fill(corner, look::tag, 4);
    paint.text(corner, count, look::text, Type::small, Align::centre);
}

std::string Icons::label(content::Item shown) const {
    const std::string name = shown.thing == 0 && shown.block.variant == 0
                                 ? catalog.title(shown.block.type)
                                 : plain_name(catalog.name(shown));
    return shown.parcel != 0 ? pictures.title(shown) : capitalised(name);
}

}  // namespace inward::client
