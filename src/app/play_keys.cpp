// What keys and buttons do in a world.
#include "inward/client/settings/hints.hpp"
#include "play.hpp"

namespace inward::app {
namespace {

constexpr std::chrono::milliseconds double_press{300};

}  // namespace

void Play::handle(const client::Event& event) {
    if (event.kind == client::Event::Kind::close) {
        shell_.attempt([this] { ask_to_quit(); });
    } else if (shell_.gui.showing()) {
        shell_.handle_on_screen(event);
    } else {
        shell_.obey([&] { handle_in_world(event); });
    }
    in_console_ = in_console_ && shell_.gui.showing();
    if (event.kind == client::Event::Kind::focus_lost && !paused()) pause();
    shell_.window.capture_mouse(!shell_.gui.showing());
}

void Play::handle_in_world(const client::Event& event) {
    if (event.repeated) return;
    if (event.presses(client::Key::escape)) return pause();
    const client::Bindings& keys = shell_.settings().keys;
    // Few layouts have the slash where the US one does.
    if (event.text == "/" &&
        keys[client::Control::console] == client::Bindings()[client::Control::console])
        return open_console();
    const std::optional<client::Control> control = keys.control_for(event.key);
    if (!control) return;
    const std::optional<sim::Action> action = client::action_of(*control);
    if (event.kind == client::Event::Kind::release && action) controls_.release(*action);
    if (event.kind != client::Event::Kind::press) return;
    client::note_use(*control, game_, shell_.user);
    if (action) return hold(*action);
    use(*control);
}

void Play::hold(sim::Action action) {
    controls_.press(action);
    if (game_.autopilot_running()) command("stop");
    if (action != sim::Action::jump || game_.character().survives()) return;
    if (Clock::now() - std::exchange(last_jump_, Clock::now()) < double_press) {
        command(game_.player().flying ? "mode walk" : "mode fly");
        last_jump_ = {};
    }
}

void Play::use(client::Control control) {
    const int levels_down = game_.simulation().levels_down();
    switch (control) {
        case client::Control::pick:
            return command("pick");
        case client::Control::dive:
            return command("dive 3");
        case client::Control::rise:
            return command(concat("rise ", std::max(levels_down, 1)));
        case client::Control::go_back:
            return command("back");
        case client::Control::mark:
            return open(client::new_waypoint_prompt(context_));
        case client::Control::places:
            return open(client::places_screen(context_));
        case client::Control::journal:
            return open(client::journal_screen(context_));
        case client::Control::carry:
            return command(game_.character().survives() ? "carry" : "carry copy");
        case client::Control::explain:
            explains_ = !explains_;
            return;
        case client::Control::inventory:
            return open(client::inventory_screen(context_));
        case client::Control::fine:
            return command(game_.simulation().builder().fine() ? "hand coarse" : "hand fine");
        case client::Control::box:
            return command(game_.simulation().builder().has_corner() && !aimed_ ? "corner cancel"
                                                                                : "corner");
        case client::Control::undo:
            return command(game_.simulation().builder().has_corner() ? "corner cancel" : "undo");
        case client::Control::redo:
            return command("redo");
        case client::Control::save:
            return save();
        case client::Control::load:
            return ask_to_load("load");
        case client::Control::picture:
            return take_picture();
        case client::Control::photo_mode:
            return toggle_photo_mode();
        case client::Control::figures:
            shows_figures_ = !shows_figures_;
            return;
        case client::Control::full_screen:
            shell_.user.settings().full_screen = !shell_.settings().full_screen;
            return;
        case client::Control::console:
            return open_console();
        case client::Control::previous_slot:
        case client::Control::next_slot: {
            const int step = control == client::Control::next_slot ? 1 : -1;
            if (in_photo_mode_) return turn_lens(-step);
            const int slot = game_.character().inventory.selected() + step + sim::hotbar_slots;
            return command(concat("select ", slot % sim::hotbar_slots + 1));
        }
        default:
            return command(concat("select ", static_cast<int>(control) -
                                                 static_cast<int>(client::Control::slot_1) + 1));
    }
}

void Play::open(client::Gui::Screen screen) {
    controls_.release_all();
    if (std::exchange(in_console_, false)) shell_.gui.close_all();
    shell_.gui.open(std::move(screen));
}

void Play::open_console() {
    open([this](client::Gui& gui) {
        if (const std::optional<std::string> line = console_panel_.compose(gui)) enter_line(*line);
    });
    in_console_ = true;
}

void Play::enter_line(const std::string& line) {
    const std::string name = console_.name_in(line);
    if (name.starts_with("load") && game_.has_unsaved_edits()) return ask_to_load(line);
    if (name.starts_with("save")) prepare_to_save();
    if (const std::optional<game::Reply> reply = start_command(line))
        console_panel_.show_reply(*reply);
    if (line.empty() || game_.autopilot_running() ||
        (name.starts_with("save") && game_.saver().busy()))
        shell_.gui.close();
}

}  // namespace inward::app
