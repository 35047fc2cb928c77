#include "play.hpp"

#include <cmath>

#include "film.hpp"
#include "inward/client/game_scene.hpp"
#include "inward/client/settings/hints.hpp"
#include "inward/core/ending.hpp"
#include "inward/core/text.hpp"
#include "inward/game/worlds/world_list.hpp"
#include "inward/sim/life/block_state.hpp"
#include "inward/sim/life/handling.hpp"
#include "inward/sim/studio/parts.hpp"

namespace inward::app {

namespace {

/// The `label` in a block's state, if that is text.
std::string label_of(world::World& world, world::Node& block) {
    const auto data =
        nlohmann::json::parse(sim::BlockState::from(world.state_of(block)).data, nullptr, false);
    const auto label = data.find("label");
    return label != data.end() && label->is_string()
               ? std::string(first_letters(label->get<std::string>(), sim::max_shown_bytes))
               : "";
}

}  // namespace

Play::Play(Shell& shell, const game::GameSetup& setup, const OptionalPath& record)
    : shell_(shell), world_(shell, setup) {
    add_window_commands();
    if (record) recorder_.emplace(world_.console, *record, shell.options.replace);
    const changes::SaveFile* const save = game_.changes().save();
    if (save != nullptr && save->why_read_only()) {
        shell_.messages.say(concat("You can explore this save, but ", *save->why_read_only(),
                                   ". Esc offers Save as."),
                            true);
    }
}

void Play::apply(const Options& options) {
    for (const std::string& warning : options.apply_to(world_.console))
        shell_.messages.say(warning, true);
}

void Play::add_window_commands() {
    client::add_settings_commands(world_.console, shell_.user);
    game::add_world_commands(world_.console);
    world_.console.add(screenshot_command(
        [this](render::Size wanted) {
            return client::photograph(game_, world_.view.renderer, wanted);
        },
        [this] { return shell_.window.size(); }));
    world_.console.add(
        {"quality PRESET [SCALE]", "low, medium or high, and the render scale, for now",
         [this](const game::Arguments& arguments) {
             const render::Graphics wanted{render::parse_quality(arguments[0]),
                                           arguments.size() > 1
                                               ? render::parse_render_scale(arguments[1])
                                               : world_.view.render_scale()};
             shell_.override_graphics(wanted);
             return game::Reply{{"quality", wanted.quality.name}, {"scale", wanted.render_scale}};
         },
         game::Reach::outside});
    world_.console.add(film_command(
        world_.console, [this]() -> render::Renderer& { return world_.view.renderer; }));
    world_.console.add({"world open NAME", "leaves this world for another",
                        [this](const game::Arguments& arguments) {
                            const game::SavePlace place =
                                game::WorldList(shell_.resources).find(arguments[0]);
                            dialogs_.leave("leave", [this, place] { next_world_ = {place}; });
                            return game::Reply();
                        },
                        game::Reach::outside});
    world_.console.add({"quit", "leaves the game",
                        [this](const game::Arguments&) {
                            dialogs_.ask_to_quit();
                            return game::Reply();
                        },
                        game::Reach::outside});
}

std::optional<ChosenWorld> Play::run(bool fresh) {
    if (fresh) {
        shell_.attempt([this] {
            dialogs_.save();
            game_.saving().finish();
        });
    }
    dialogs_.offer_rescue();
    const platform::LastAct if_cut_short([this] { dialogs_.rescue_unsaved_work(); });
    try {
        run_frames();
    } catch (...) {
        dialogs_.rescue_unsaved_work();
        throw;
    }
    if (!over()) dialogs_.rescue_unsaved_work();
    shell_.window.capture_mouse(false);
    game_.saving().finish();
    if (recorder_) recorder_->close();
    return next_world_;
}

bool Play::run_scratch(tools::ScratchWorld& scratch) {
    scratch_ = &scratch;
    dialogs_.keep_nothing();
    shell_.attempt([&] { scratch.furnish(game_); });
    run();
    return pack_changed_;
}

void Play::run_frames() {
    while (!over() && !shell_.quitting()) {
        const double seconds = shell_.begin_frame(
            (photo_mode_.active() ? photo_mode_.at_rest() : world_.view.at_rest()) &&
            !world_.in_console());
        for (std::optional<client::Event> event; !over() && (event = shell_.next_event());)
            keys_.handle(*event);
        world_.follow_screens();
        shell_.attempt([&] { advance(seconds); });
        shell_.attempt([&] { follow_pack(); });
        keys_.relay_printing();
        if (photo_mode_.active()) {
            photo_mode_.draw(seconds);
        } else {
            world_.view.draw(seconds, world_.paused() || idle(), [this] {
                particles_.add_to(game_, game_.view(world_.view.behind()), world_.view.scene);
                world_.studio.add_to(game_.view(world_.view.behind()), world_.view.scene);
                outline_aim();
            });
        }
        for (const std::string& notice : game_.notices().take()) {
            // They would pile up over a dive.
            if (notice.starts_with(sim::discovery_heading))
                shell_.messages.withdraw(sim::discovery_heading);
            shell_.messages.say(notice);
        }
        overlays_.count_frame(seconds);
        shell_.end_frame([this] { paint_over_world(); });
    }
}

bool Play::idle() const {
    // Someone who has let go of the keys may be watching what moves.
    const bool lively = !world_.view.scene.figures.empty() &&
                        !game_.simulation().life().state.still &&
                        !shell_.unattended(std::chrono::minutes(2));
    return shell_.unattended() && !lively && !acting_ && !game_.simulation().autopilot_running() &&
           !game_.simulation().zooming();
}

void Play::advance(double seconds) {
    if (game_.saving().saver().ready()) dialogs_.finish_saving();
    sound_events();
    hud_.pass(seconds);
    if (world_.paused()) return;
    if (game_.character().vitals.dead() && !world_.in_console())
        return world_.open(client::death_screen(world_.context));
    if (game_.simulation().life().state.panel && !world_.in_console())
        return world_.open(client::panel_screen(world_.context));
    particles_.pass(game_, seconds);
    // A save has the speed that it was made with, and the setting overrules that.
    const std::pair speed(shell_.settings().zoom_speed, game_.sessions_begun());
    if (std::exchange(zoom_speed_given_, speed) != speed &&
        game_.player().zoom_rate != static_cast<int>(speed.first * sim::size_per_tick))
        world_.run(concat("zoom speed ", speed.first));
    keys_.turn_head();
    // For a photograph the world stands still, but for the player's own moves.
    if (photo_mode_.active() && !world_.controls.any() && !game_.simulation().zooming() &&
        !game_.simulation().autopilot_running())
        return;
    world_.view.run_ticks(seconds, [this] {
        const sim::Input input = world_.controls.take_input();
        acting_ = input.held.any();
        world_.console.tick(input.held, input.pressed);
    });
    sound_events();
}

void Play::follow_pack() {
    constexpr std::chrono::milliseconds between_looks{400};
    if (scratch_ == nullptr || over() || Clock::now() - pack_followed_ < between_looks) return;
    pack_followed_ = Clock::now();
    pack_changed_ = scratch_->follow_pack(game_);
}

void Play::sound_events() {
    for (const sim::PlayEvent& event : game_.simulation().feedback().take()) {
        if (event.kind == sim::PlayEvent::Kind::harm) hud_.flash_for_harm();
        if (event.kind == sim::PlayEvent::Kind::placing) world_.studio.note_placing();
        shell_.speaker.adjust([&](client::Synth& synth) {
            synth.play(client::voices_for(event, game_.catalog()),
                       event.kind == sim::PlayEvent::Kind::note);
        });
    }
}

void Play::outline_aim() {
    world_.aimed.reset();
    if (game_.simulation().zooming()) return;
    const tree::View view = game_.view(world_.view.behind());
    const sim::Builder& builder = game_.simulation().builder();
    sim::Life& life = game_.simulation().life();
    if (const sim::Creature* const creature = sim::aimed_creature(life, builder.fine())) {
        world_.aimed = {life.kind_of(*creature).block};
        return;
    }
    sim::Pose seen = game_.player();
    seen.eye = view.eye;
    world::Vicinity vicinity(game_.world(), seen.eye.chunk);
    const std::optional<sim::Aim> found = sim::aim(seen, vicinity, builder.fine());
    if (!found) return;
    const world::NodeRef block = found->hit.node(vicinity);
    world_.aimed = {found->seen, block ? label_of(game_.world(), *block) : "",
                    sim::has_use(life, found->hit.cell(vicinity).type),
                    block ? sim::PartNote::in(game_.world().state_of(*block)).name : ""};
    overlays_.explain_aim(block);
    // A planet fills little of its block, and its land little of a piece.
    const bool piece = game_.world().orientations(*seen.eye.chunk).blocks_per_cell() > chunk_side &&
                       (*game_.world().load(*seen.eye.chunk))[Step(found->hit.at)] == realm_cell;
    if (!found->hit.fine && (piece || game_.catalog().globe_in(found->seen) != nullptr)) return;
    const auto [low, high] =
        builder.box(*found, vicinity).value_or(std::pair(found->hit, found->hit));
    world_.view.scene.outline = Box{(low.box().low - view.eye.offset) / view.body_height,
                                    (high.box().high - view.eye.offset) / view.body_height};
}

void Play::paint_over_world() {
    overlays_.paint_statistics();
    if (photo_mode_.active()) return photo_mode_.paint();
    overlays_.paint_explanation();
    if (scratch_ != nullptr) overlays_.paint_findings(*scratch_);
    if (!world_.paused()) hud_.paint(shell_.painter, world_.view.scene, world_.aimed, advice());
}

std::string Play::advice() {
    if (const std::optional<double> done = game_.tree().awaited_planet())
        return concat("Shaping this planet… ", std::lround(*done * 100), '%');
    const client::Hint* const hint =
        world_.in_console() || scratch_ != nullptr ? nullptr : client::hint_for(game_, shell_.user);
    return hint != nullptr
               ? concat(hint->beginning, world_.context.ui.key_for(hint->control), hint->end)
               : "";
}

}  // namespace inward::app
