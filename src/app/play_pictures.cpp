// Photographs, and the commands that draw.
#include <cmath>

#include "inward/core/files.hpp"
#include "play.hpp"

namespace inward::app {
namespace {

constexpr double most_magnification = 8;
constexpr double magnification_per_notch = 1.15;

}  // namespace

void Play::add_picture_commands() {
    console_.add(screenshot_command(
        [this](render::Size wanted) { return game_view_.renderer.photograph(wanted); },
        [this] { return shell_.window.size(); }));
    console_.add(
        {"quality PRESET [SCALE]", "low, medium or high, and the render scale, for now",
         [this](const game::Arguments& arguments) {
             const render::Graphics wanted{render::parse_quality(arguments[0]),
                                           arguments.size() > 1
                                               ? render::parse_render_scale(arguments[1])
                                               : game_view_.render_scale()};
             shell_.override_graphics(wanted);
             return game::Reply{{"quality", wanted.quality.name}, {"scale", wanted.render_scale}};
         },
         game::Reach::outside});
}

void Play::toggle_photo_mode() {
    in_photo_mode_ = !in_photo_mode_;
    game_view_.lens = 1;
    if (!in_photo_mode_) return;
    shell_.messages.say(concat("Photo mode: the wheel is a lens, ",
                               context_.ui.key_for(client::Control::picture),
                               " takes a fine picture, and ",
                               context_.ui.key_for(client::Control::photo_mode), " leaves."));
}

void Play::turn_lens(int notches) {
    game_view_.lens = std::clamp(game_view_.lens * std::pow(magnification_per_notch, notches), 1.0,
                                 most_magnification);
}

void Play::take_picture() {
    game_view_.follow_settings();
    if (in_photo_mode_) {
        // The next frame goes back to the usual quality.
        game_.set_quality(tree::high_quality);
        const Shell::Waiting waiting(shell_, {"Taking a picture…"});
        game_.settle();
    }
    render::compose_scene(game_, 0, game_view_.scene);
    const std::filesystem::path folder = shell_.resources.home() / "pictures";
    make_folders(folder);
    std::filesystem::path file;
    std::error_code ignored;
    for (int number = 1; file.empty() || exists(file, ignored); ++number)
        file = folder / concat("inward-", number, ".png");
    render::write_png(game_view_.renderer.photograph(game_view_.scene, shell_.window.size()), file);
    shell_.messages.say("Wrote " + file.string());
}

}  // namespace inward::app
