// The screens that are a few buttons each.
#include "inward/client/screens/screens.hpp"
#include "inward/client/ui/icons.hpp"
#include "inward/client/ui/widgets.hpp"
#include "inward/core/text.hpp"
#include "inward/game/worlds/world_list.hpp"
#include "inward/sim/life/life.hpp"

namespace inward::client {
namespace {

/// Returns the one that is pressed.
std::optional<Control> compose_controls(Gui& gui, Grid& list, Rect rect, const UiContext& ui) {
    std::optional<Control> pressed;
    gui.paint.text(rect.cut_bottom(20, 2), "Choose a control to use it", look::disabled,
                   Type::small, Align::centre);
    list.compose(gui, rect, control_count, [&](int index, Rect row, Touch touch) {
        // Everyone knows how to walk.
        const Control control{(index + static_cast<int>(Control::shrink)) % control_count};
        if (touch.pressed) pressed = control;
        if (touch.pointed_at) gui.paint.fill(row, look::raised, 5);
        const std::string key = ui.key_for(control);
        const Rect cap = row.cut_left(std::max(gui.paint.width(key, Type::small) + 14, 28.0F), 10);
        gui.paint.fill(cap, look::well, 5);
        gui.paint.text(cap, key, look::accent, Type::small, Align::centre);
        gui.paint.text(row, facts_of(control).label, look::faint, Type::small);
    });
    return pressed;
}

}  // namespace

Gui::Screen title_screen(const UiContext& ui, WorldOpener open, std::function<void()> quit) {
    return [ui, open = std::move(open), quit = std::move(quit)](Gui& gui) {
        const Rect screen = gui.paint.screen();
        const Ink dark = look::faded(look::night, 0.9);
        const Ink clear = look::faded(look::night, 0);
        gui.paint.gradient({0, 0, 980, screen.height}, {dark, clear, clear, dark});
        Rect column{80, screen.centre().y - 220, 640, 460};
        Rect logo = column.cut_top(110, 2);
        paint_emblem(gui.paint, logo.cut_left(84, 20).centre(), 48);
        gui.paint.text(logo, "Inward", look::text, Type::logo);
        gui.paint.text(column.cut_top(30, 60), "Every block holds a world.");
        column.width = 320;
        if (button(gui, column.cut_top(54, 12), "Play", {.primary = true})) {
            gui.open(game::WorldList(ui.resources).worlds().empty() ? new_world_screen(ui, open)
                                                                    : worlds_screen(ui, open));
        }
        if (button(gui, column.cut_top(46, 12), "Worlds", {.letter = 'w'}))
            gui.open(worlds_screen(ui, open));
        if (button(gui, column.cut_top(46, 12), "Settings", {.letter = 's'}))
            gui.open(settings_screen(ui));
        if (button(gui, column.cut_top(46, 12), "Quit", {.letter = 'q'})) quit();
        gui.take(Key::escape);
    };
}

Gui::Screen pause_screen(const PlayContext& context, PauseActions actions) {
    return [&context, actions = std::move(actions), list = Grid{24}](Gui& gui) mutable {
        Rect inside = panel(gui, 760, 494, "Paused");
        const Rect side = inside.cut_right(286, 20);
        const auto offer = [&](Rect rect, const char* label, char letter,
                               const std::function<void()>& act) {
            if (button(gui, rect, label, {.letter = letter})) act();
        };
        if (button(gui, inside.cut_top(54, 14), "Resume", {.primary = true})) gui.close();
        Rect row = inside.cut_top(46, 14);
        offer(row.column(0, 2), "Places", 'c', [&] { gui.open(places_screen(context)); });
        offer(row.column(1, 2), "Settings", 't', [&] { gui.open(settings_screen(context.ui)); });
        row = inside.cut_top(46);
        offer(row.column(0, 2), "Save", 's', actions.save);
        offer(row.column(1, 2), "Save as…", 'a', actions.save_as);
        row = inside.cut_top(46, 14);
        offer(row.column(0, 2), "Load", 'l', actions.load);
        offer(row.column(1, 2), "Previous save", 'p', actions.load_previous);
        offer(inside.cut_top(46), "Save and leave for the title", 'v', actions.save_and_leave);
        offer(inside.cut_top(46), "Quit the game", 'q', actions.quit);
        const bool still = context.game.simulation().life().state.still;
        if (button(gui, inside.cut_top(46), still ? "Let the world go on" : "Hold the world still",
                   {.enabled = !context.game.character().survives(), .letter = 'w'}))
            context.run(still ? "still off" : "still on");
        if (const std::optional<Control> control = compose_controls(gui, list, side, context.ui))
            actions.use(*control);
        if (gui.take(context.ui.settings.keys[Control::save])) actions.save();
        if (gui.take(context.ui.settings.keys[Control::load])) actions.load();
    };
}

Gui::Screen death_screen(const PlayContext& context) {
    return [&context](Gui& gui) {
        gui.paint.fill(gui.paint.screen(), 0x80101060, 0);
        Rect inside = panel(gui, 560, 208, context.game.simulation().last_harm());
        const bool asked = button(gui, inside.cut_bottom(46), "Respawn", {.primary = true});
        gui.paint.paragraph(inside,
                            concat("You keep all that you carry, and ",
                                   context.ui.key_for(Control::go_back), " brings you back here."),
                            look::faint);
        if (!asked && !gui.take(Key::escape)) return;
        context.run("respawn");
        gui.close();
    };
}

}  // namespace inward::client
