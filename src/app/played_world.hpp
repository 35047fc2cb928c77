#pragma once

#include "game_view.hpp"
#include "inward/client/screens/hud.hpp"
#include "inward/client/studio/studio.hpp"
#include "inward/client/ui/controls.hpp"
#include "inward/game/commands/console.hpp"

namespace inward::app {

/// What the parts of Play share: a game in the window, the console that all changes to it go
/// through, and the screens over it.
class PlayedWorld {
public:
    PlayedWorld(Shell& owner, const game::GameSetup& setup)
        : shell(owner), view(owner, setup, {"Opening the world…", true}) {}

    /// Shows the progress of one that takes long.
    std::optional<game::Reply> start(const std::string& line);
    /// An Error if the command fails.
    void run(const std::string& line) { ask(line); }
    game::Reply ask(const std::string& line);

    void open(client::Gui::Screen screen);
    /// The one screen under which the game goes on.
    void open_console(client::Gui::Screen screen);
    /// After anything that may have closed a screen.
    void follow_screens();
    bool in_console() const { return in_console_; }
    bool paused() const { return shell.gui.showing() && !in_console_; }

    Shell& shell;
    GameView view;
    game::Game& game = view.game;
    game::Console console{game};
    client::Controls controls;
    client::ItemPictures pictures{game};
    client::Studio studio{game};
    client::PlayContext context{
        shell.ui(), game,   view.renderer,
        pictures,   studio, [this](const std::string& line) { return ask(line); }};
    std::optional<client::Aimed> aimed;

private:
    bool in_console_ = false;
};

}  // namespace inward::app
