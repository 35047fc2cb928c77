#include "photo_mode.hpp"

#include <cmath>

#include "inward/client/game_scene.hpp"
#include "inward/core/files.hpp"

namespace inward::app {
namespace {

constexpr double most_magnification = 8;
constexpr double magnification_per_notch = 1.15;

}  // namespace

PhotoMode::PhotoMode(PlayedWorld& world) : world_(world) {
    world_.console.add(screenshot_command(
        [this](render::Size wanted) {
            return client::photograph(world_.game, world_.view.renderer, wanted);
        },
        [this] { return world_.shell.window.size(); }));
    world_.console.add(
        {"quality PRESET [SCALE]", "low, medium or high, and the render scale, for now",
         [this](const game::Arguments& arguments) {
             const render::Graphics wanted{render::parse_quality(arguments[0]),
                                           arguments.size() > 1
                                               ? render::parse_render_scale(arguments[1])
                                               : world_.view.render_scale()};
             world_.shell.override_graphics(wanted);
             return game::Reply{{"quality", wanted.quality.name}, {"scale", wanted.render_scale}};
         },
         game::Reach::outside});
}

void PhotoMode::toggle() {
    active_ = !active_;
    world_.view.lens = 1;
    if (!active_) return;
    world_.shell.messages.say(
        concat("Photo mode: the wheel is a lens, ",
               world_.context.ui.key_for(client::Control::picture), " takes a fine picture, and ",
               world_.context.ui.key_for(client::Control::photo_mode), " leaves."));
}

void PhotoMode::turn_lens(int notches) {
    world_.view.lens = std::clamp(world_.view.lens * std::pow(magnification_per_notch, notches),
                                  1.0, most_magnification);
}

void PhotoMode::take_picture() {
    world_.view.follow_settings();
    if (active_) {
        // The next frame goes back to the usual quality.
        world_.game.set_quality(tree::high_quality);
        const Shell::Waiting waiting(world_.shell, {"Taking a picture…"});
        world_.game.settle();
    }
    client::compose_scene(world_.game, 0, world_.view.scene);
    const std::filesystem::path folder = world_.shell.resources.home() / "pictures";
    make_folders(folder);
    std::filesystem::path file;
    std::error_code ignored;
    for (int number = 1; file.empty() || exists(file, ignored); ++number)
        file = folder / concat("inward-", number, ".png");
    render::write_png(
        world_.view.renderer.photograph(world_.view.scene, world_.shell.window.size()), file);
    world_.shell.messages.say("Wrote " + file.string());
}

}  // namespace inward::app
