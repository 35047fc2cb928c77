#include "play_keys.hpp"

#include <iomanip>

#include "inward/client/settings/hints.hpp"
#include "inward/sim/studio/parts.hpp"

namespace inward::app {
namespace {

constexpr std::chrono::milliseconds double_press{300};
constexpr double degrees_per_pixel = 0.12;

}  // namespace

void PlayKeys::handle(const client::Event& event) {
    if (event.kind == client::Event::Kind::close) {
        world_.shell.attempt([this] { dialogs_.ask_to_quit(); });
    } else if (world_.shell.gui.showing()) {
        world_.shell.handle_on_screen(event);
        if (event.kind == client::Event::Kind::press) world_.view.wake();
    } else {
        world_.shell.obey([&] { handle_in_world(event); });
    }
    world_.follow_screens();
    if (event.kind == client::Event::Kind::focus_lost && !world_.paused()) dialogs_.pause();
}

void PlayKeys::handle_in_world(const client::Event& event) {
    if (event.repeated) return;
    if (event.presses(client::Key::escape))
        return photo_mode_.active() ? photo_mode_.toggle() : dialogs_.pause();
    const client::Bindings& keys = world_.shell.settings().keys;
    // Few layouts have the slash where the US one does.
    if (event.text == "/" &&
        keys[client::Control::console] == client::Bindings()[client::Control::console])
        return open_console();
    const std::optional<client::Control> control =
        event.control ? event.control : keys.control_for(event.key);
    if (!control && event.kind == client::Event::Kind::press) {
        for (const auto& [id, pack] : world_.game.catalog().pack_scripts()) {
            if (pack.keys.contains(event.letter))
                return world_.run(concat(id, ':', pack.keys.at(event.letter)));
        }
    }
    if (!control) return;
    const std::optional<sim::Action> action = client::action_of(*control);
    if (event.kind == client::Event::Kind::release && action) world_.controls.release(*action);
    if (event.kind != client::Event::Kind::press) return;
    client::note_use(*control, world_.game, world_.shell.user);
    if (action) return hold(*action);
    use(*control);
}

void PlayKeys::hold(sim::Action action) {
    // There is no crosshair to aim by.
    if (photo_mode_.active() &&
        (action == sim::Action::break_block || action == sim::Action::place))
        return;
    world_.controls.press(action);
    if (world_.game.simulation().autopilot_running()) world_.run("stop");
    if (action != sim::Action::jump || world_.game.character().survives()) return;
    if (Clock::now() - std::exchange(last_jump_, Clock::now()) < double_press) {
        world_.run(world_.game.player().flying ? "mode walk" : "mode fly");
        last_jump_ = {};
    }
}

void PlayKeys::use(client::Control control) {
    switch (control) {
        case client::Control::pick:
            return world_.run("pick");
        case client::Control::dive:
            return world_.run("dive 3");
        case client::Control::rise:
            return world_.run("home");
        case client::Control::go_back:
            return world_.run("retrace");
        case client::Control::mark:
            return world_.open(client::new_waypoint_prompt(world_.context));
        case client::Control::places:
            return world_.open(client::places_screen(world_.context));
        case client::Control::journal:
            return world_.open(client::journal_screen(world_.context));
        case client::Control::carry:
            return world_.run(world_.game.character().survives() ? "carry" : "carry copy");
        case client::Control::explain:
            return overlays_.toggle_explanation();
        case client::Control::inventory:
            return world_.open(client::inventory_screen(world_.context));
        case client::Control::fine:
            return world_.run(world_.game.simulation().builder().fine() ? "hand coarse"
                                                                        : "hand fine");
        case client::Control::box:
            return world_.run(world_.game.simulation().builder().has_corner() && !world_.aimed
                                  ? "corner cancel"
                                  : "corner");
        case client::Control::select:
            return world_.studio.mark_corner();
        case client::Control::studio:
            if (world_.game.character().survives()) fail("the tools are for creative alone");
            return world_.open(client::studio_screen(world_.context));
        case client::Control::turn_part:
            return world_.run("carry turn y -1");
        case client::Control::scale_part: {
            const sim::PartNote note =
                sim::note_of(world_.game.world(), sim::part_in_hand(world_.game.character()));
            return world_.run(
                concat("carry spread ", (note.spread > 0 ? note.spread : note.levels + 1) - 1));
        }
        case client::Control::undo:
            return world_.run(world_.game.simulation().builder().has_corner() ? "corner cancel"
                                                                              : "undo");
        case client::Control::redo:
            return world_.run("redo");
        case client::Control::save:
            return dialogs_.save();
        case client::Control::load:
            return dialogs_.ask_to_load("load");
        case client::Control::picture:
            return photo_mode_.take_picture();
        case client::Control::photo_mode:
            return photo_mode_.toggle();
        case client::Control::figures:
            return overlays_.toggle_statistics();
        case client::Control::full_screen:
            world_.shell.user.settings().full_screen = !world_.shell.settings().full_screen;
            return;
        case client::Control::console:
            return open_console();
        case client::Control::previous_slot:
        case client::Control::next_slot: {
            const int step = control == client::Control::next_slot ? 1 : -1;
            if (photo_mode_.active()) return photo_mode_.turn_dial(-step);
            const int slot =
                world_.game.character().inventory.selected() + step + sim::hotbar_slots;
            return world_.run(concat("select ", slot % sim::hotbar_slots + 1));
        }
        default: {
            const int slot = static_cast<int>(control) - static_cast<int>(client::Control::slot_1);
            if (photo_mode_.active()) return photo_mode_.choose_dial(slot);
            return world_.run(concat("select ", slot + 1));
        }
    }
}

void PlayKeys::open_console() {
    world_.open_console([this](client::Gui& gui) {
        if (const std::optional<std::string> line = console_panel_.compose(gui)) enter_line(*line);
    });
}

void PlayKeys::enter_line(const std::string& line) {
    const std::string name = world_.console.name_in(line);
    if (name.starts_with("load") && world_.game.saving().has_unsaved_edits())
        return dialogs_.ask_to_load(line);
    if (name.starts_with("save")) dialogs_.prepare_to_save();
    if (const std::optional<game::Reply> reply = world_.start(line))
        console_panel_.show_reply(*reply);
    if (line.empty() || world_.game.simulation().autopilot_running() ||
        (name.starts_with("save") && world_.game.saving().saver().busy()))
        world_.shell.gui.close();
}

void PlayKeys::turn_head() {
    const client::Settings& settings = world_.shell.settings();
    const glm::dvec2 turn = world_.shell.window.take_mouse_motion() * degrees_per_pixel *
                            (settings.sensitivity / 100) / world_.view.lens;
    if (turn == glm::dvec2(0)) return;
    // Nine digits are far finer than a pixel, and keep a replay easy to read.
    world_.run(concat(std::setprecision(9), "look ", world_.game.player().yaw + turn.x, ' ',
                      std::clamp(world_.game.player().pitch + (settings.invert ? turn.y : -turn.y),
                                 -90.0, 90.0)));
}

void PlayKeys::relay_printing() {
    for (const std::string& line : world_.game.printed().take()) {
        complain("print: " + line);
        console_panel_.show_printed(line);
    }
}

}  // namespace inward::app
