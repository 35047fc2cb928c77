#include "photo_mode.hpp"

#include <cmath>
#include <iomanip>

#include "inward/client/game_scene.hpp"
#include "inward/core/files.hpp"

namespace inward::app {
namespace {

constexpr double most_magnification = 8;
constexpr double factor_per_notch = 1.15;
constexpr double notches_per_hour = 4;
constexpr double stops_per_notch = 0.25;
constexpr double most_stops = 4;
constexpr double nearest_focus = 0.1;
constexpr int usual_blur = 3;
constexpr int most_blur = 10;
constexpr double radians_per_blur = 0.006;

/// A hand that only pauses does not start a photograph.
constexpr int frames_before_gathering = 6;
/// The keys must still answer.
constexpr double gathering_frame_seconds = 0.08;
constexpr double least_rows = 4;
/// It shows the blur and the light at once.
constexpr double draft_scale = 0.3;
constexpr int rays_of_a_draft = 6;
constexpr int least_rays_of_a_picture = 8;

}  // namespace

PhotoMode::PhotoMode(PlayedWorld& world) : world_(world) {}

void PhotoMode::toggle() {
    world_.view.streams_finely = !active();
    world_.view.lens = 1;
    dials_ = {.hour = world_.game.simulation().clock().hour()};
    dial_ = Dial::lens;
    rays_ = draft_rays_ = frames_still_ = 0;
}

void PhotoMode::choose_dial(int number) {
    if (number > static_cast<int>(Dial::blur)) return;
    // A second press gives the focus back to the middle of the picture.
    if (std::exchange(dial_, static_cast<Dial>(number)) == Dial::focus && dial_ == Dial::focus)
        dials_.focus.reset();
}

void PhotoMode::turn_dial(int notches) {
    const double factor = std::pow(factor_per_notch, notches);
    switch (dial_) {
        case Dial::lens:
            world_.view.lens = std::clamp(world_.view.lens * factor, 1.0, most_magnification);
            break;
        case Dial::time:
            dials_.hour = glm::mod(
                std::round(dials_.hour * notches_per_hour + notches) / notches_per_hour, 24.0);
            break;
        case Dial::exposure:
            dials_.stops =
                std::clamp(dials_.stops + notches * stops_per_notch, -most_stops, most_stops);
            break;
        case Dial::focus:
            dials_.focus = std::clamp(focus() * factor, nearest_focus, tree::view_distance);
            // Or else turning it would show nothing.
            if (dials_.blur == 0) dials_.blur = usual_blur;
            break;
        case Dial::blur:
            dials_.blur = std::clamp(dials_.blur + notches, 0, most_blur);
            break;
    }
}

bool PhotoMode::view_has_changed() {
    const sim::Player& player = world_.game.player();
    const std::tuple now(dials_, world_.view.lens, world_.shell.window.size(),
                         world_.shell.settings(), player.eye.offset, player.yaw, player.pitch,
                         player.eye.chunk.get(), world_.game.sessions_begun(),
                         world_.shell.graphics().quality.name);
    return std::exchange(last_seen_, now) != now || !world_.game.tree().settled() ||
           world_.game.simulation().zooming();
}

void PhotoMode::draw(double seconds) {
    frames_still_ = view_has_changed() ? 0 : frames_still_ + 1;
    if (frames_still_ <= frames_before_gathering) {
        rays_ = draft_rays_ = 0;
        return world_.view.draw(seconds, false, [this] {
            client::set_hour(world_.view.scene, dials_.hour);
            world_.view.scene.exposure *= static_cast<float>(std::exp2(dials_.stops));
        });
    }
    if (!at_rest()) world_.shell.attempt([&] { gather(seconds); });
    world_.view.renderer.show(world_.shell.window.size());
}

void PhotoMode::start_gathering() {
    render::Scene& scene = world_.view.scene;
    range_at_centre_ = std::max(world_.view.renderer.range_at_centre(), nearest_focus);
    scene.quality = world_.game.quality();
    scene.lens = {focus(), dials_.blur * radians_per_blur / world_.view.lens};
}

/// `seconds` is what the last rows took.
void PhotoMode::gather(double seconds) {
    if (draft_rays_ == 0) {
        start_gathering();
    } else {
        rows_ *= std::clamp(gathering_frame_seconds / seconds, 0.7, 1.3);
    }
    const bool draft = draft_rays_ < rays_of_a_draft;
    const render::Size size = render::scaled(world_.shell.window.size(), draft ? draft_scale : 1);
    rows_ = std::clamp(rows_, least_rows,
                       std::max<double>(world_.shell.window.size().height, least_rows));
    (draft ? draft_rays_ : rays_) = world_.view.renderer.gather(
        world_.view.scene, size, static_cast<int>(draft ? rows_ / draft_scale : rows_));
}

void PhotoMode::paint() const {
    const std::array<std::string, 5> readings{
        concat("Lens ", std::fixed, std::setprecision(1), world_.view.lens, "×"),
        concat("Time ", sim::format_hour(dials_.hour)),
        concat("Exposure ", std::showpos, dials_.stops),
        dials_.focus
            ? concat("Focus at ", std::fixed, std::setprecision(1), *dials_.focus, " body heights")
            : "Focus on the middle",
        dials_.blur > 0 ? concat("Blur ", dials_.blur) : "Blur off"};
    const client::Painter& painter = world_.shell.painter;
    const client::UiContext& ui = world_.context.ui;
    float top = 14;
    const auto line = [&](const std::string& text, client::Ink ink) {
        top = painter.tag({14, top}, {0, 0}, text, ink, client::Type::small).high().y + 3;
    };
    for (int number = 0; number < std::ssize(readings); ++number) {
        const auto key =
            static_cast<client::Control>(static_cast<int>(client::Control::slot_1) + number);
        line(concat(ui.key_for(key), "  ", readings[number]),
             number == static_cast<int>(dial_) ? client::look::accent : client::look::text);
    }
    line(concat("The wheel turns the dial. ", ui.key_for(client::Control::picture),
                " takes the picture, and ", ui.key_for(client::Control::photo_mode), " leaves.\n",
                rays_ < 1 ? "Keep still, and it clears."
                          : concat(static_cast<int>(rays_), " of ", converged_rays,
                                   " rays a pixel. More give a cleaner picture.")),
         client::look::faint);
}

/// It is what the window shows, once that has enough rays.
render::Picture PhotoMode::finish_picture() {
    const render::Size size = world_.shell.window.size();
    if (view_has_changed() || draft_rays_ == 0) {
        const Shell::Waiting waiting(world_.shell,
                                     {.what = "Filling in the view…", .keeps_presses = false});
        world_.view.follow_settings();
        world_.game.settle();
        frames_still_ = 0;
        draw(0);
        frames_still_ = frames_before_gathering;
        start_gathering();
    }
    const Shell::Waiting waiting(world_.shell,
                                 {.what = "Taking a picture…", .keeps_presses = false});
    draft_rays_ = rays_of_a_draft;
    while (rays_ < least_rays_of_a_picture) {
        rays_ = world_.view.renderer.gather(world_.view.scene, size, size.height / 4 + 1);
        glFinish();
        world_.shell.show_progress(rays_ / least_rays_of_a_picture);
    }
    return world_.view.renderer.last_frame(size);
}

void PhotoMode::take_picture() {
    const render::Picture picture =
        active() ? finish_picture()
                 : world_.view.renderer.photograph(world_.view.scene, world_.shell.window.size());
    const std::filesystem::path folder = world_.shell.resources.home() / "pictures";
    make_folders(folder);
    std::filesystem::path file;
    std::error_code ignored;
    for (int number = 1; file.empty() || exists(file, ignored); ++number)
        file = folder / concat("inward-", number, ".png");
    render::write_png(picture, file);
    world_.shell.messages.say("Wrote " + file.string());
}

}  // namespace inward::app
