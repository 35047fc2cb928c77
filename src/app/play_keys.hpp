#pragma once

#include "inward/client/screens/console_panel.hpp"
#include "overlays.hpp"
#include "photo_mode.hpp"
#include "save_dialogs.hpp"

namespace inward::app {

/// What keys, buttons and the console's lines do in a world.
class PlayKeys {
public:
    PlayKeys(PlayedWorld& world, SaveDialogs& dialogs, PhotoMode& photo_mode, Overlays& overlays)
        : world_(world), dialogs_(dialogs), photo_mode_(photo_mode), overlays_(overlays) {}

    void handle(const client::Event& event);
    /// By the mouse's motion since the last call.
    void turn_head();
    /// Shows what scripts have printed.
    void relay_printing();

private:
    void handle_in_world(const client::Event& event);
    void hold(sim::Action action);
    void use(client::Control control);
    void open_console();
    void enter_line(const std::string& line);

    PlayedWorld& world_;
    SaveDialogs& dialogs_;
    PhotoMode& photo_mode_;
    Overlays& overlays_;
    client::ConsolePanel console_panel_;
    Clock::time_point last_jump_;
};

}  // namespace inward::app
