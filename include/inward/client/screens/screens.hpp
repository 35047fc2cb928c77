// The game's screens. Those inside a world change it through console commands alone.
#pragma once

#include "inward/client/settings/settings.hpp"
#include "inward/client/ui/gui.hpp"
#include "inward/client/ui/icons.hpp"
#include "inward/client/ui/messages.hpp"
#include "inward/client/ui/window.hpp"
#include "inward/game/commands/console.hpp"
#include "inward/game/game.hpp"
#include "inward/render/renderer.hpp"

namespace inward::client {

class Studio;

/// What every screen may need. It must outlive them.
struct UiContext {
    std::string key_for(Control control) const {
        return window.by_controller() ? Controller::label_of(control)
                                      : window.label_of(settings.keys[control]);
    }

    content::Resources& resources;
    Window& window;
    Settings& settings;
    Messages& messages;
};

/// The same for one that is played.
struct PlayContext {
    /// They must not be kept, since a load or an import can bring other types.
    Icons icons() const { return {game.catalog(), renderer.atlas(), pictures}; }
    /// An Error if the command fails.
    void run(const std::string& line) const { ask(line); }

    UiContext ui;
    game::Game& game;
    const render::Renderer& renderer;
    ItemPictures& pictures;
    Studio& studio;
    /// The same, with the reply.
    std::function<game::Reply(const std::string& line)> ask;
};

/// Starts a save. One that is `fresh` has only just been made.
using WorldOpener = std::function<void(const std::filesystem::path& save, bool fresh)>;

Gui::Screen title_screen(const UiContext& ui, WorldOpener open, std::function<void()> quit);
Gui::Screen worlds_screen(const UiContext& ui, WorldOpener open);
Gui::Screen new_world_screen(const UiContext& ui, WorldOpener open);
Gui::Screen settings_screen(const UiContext& ui);
/// For a controller. It closes before it hands over what was typed.
Gui::Screen keyboard_screen(std::function<void(const std::string&)> accept);

struct PauseActions {
    std::function<void()> save;
    std::function<void()> save_as;
    std::function<void()> load;
    std::function<void()> load_previous;
    std::function<void()> save_and_leave;
    std::function<void()> quit;
    std::function<void(Control)> use;
};

Gui::Screen pause_screen(const PlayContext& context, PauseActions actions);
Gui::Screen death_screen(const PlayContext& context);
Gui::Screen inventory_screen(const PlayContext& context);
Gui::Screen places_screen(const PlayContext& context);
Gui::Screen studio_screen(const PlayContext& context);
Gui::Screen journal_screen(const PlayContext& context);
/// For the panel that a script has opened.
Gui::Screen panel_screen(const PlayContext& context);
Gui::Screen new_waypoint_prompt(const PlayContext& context);

}  // namespace inward::client
