#include "played_world.hpp"

namespace inward::app {

std::optional<game::Reply> PlayedWorld::start(const std::string& line) {
    const std::string name = console.name_in(line);
    const bool imports = name.ends_with(" import") || name.ends_with(" add");
    const char* const what = imports                     ? "Importing…"
                             : name.ends_with(" export") ? "Exporting…"
                             : name == "film"            ? "Filming…"
                                                         : "Going down…";
    const Shell::Waiting waiting(shell, {.what = what, .keeps_presses = name != "film"});
    return console.start(line);
}

game::Reply PlayedWorld::ask(const std::string& line) {
    game::Reply reply = start(line).value_or(game::Reply());
    if (!game::succeeded(reply)) fail(reply.at("error").get<std::string>());
    return reply;
}

void PlayedWorld::open(client::Gui::Screen screen) {
    controls.release_all();
    if (std::exchange(in_console_, false)) shell.gui.close_all();
    shell.gui.open(std::move(screen));
}

void PlayedWorld::open_console(client::Gui::Screen screen) {
    open(std::move(screen));
    in_console_ = true;
}

void PlayedWorld::follow_screens() {
    in_console_ = in_console_ && shell.gui.showing();
    shell.window.capture_mouse(!shell.gui.showing());
}

}  // namespace inward::app
