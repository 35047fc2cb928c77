#pragma once

#include "inward/render/renderer.hpp"
#include "shell.hpp"

namespace inward::app {

/// A game, as the window shows it and the speaker sounds it. The title has one too.
class GameView {
public:
    /// Shows its progress until the first picture has settled.
    GameView(Shell& shell, const game::GameSetup& setup, const Wait& wait);
    /// Screens may hold on to the game, so they go with it.
    ~GameView() { shell_.gui.close_all(); }
    GameView(const GameView&) = delete;
    GameView& operator=(const GameView&) = delete;

    /// Calls `tick` for each one that is due.
    void run_ticks(double seconds, const std::function<void()>& tick);
    /// How far the picture is behind the last tick, in ticks.
    double behind() const { return std::max(0.0, 1 - owed_ticks_); }
    double render_scale() const { return graphics_.render_scale; }

    /// Takes on the quality, the lens and the window's size. `draw` does that too.
    void follow_settings();
    /// A game that is `paused` is drawn only until its picture stops changing. `decorate` may add
    /// to the scene.
    void draw(double seconds, bool paused, const std::function<void()>& decorate = {});
    /// The last frame was the same picture again, and so cost next to nothing.
    bool at_rest() const;
    /// Something that shows may have changed, though the game is paused.
    void wake() { frames_unchanged_ = 0; }
    /// Of the last frame, as a small PNG.
    std::string cover_picture() const;

    /// On top of the field of view.
    double lens = 1;
    /// Streams more detail than the frames show, for a photograph to gather.
    bool streams_finely = false;

private:
    game::Game start_game(const game::GameSetup& setup, const Wait& wait);
    void adapt_exposure(double seconds);

    Shell& shell_;
    std::optional<Shell::Waiting> waiting_;
    render::Graphics graphics_;
    render::gl::Stopwatch stopwatch_;
    /// What the eye has adapted to so far.
    std::optional<float> exposure_;
    double owed_ticks_ = 0;
    int frames_unchanged_ = 0;
    /// What the processor took over the last frame, if that is one to judge the graphics by.
    std::optional<double> last_work_;
    std::tuple<render::Size, client::Settings, Vec3> last_drawn_with_;

public:
    game::Game game;
    render::Renderer renderer{game.resources()};
    render::Scene scene;
};

}  // namespace inward::app
