#include "inward/client/screens/screens.hpp"
#include "inward/client/ui/widgets.hpp"
#include "inward/core/text.hpp"
#include "inward/game/commands/console.hpp"
#include "inward/sim/life/handling.hpp"
#include "tooltip.hpp"

namespace inward::client {
namespace {

class PanelScreen {
public:
    explicit PanelScreen(const PlayContext& context)
        : context_(context),
          panel_(context.game.simulation().life().state.panel.value()),
          line_(panel_.field.value_or("")) {}

    void operator()(Gui& gui) {
        constexpr float width = sim::hotbar_slots * pitch - gap;
        const float text_height =
            panel_.text.empty() ? 0 : std::min(gui.paint.extent(panel_.text, width).y, 260.0F) + 14;
        const float slots_height =
            panel_.slots == 0 ? 0 : rows_of(panel_.slots) * pitch + 4 * pitch + 44;
        Rect inside = panel(gui, width + 48,
                            146 + text_height + slots_height + (panel_.field ? look::row + 14 : 0),
                            panel_.title);
        if (text_height > 0)
            gui.paint.paragraph(inside.cut_top(text_height, 0), panel_.text, look::text);
        const bool entered = panel_.field && field(gui, inside.cut_top(look::row, 14), line_);
        Rect foot = inside.cut_bottom(look::row);
        if (panel_.slots > 0) compose_slots(gui, inside);

        const auto count = static_cast<int>(panel_.buttons.size());
        for (int at = 0; at < count; ++at) {
            if (button(gui, foot.column(at, count + 1), panel_.buttons[at], {.primary = at == 0}) ||
                (entered && at == 0))
                return leave(gui,
                             concat("panel press ", at + 1, ' ', game::as_last_word(line_.text())));
        }
        if (button(gui, count > 0 ? foot.column(count, count + 1) : foot.cut_right(180), "Close") ||
            gui.take(Key::escape) ||
            (!panel_.field && gui.take(context_.ui.settings.keys[Control::inventory])))
            leave(gui, "panel close");
    }

private:
    static constexpr float gap = 4;
    static constexpr float pitch = look::slot + gap;

    static float rows_of(int slots) {
        return std::ceil(static_cast<float>(slots) / sim::hotbar_slots);
    }

    void leave(Gui& gui, const std::string& command) const {
        gui.close();
        context_.run(command);
    }

    void compose_slots(Gui& gui, Rect rect) const {
        const sim::Inventory& pack = context_.game.character().inventory;
        std::optional<std::pair<Rect, content::Item>> pointed_at;
        const auto compose = [&](Rect area, int place, content::Stack stack,
                                 std::string_view command, int slot) {
            const Rect cell{area.x + pitch * static_cast<float>(place % sim::hotbar_slots),
                            area.y + pitch * (rows_of(place + 1) - 1), look::slot, look::slot};
            const Touch touch = gui.part(cell);
            gui.paint.fill(cell, touch.pointed_at ? look::lit : look::raised);
            context_.icons().stack(gui.paint, cell, stack);
            if (stack.empty() || !touch.pointed_at) return;
            pointed_at = {cell, stack.item};
            if (touch.pressed || touch.pressed_otherwise)
                context_.run(concat(command, slot, touch.pressed ? "" : " 1"));
        };
        const std::vector<content::Stack> stored =
            sim::panel_slots(context_.game.simulation().life());
        const Rect upper = rect.cut_top(rows_of(panel_.slots) * pitch, 0);
        for (int slot = 0; slot < panel_.slots; ++slot)
            compose(upper, slot, stored[slot], "panel take ", slot);
        gui.paint.text(rect.cut_top(32, 0), "Click moves a stack across · right-click moves one",
                       look::faint, Type::small, Align::centre);
        // The hotbar comes last, as it does in the inventory.
        for (int place = 0; place < sim::first_crafting_slot; ++place) {
            const int slot = (place + sim::hotbar_slots) % sim::first_crafting_slot;
            compose(rect, place, pack[slot], "panel put ", slot);
        }
        if (pointed_at)
            paint_tooltip(gui.paint, pointed_at->first, context_.icons(), pointed_at->second,
                          nullptr, pack);
    }

    const PlayContext& context_;
    sim::Panel panel_;
    TextLine line_;
};

}  // namespace

Gui::Screen panel_screen(const PlayContext& context) {
    return PanelScreen(context);
}

}  // namespace inward::client
