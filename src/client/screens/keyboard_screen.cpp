#include "inward/client/screens/screens.hpp"
#include "inward/client/ui/widgets.hpp"

namespace inward::client {

Gui::Screen keyboard_screen(std::function<void(const std::string&)> accept) {
    return [accept = std::move(accept), text = std::string(), keys = Grid{46, 13},
            capitals = false](Gui& gui) mutable {
        constexpr std::string_view small = "abcdefghijklmnopqrstuvwxyz0123456789-_ .,:/#@~+!?'()";
        Rect inside = panel(gui, 720, 420, "Type");
        const Rect line = inside.cut_top(look::row, 12);
        gui.paint.fill(line, look::well);
        gui.paint.text(line.inset(12, 0), text + '_');
        const Rect buttons = inside.cut_bottom(look::row);
        keys.compose(gui, inside, small.size(), [&](int index, Rect cell, Touch touch) {
            const char letter =
                capitals && index < 26 ? static_cast<char>('A' + index) : small[index];
            gui.paint.fill(cell, touch.pointed_at ? look::lit : look::raised);
            gui.paint.text(cell, letter == ' ' ? "␣" : std::string(1, letter), look::text,
                           Type::body, Align::centre);
            if (touch.pressed) text += letter;
            capitals = capitals != touch.pressed_otherwise;
        });
        if (button(gui, buttons.column(0, 3), "Done", {.primary = true})) {
            gui.close();
            if (!text.empty()) accept(text);
        }
        if (button(gui, buttons.column(1, 3), "Capitals (X)")) capitals = !capitals;
        const bool spare = gui.event() != nullptr && gui.event()->presses_spare_button();
        if (spare) gui.take_event();
        const bool erases = button(gui, buttons.column(2, 3), "Erase (Y)") || spare;
        if (erases && !text.empty()) text.pop_back();
    };
}

}  // namespace inward::client
