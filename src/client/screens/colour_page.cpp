#include <iomanip>

#include "inward/client/ui/widgets.hpp"
#include "inward/sim/studio/parts.hpp"
#include "studio_pages.hpp"

namespace inward::client {
namespace {

/// Hue, saturation and value, each from 0 to 1.
using Hsv = Vec3;

std::uint32_t rgb_from(Hsv colour) {
    const Vec3 pure =
        glm::clamp(glm::abs(glm::mod(6 * colour.x + Vec3(0, 4, 2), 6.0) - 3.0) - 1.0, 0.0, 1.0);
    const Int3 bytes(glm::mix(Vec3(1), pure, colour.y) * colour.z * 255.0 + 0.5);
    return bytes.r << 16 | bytes.g << 8 | bytes.b;
}

Hsv hsv_from(std::uint32_t rgb) {
    const Vec3 own = Vec3(rgb >> 16, rgb >> 8 & 255, rgb & 255) / 255.0;
    const int most = own.r >= own.g && own.r >= own.b ? 0 : own.g >= own.b ? 1 : 2;
    const double range = own[most] - std::min({own.r, own.g, own.b});
    if (range == 0) return {0, 0, own[most]};
    return {glm::fract((2 * most + (own[(most + 1) % 3] - own[(most + 2) % 3]) / range) / 6),
            range / own[most], own[most]};
}

Ink ink_from(std::uint32_t rgb) {
    return rgb << 8 | 0xff;
}

class ColourPage {
public:
    explicit ColourPage(const PlayContext& context) : context_(context), studio_(context.studio) {}

    void operator()(Gui& gui, Rect rect) {
        constexpr int swatches = 9;
        if (rgb_from(hsv_) != studio_.colour) hsv_ = hsv_from(studio_.colour);
        compose_picker(gui, rect);
        const std::string hex =
            concat('#', std::hex, std::setfill('0'), std::setw(6), studio_.colour);
        Rect row = rect.cut_top(tool_row, 10);
        gui.paint.fill(row.cut_left(70), ink_from(studio_.colour));
        gui.paint.text(row.cut_left(90), hex, look::faint);
        const Cell aimed = studio_.aimed_block(true);
        if (button(gui, row, "Take the aimed", {false, aimed != air_cell, 'a'}))
            studio_.colour = sim::rgb_of(aimed, catalog());

        caption(gui, rect, "Recent");
        row = rect.cut_top(tool_row, 10);
        for (int nth = 0; nth < swatches; ++nth) {
            const bool known = nth < std::ssize(studio_.recent_colours);
            const Rect place = row.column(nth, swatches, 5);
            gui.paint.fill(place, known ? ink_from(studio_.recent_colours[nth]) : look::well);
            if (known && swatch(gui, place, false)) studio_.colour = studio_.recent_colours[nth];
        }
        if (button(gui, rect.cut_top(tool_row, 16), "Take paint of this colour in hand",
                   {true, true, 'p'})) {
            studio_.remember_colour();
            context_.run(concat("select ", context_.game.character().inventory.selected() + 1, ' ',
                                catalog().name(sim::paint_of(studio_.colour, catalog()))));
            return gui.close();
        }
        compose_recolouring(gui, rect, hex);
    }

private:
    const content::Catalog& catalog() const { return context_.game.catalog(); }

    static bool swatch(Gui& gui, Rect rect, bool chosen) {
        const Touch touch = gui.part(rect);
        if (chosen || touch.pointed_at)
            gui.paint.outline(rect.inset(-1), chosen ? look::accent : look::text);
        return touch.pressed;
    }

    /// The pointer sets both shares. With the focus, the arrows that do not leave it step the
    /// first.
    static void drag(Gui& gui, Rect rect, double& across, double* down) {
        const Touch touch = gui.part(rect);
        if (touch.held) {
            const glm::vec2 place =
                glm::clamp((gui.pointer() - rect.low()) / (rect.high() - rect.low()), 0.0F, 1.0F);
            across = place.x;
            if (down != nullptr) *down = 1 - place.y;
        }
        if (touch.focused)
            across = std::clamp(across + (gui.take(Key::left)    ? -0.04
                                          : gui.take(Key::right) ? 0.04
                                                                 : 0),
                                0.0, 1.0);
        const glm::vec2 mark(
            rect.x + rect.width * static_cast<float>(across),
            rect.y + rect.height * static_cast<float>(down != nullptr ? 1 - *down : 0.5));
        gui.paint.arc(mark, 7, 1, look::night, 4);
        gui.paint.arc(mark, 7, 1, touch.focused && gui.by_keyboard() ? look::accent : look::text,
                      2);
    }

    void compose_picker(Gui& gui, Rect& rect) {
        constexpr Ink white = 0xffffffff;
        constexpr Ink black = 0x000000ff;
        const Hsv before = hsv_;
        const Rect square = rect.cut_top(170, 10);
        const Ink pure = ink_from(rgb_from({hsv_.x, 1, 1}));
        gui.paint.gradient(square, {white, pure, pure, white});
        gui.paint.gradient(square, {0, 0, black, black});
        drag(gui, square, hsv_.y, &hsv_.z);
        const Rect hues = rect.cut_top(22, 10);
        for (int sixth = 0; sixth < 6; ++sixth) {
            const Ink left = ink_from(rgb_from({sixth / 6.0, 1, 1}));
            const Ink right = ink_from(rgb_from({(sixth + 1) / 6.0, 1, 1}));
            gui.paint.gradient(hues.column(sixth, 6, 0), {left, right, right, left});
        }
        drag(gui, hues, hsv_.x, nullptr);
        const Rect values = rect.cut_top(22, 12);
        const Ink bright = ink_from(rgb_from({hsv_.x, hsv_.y, 1}));
        gui.paint.gradient(values, {black, bright, bright, black});
        drag(gui, values, hsv_.z, nullptr);
        if (hsv_ != before) studio_.colour = rgb_from(hsv_);
    }

    void compose_recolouring(Gui& gui, Rect rect, const std::string& hex) {
        constexpr int columns = 8;
        constexpr int most_shown = 2 * columns;
        const bool of_a_box = studio_.has_both_corners();
        if (!kinds_) kinds_ = studio_.kinds_to_recolour();
        if (kinds_->empty())
            return gui.paint.paragraph(rect, "To recolour something, select it or hold it.",
                                       look::faint, Type::small);
        caption(gui, rect,
                of_a_box ? "Which block of the selection is to have it?"
                         : "Which block of the part in hand is to have it?");
        Rect row;
        const int count = std::min(static_cast<int>(kinds_->size()), most_shown);
        for (int nth = 0; nth < count; ++nth) {
            if (nth % columns == 0) row = rect.cut_top(42, 5);
            const Rect place = row.column(nth % columns, columns, 4);
            gui.paint.fill(place, look::well);
            context_.icons().item(gui.paint, place, {(*kinds_)[nth]});
            if (swatch(gui, place, nth == chosen_)) chosen_ = nth;
        }
        row = rect.inset(0, 6).cut_top(tool_row);
        const bool one = button(gui, row.column(0, 2), "Recolour that one", {.letter = 'r'});
        if (!button(gui, row.column(1, 2), "Every coloured one", {.letter = 'e'}) && !one) return;
        context_.run(concat(of_a_box ? "box recolour " + studio_.corners() : "carry recolour", ' ',
                            hex, ' ',
                            one ? catalog().name((*kinds_)[std::min(chosen_, count - 1)]) : ""));
        studio_.remember_colour();
        kinds_.reset();
    }

    const PlayContext& context_;
    Studio& studio_;
    /// A grey has no hue of its own to go back to.
    Hsv hsv_{0};
    std::optional<std::vector<Cell>> kinds_;
    int chosen_ = 0;
};

}  // namespace

StudioPage colour_page(const PlayContext& context) {
    return ColourPage(context);
}

}  // namespace inward::client
