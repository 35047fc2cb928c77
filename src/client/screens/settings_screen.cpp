#include "inward/client/screens/screens.hpp"
#include "inward/client/ui/widgets.hpp"
#include "inward/core/text.hpp"

namespace inward::client {
namespace {

class SettingsScreen {
public:
    explicit SettingsScreen(const UiContext& ui) : ui_(ui) {}

    void operator()(Gui& gui) {
        constexpr auto tabs = std::to_array<std::string_view>({"game", "keys"});
        take_new_key(gui);
        Rect inside = panel(gui, 860, 660, "Settings");
        choice(gui, {inside.high().x - 300, inside.y - 52, 300, 38}, tabs, tab_);
        Rect footer = inside.cut_bottom(look::row, 12);
        const std::string_view help =
            tab_ == 0 ? compose_preferences(gui, inside) : compose_keys(gui, inside);
        if (button(gui, footer.cut_right(130), "Done", {.primary = true})) gui.close();
        if (button(gui, footer.cut_right(130), "Defaults")) {
            const Bindings keys = ui_.settings.keys;
            if (tab_ == 0) ui_.settings = {};
            ui_.settings.keys = tab_ == 0 ? keys : Bindings();
        }
        gui.paint.text(footer, help, look::faint, Type::small);
    }

private:
    /// Returns the help for what the player is at.
    std::string_view compose_preferences(Gui& gui, Rect rect) {
        std::string_view help;
        for (const Preference& preference : preferences()) {
            Rect row = rect.cut_top(look::row, 9);
            if (gui.by_keyboard() ? gui.next_has_focus() : row.contains(gui.pointer()))
                help = preference.help;
            gui.paint.text(row.cut_left(300), preference.label);
            std::visit([&](const auto& kind) { compose(gui, row, kind); }, preference.field);
        }
        return help;
    }

    void compose(Gui& gui, Rect row, const Preference::Number& number) {
        double& value = ui_.settings.*number.value;
        const Rect figure = row.cut_right(70, 14);
        slider(gui, row, value, number.low, number.high, number.step);
        const bool automatic = number.value == &Settings::render_scale && value == 0;
        gui.paint.text(figure, automatic ? "Auto" : concat(value, number.unit), look::faint,
                       Type::body, Align::right);
    }

    void compose(Gui& gui, Rect row, const Preference::Flag& flag) {
        constexpr auto words = std::to_array<std::string_view>({"off", "on"});
        int on = static_cast<int>(ui_.settings.*flag.value);
        if (choice(gui, row, words, on)) ui_.settings.*flag.value = on != 0;
    }

    void compose(Gui& gui, Rect row, const Preference::Word& word) {
        std::string& value = ui_.settings.*word.value;
        int at = static_cast<int>(std::ranges::find(word.options, value) - word.options.begin());
        if (choice(gui, row, word.options, at)) value = word.options[at];
    }

    std::string_view compose_keys(Gui& gui, Rect rect) {
        keys_.compose(gui, rect, control_count, [&](int index, Rect cell, Touch touch) {
            const Control control{index};
            if (touch.pressed) awaited_ = control;
            const bool awaited = awaited_ == control;
            gui.paint.fill(cell, touch.pointed_at ? look::raised : look::well);
            const Rect cap = cell.cut_right(160, 0).inset(4);
            gui.paint.fill(cap, awaited ? look::accent : look::raised, 5);
            gui.paint.text(
                cap, awaited ? "Press a key" : ui_.window.label_of(ui_.settings.keys[control]),
                awaited ? look::on_accent : look::accent, Type::body, Align::centre);
            gui.paint.text(cell.inset(12, 0), facts_of(control).label);
        });
        return awaited_ ? "Any key, button or turn of the wheel. Esc keeps the old one."
                        : "Choose a control to change its key. Two that clash swap keys.";
    }

    void take_new_key(Gui& gui) {
        const Event* const event = gui.event();
        if (!awaited_ || event == nullptr || event->kind != Event::Kind::press) return;
        if (event->key != Key::escape && !event->by_controller)
            ui_.settings.keys.bind(*awaited_, event->key);
        awaited_.reset();
        gui.take_event();
    }

    UiContext ui_;
    int tab_ = 0;
    Grid keys_{38, 2};
    std::optional<Control> awaited_;
};

}  // namespace

Gui::Screen settings_screen(const UiContext& ui) {
    return SettingsScreen(ui);
}

}  // namespace inward::client
