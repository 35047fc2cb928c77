#pragma once

#include "game_view.hpp"
#include "inward/client/ui/console_panel.hpp"
#include "inward/client/ui/controls.hpp"
#include "inward/client/ui/hud.hpp"
#include "inward/game/replay/recorder.hpp"
#include "inward/tools/packs/scratch_world.hpp"
#include "title.hpp"

namespace inward::app {

/// One world in the window. play.cpp has the loop; play_keys.cpp has what keys do, play_saving.cpp
/// saving and leaving, play_pictures.cpp photographs, and play_workshop.cpp what packs' authors
/// use.
class Play {
public:
    Play(Shell& shell, const game::GameSetup& setup, const OptionalPath& record);
    /// For the world that the command line asks for.
    void apply(const Options& options);
    /// Until the player leaves. Returns the world that they left it for, if any.
    std::optional<ChosenWorld> run(bool fresh = false);
    /// Returns true if it ended because the pack changed, and the world goes on from a new setup.
    bool run_scratch(tools::ScratchWorld& scratch);

private:
    void add_window_commands();
    void run_frames();
    void advance(double seconds);
    void turn_head();
    void sound_events();
    void outline_aim();
    void paint_over_world();
    std::string advice();
    bool paused() const { return shell_.gui.showing() && !in_console_; }
    /// The game runs, but nobody is playing it.
    bool idle() const;

    std::optional<game::Reply> start_command(const std::string& line);
    /// An Error if it fails.
    void command(const std::string& line);
    void handle(const client::Event& event);
    void handle_in_world(const client::Event& event);
    void hold(sim::Action action);
    void use(client::Control control);
    void open(client::Gui::Screen screen);
    void open_console();
    void enter_line(const std::string& line);

    void pause();
    void prepare_to_save();
    void save(const std::string& line = "save");
    void finish_saving();
    /// `line` is the command that loads.
    void ask_to_load(const std::string& line);
    /// Asks first, if there is unsaved work.
    void leave(const std::string& verb, const std::function<void()>& afterwards);
    void ask_to_quit();
    void rescue_unsaved_work();
    void offer_rescue();

    void add_picture_commands();
    void toggle_photo_mode();
    void turn_lens(int notches);
    void take_picture();

    void follow_pack();
    void relay_printing();
    void explain_aim(const world::NodeRef& block);
    void paint_workshop() const;

    Shell& shell_;
    GameView game_view_;
    game::Game& game_ = game_view_.game;
    game::Console console_{game_};
    std::optional<game::Recorder> recorder_;
    client::PlayContext context_{shell_.ui(), game_, game_view_.renderer.atlas(),
                                 [this](const std::string& line) { command(line); }};
    client::Controls controls_;
    client::Hud hud_{context_};
    client::ConsolePanel console_panel_;

    std::optional<Cell> aimed_;
    std::optional<ChosenWorld> next_world_;
    double frame_seconds_ = 0;
    /// The setting when it was last given to the game, and how many loads there had been by then.
    std::pair<double, std::size_t> zoom_speed_given_{0, 0};
    Clock::time_point last_jump_;
    bool in_console_ = false;
    bool acting_ = false;
    bool in_photo_mode_ = false;
    bool shows_figures_ = false;
    bool left_ = false;

    tools::ScratchWorld* scratch_ = nullptr;
    Clock::time_point pack_followed_;
    bool pack_changed_ = false;
    bool explains_ = false;
    /// The site that the overlay speaks of.
    generation::SiteRef explained_;
    std::string explanation_;
};

}  // namespace inward::app
