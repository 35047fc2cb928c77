#include "game_view.hpp"

#include <cmath>

#include <glm/trigonometric.hpp>

#include "inward/client/game_scene.hpp"

namespace inward::app {
namespace {

/// After a longer stall the game slows down rather than leaping.
constexpr double most_ticks_a_frame = 15;
/// For fades and anti-aliasing to come to rest.
constexpr int frames_to_rest = 12;

}  // namespace

GameView::GameView(Shell& shell, const game::GameSetup& setup, const Wait& wait)
    : shell_(shell), game(start_game(setup, wait)) {
    follow_settings();
    game.settle();
    waiting_.reset();
    client::compose_scene(game, 0, scene);
    draw(0, false);
    shell.begin_frame();
}

game::Game GameView::start_game(const game::GameSetup& setup, const Wait& wait) {
    waiting_.emplace(shell_, wait);
    shell_.show_progress(0);
    return {setup, shell_.resources, [this](double fraction) { shell_.show_progress(fraction); }};
}

void GameView::follow_settings() {
    const client::Settings& settings = shell_.settings();
    scene.magnification =
        lens * tree::half_view_slope / std::tan(glm::radians(settings.field_of_view) / 2);
    game.set_picture_height(render::scaled(shell_.window.size(), scene.magnification).height);
    game.set_view_distance(tree::view_distance * settings.view_distance / 100);
    use(shell_.graphics([this](const render::Graphics& tried) { return time_a_frame(tried); }));
}

void GameView::use(const render::Graphics& graphics) {
    if (graphics.quality.name != game.quality().name) game.set_quality(graphics.quality);
    render_scale_ = graphics.render_scale;
}

double GameView::time_a_frame(const render::Graphics& graphics) {
    use(graphics);
    game.settle();
    client::compose_scene(game, 0, scene);
    // The quickest, since the first also compiles and uploads.
    std::chrono::duration<double> least = std::chrono::hours(1);
    for (int frame = 0; frame < 3; ++frame) {
        const Clock::time_point start = Clock::now();
        renderer.draw(scene, render::scaled(shell_.window.size(), render_scale_));
        glFinish();
        least = std::min<decltype(least)>(least, Clock::now() - start);
    }
    return least.count();
}

void GameView::run_ticks(double seconds, const std::function<void()>& tick) {
    owed_ticks_ = std::min(owed_ticks_ + seconds * sim::ticks_per_second, most_ticks_a_frame);
    if (game.tree().awaited_planet()) owed_ticks_ = std::min(owed_ticks_, std::nextafter(1.0, 0.0));
    // A tick may still come upon a planet that streaming did not foresee.
    const Shell::Waiting waiting(shell_, {"Shaping a planet…", false, false});
    while (owed_ticks_ >= 1) {
        --owed_ticks_;
        tick();
    }
    const double depth =
        game.player().depth() - static_cast<double>(game.player().size) / sim::size_per_level;
    shell_.speaker.adjust([&](client::Synth& synth) { synth.set_depth(depth); });
}

void GameView::draw(double seconds, bool paused, const std::function<void()>& decorate) {
    const render::Size size = shell_.window.size();
    const std::tuple now(size, shell_.settings(), game.player().eye.offset);
    const bool unchanged = std::exchange(last_drawn_with_, now) == now;
    frames_unchanged_ = paused && unchanged && game.tree().settled() ? frames_unchanged_ + 1 : 0;
    if (!at_rest()) {
        shell_.attempt([&] {
            follow_settings();
            client::compose_scene(game, behind(), scene, seconds);
            if (decorate) decorate();
        });
        shell_.attempt([&] { renderer.draw(scene, render::scaled(size, render_scale_)); });
    }
    renderer.show(size);
    for (const std::string& problem : game.problems().take()) shell_.report(problem);
}

bool GameView::at_rest() const {
    return frames_unchanged_ > frames_to_rest;
}

std::string GameView::cover_picture() const {
    constexpr int height = 135;
    constexpr int samples = 4;
    const render::Size window = shell_.window.size();
    content::Image cover{
        std::clamp(height * window.width / window.height, 1, 4 * height), height, {}};
    const render::Picture frame = renderer.last_frame({cover.width * samples, height * samples});
    for (int at = 0; at < cover.width * height; ++at) {
        glm::ivec3 sum(0);
        for (int sample = 0; sample < samples * samples; ++sample) {
            const std::size_t first = frame.index(at % cover.width * samples + sample % samples,
                                                  at / cover.width * samples + sample / samples);
            sum +=
                glm::ivec3(frame.pixels[first], frame.pixels[first + 1], frame.pixels[first + 2]);
        }
        const glm::u8vec3 mean(sum / (samples * samples));
        cover.texels.push_back({mean.r, mean.g, mean.b, 255});
    }
    return content::encode_png(cover);
}

}  // namespace inward::app
