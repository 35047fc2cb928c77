#pragma once

#include "inward/client/figures.hpp"
#include "inward/client/screens/hud.hpp"
#include "inward/game/replay/recorder.hpp"
#include "play_keys.hpp"
#include "title.hpp"

namespace inward::app {

/// The main loop of one world in the window: events, ticks, and a frame.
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
    bool over() const { return dialogs_.left() || pack_changed_; }
    /// The game runs, but nobody is playing it.
    bool idle() const;
    void advance(double seconds);
    void follow_pack();
    void sound_events();
    void outline_aim();
    void paint_over_world();
    std::string advice();

    Shell& shell_;
    PlayedWorld world_;
    game::Game& game_ = world_.game;
    std::optional<game::Recorder> recorder_;
    client::Hud hud_{world_.context};
    client::Particles particles_;
    SaveDialogs dialogs_{world_};
    PhotoMode photo_mode_{world_};
    Overlays overlays_{world_};
    PlayKeys keys_{world_, dialogs_, photo_mode_, overlays_};

    std::optional<ChosenWorld> next_world_;
    /// The setting when it was last given to the game, and how many loads there had been by then.
    std::pair<double, std::size_t> zoom_speed_given_{0, 0};
    bool acting_ = false;

    tools::ScratchWorld* scratch_ = nullptr;
    Clock::time_point pack_followed_;
    bool pack_changed_ = false;
};

}  // namespace inward::app
