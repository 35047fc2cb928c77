#include "play.hpp"

#include <cmath>
#include <iomanip>

#include "inward/client/settings/hints.hpp"
#include "inward/core/ending.hpp"
#include "inward/game/worlds/world_list.hpp"

namespace inward::app {
namespace {

constexpr double degrees_per_pixel = 0.12;

}  // namespace

Play::Play(Shell& shell, const game::GameSetup& setup, const OptionalPath& record)
    : shell_(shell), game_view_(shell, setup, {"Opening the world…", true}) {
    add_window_commands();
    if (record) recorder_.emplace(console_, *record, shell.options.replace);
    const changes::SaveFile* const save = game_.changes().save();
    if (save != nullptr && save->why_read_only()) {
        shell_.messages.say(concat("You can explore this save, but ", *save->why_read_only(),
                                   ". Esc offers Save as."),
                            true);
    }
}

void Play::add_window_commands() {
    add_picture_commands();
    client::add_settings_commands(console_, shell_.user);
    game::add_world_commands(console_);
    console_.add({"world open NAME", "leaves this world for another",
                  [this](const game::Arguments& arguments) {
                      const game::SavePlace place =
                          game::WorldList(shell_.resources).find(arguments[0]);
                      leave("leave", [this, place] { next_world_ = {place}; });
                      return game::Reply();
                  },
                  game::Reach::outside});
    console_.add({"quit", "leaves the game",
                  [this](const game::Arguments&) {
                      ask_to_quit();
                      return game::Reply();
                  },
                  game::Reach::outside});
}

std::optional<ChosenWorld> Play::run(bool fresh) {
    if (fresh) {
        shell_.attempt([this] {
            save();
            game_.finish_save();
        });
    }
    offer_rescue();
    const platform::LastAct if_cut_short([this] { rescue_unsaved_work(); });
    try {
        run_frames();
    } catch (...) {
        rescue_unsaved_work();
        throw;
    }
    if (!left_) rescue_unsaved_work();
    shell_.window.capture_mouse(false);
    game_.finish_save();
    if (recorder_) recorder_->close();
    return next_world_;
}

void Play::run_frames() {
    while (!left_ && !shell_.quitting()) {
        const double seconds = shell_.begin_frame(game_view_.at_rest() && !in_console_);
        for (std::optional<client::Event> event; !left_ && (event = shell_.next_event());)
            handle(*event);
        shell_.window.capture_mouse(!shell_.gui.showing());
        shell_.attempt([&] { advance(seconds); });
        shell_.attempt([&] { follow_pack(); });
        relay_printing();
        game_view_.draw(seconds, paused() || idle(), [this] { outline_aim(); });
        for (const std::string& notice : game_.notices().take()) shell_.messages.say(notice);
        frame_seconds_ += (seconds - frame_seconds_) * 0.1;
        shell_.end_frame([this] { paint_over_world(); });
    }
}

std::optional<game::Reply> Play::start_command(const std::string& line) {
    const Shell::Waiting waiting(shell_, {"Going down…"});
    return console_.start(line);
}

void Play::command(const std::string& line) {
    const game::Reply reply = start_command(line).value_or(game::Reply());
    if (!game::succeeded(reply)) fail(reply.at("error").get<std::string>());
}

bool Play::idle() const {
    return shell_.unattended() && !acting_ && !game_.autopilot_running() &&
           !game_.simulation().zooming();
}

void Play::advance(double seconds) {
    if (game_.saver().ready()) finish_saving();
    sound_events();
    hud_.pass(seconds);
    if (paused()) return;
    if (game_.character().vitals.dead() && !in_console_)
        return open(client::death_screen(context_));
    // A save has the speed that it was made with, and the setting overrules that.
    const std::pair speed(shell_.settings().zoom_speed, game_.tree_builds());
    if (std::exchange(zoom_speed_given_, speed) != speed &&
        game_.player().zoom_rate != static_cast<int>(speed.first * sim::size_per_tick))
        command(concat("zoom speed ", speed.first));
    turn_head();
    game_view_.run_ticks(seconds, [this] {
        const sim::Input input = controls_.take_input();
        acting_ = input.held.any();
        console_.tick(input.held, input.pressed);
    });
    sound_events();
}

void Play::turn_head() {
    const client::Settings& settings = shell_.settings();
    const glm::dvec2 turn = glm::dvec2(shell_.window.take_mouse_motion()) * degrees_per_pixel *
                            (settings.sensitivity / 100) / game_view_.lens;
    if (turn == glm::dvec2(0)) return;
    // Nine digits are far finer than a pixel, and keep a replay easy to read.
    command(concat(
        std::setprecision(9), "look ", game_.player().yaw + turn.x, ' ',
        std::clamp(game_.player().pitch + (settings.invert ? turn.y : -turn.y), -90.0, 90.0)));
}

void Play::sound_events() {
    for (const sim::PlayEvent& event : game_.simulation().feedback().take()) {
        if (event.kind == sim::PlayEvent::Kind::harm) hud_.flash_for_harm();
        shell_.speaker.adjust([&](client::Synth& synth) {
            synth.play(client::voices_for(event.kind, game_.catalog()[event.block]));
        });
    }
}

void Play::outline_aim() {
    aimed_.reset();
    if (in_photo_mode_ || game_.simulation().zooming()) return;
    const tree::View view = game_.view(game_view_.behind());
    const sim::Builder& builder = game_.simulation().builder();
    sim::Player seen = game_.player();
    seen.eye = view.eye;
    world::Vicinity vicinity(game_.world(), seen.eye.chunk);
    const std::optional<sim::Aim> found = sim::aim(seen, vicinity, builder.fine());
    if (!found) return;
    aimed_ = found->hit.cell(vicinity);
    explain_aim(found->hit.node(vicinity));
    const auto [low, high] =
        builder.box(*found, vicinity).value_or(std::pair(found->hit, found->hit));
    game_view_.scene.outline = sim::Box{(low.box().low - view.eye.offset) / view.body_height,
                                        (high.box().high - view.eye.offset) / view.body_height};
}

void Play::paint_over_world() {
    const client::Painter& painter = shell_.painter;
    if (shows_figures_) {
        painter.tag(
            {14, painter.screen().height - 90}, {0, 1},
            concat(std::lround(1 / frame_seconds_), " frames a second\n", game_.tree().size(),
                   " chunks, ", game_.quality().name, " quality at a scale of ",
                   game_view_.render_scale(), "\n", game_view_.renderer.chunks_in_view(),
                   " in view, ", game_view_.renderer.quads_drawn(), " quads"),
            client::look::faint, client::Type::small);
    }
    if (!in_photo_mode_) paint_workshop();
    if (in_photo_mode_ || paused()) return;
    hud_.paint(painter, game_view_.scene, aimed_, advice());
}

std::string Play::advice() {
    if (const std::optional<double> done = game_.tree().awaited_planet())
        return concat("Shaping this planet… ", std::lround(*done * 100), '%');
    const client::Hint* const hint =
        in_console_ || scratch_ != nullptr ? nullptr : client::hint_for(game_, shell_.user);
    return hint != nullptr ? concat(hint->beginning, context_.ui.key_for(hint->control), hint->end)
                           : "";
}

}  // namespace inward::app
