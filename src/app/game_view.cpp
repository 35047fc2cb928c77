#include "game_view.hpp"

#include <cmath>

#include <glm/trigonometric.hpp>

#include "inward/client/game_scene.hpp"

namespace inward::app {
namespace {

/// After a longer stall the game slows down rather than leaping.
constexpr double most_ticks_a_frame = 15;
/// For fades and anti-aliasing to come to rest.
constexpr int frames_to_rest = 16;
/// A picture at rest still follows the sun, with a few frames now and then.
constexpr double hours_between_glances = 0.5;
constexpr int frames_of_a_glance = 4;

/// So a preset that the card has no room for is given up.
constexpr double seconds_of_a_failed_frame = 1;

constexpr double seconds_to_adapt_to_dark = 0.7;
constexpr double seconds_to_adapt_to_light = 0.3;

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
    graphics_ = shell_.graphics();
    const tree::Quality& streamed = !streams_finely          ? graphics_.quality
                                    : graphics_.quality.fine ? tree::high_quality
                                                             : tree::medium_quality;
    if (streamed.name != game.quality().name) game.set_quality(streamed);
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
    if (at_rest() &&
        std::abs(game.simulation().clock().hour() - scene.hour) > hours_between_glances)
        frames_unchanged_ = frames_to_rest - frames_of_a_glance + 1;
    if (const std::optional<double> work = std::exchange(last_work_, std::nullopt))
        shell_.judge_last_frame(std::max(*work, stopwatch_.seconds()));
    if (!at_rest()) {
        shell_.attempt([&] {
            follow_settings();
            client::compose_scene(game, behind(), scene, seconds);
            scene.quality = graphics_.quality;
            adapt_exposure(seconds);
            if (decorate) decorate();
        });
        const double work = shell_.seconds_into_frame();
        const bool drawn = shell_.attempt([&] {
            stopwatch_.time(
                [&] { renderer.draw(scene, render::scaled(size, graphics_.render_scale)); });
            if (!renderer.settled()) frames_unchanged_ = 0;
        });
        if (!streams_finely) last_work_ = drawn ? work : seconds_of_a_failed_frame;
    }
    renderer.show(size);
    for (const std::string& problem : game.problems().take()) shell_.report(problem);
}

void GameView::adapt_exposure(double seconds) {
    const float before = exposure_.value_or(scene.exposure);
    const double time =
        scene.exposure > before ? seconds_to_adapt_to_dark : seconds_to_adapt_to_light;
    scene.exposure *=
        static_cast<float>(std::pow(before / scene.exposure, std::exp(-seconds / time)));
    exposure_ = scene.exposure;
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
