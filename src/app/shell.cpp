#include "shell.hpp"

#include <thread>

#include "inward/client/ui/dialogs.hpp"
#include "inward/core/ending.hpp"
#include "inward/core/text.hpp"

namespace inward::app {
namespace {

using namespace std::chrono_literals;

constexpr auto wait_before_progress = 250ms;
constexpr auto between_progress_frames = 50ms;
constexpr auto least_frame_of_a_screen = 16ms;

}  // namespace

Shell::Waiting::Waiting(Shell& shell, Wait wait) : shell_(shell) {
    shell.progress_due_ = Clock::now() + (wait.shown_at_once ? 0ms : wait_before_progress);
    shell.wait_ = std::move(wait);
}

Shell::Shell(Options given, const WindowOptions& window_options)
    : options(std::move(given)),
      window(window_options.size),
      quality_override_(options.quality),
      scale_override_(window_options.render_scale) {
    platform::catch_signals_to_end();
    if (!user.problem().empty()) report(user.problem());
    follow_settings();
}

bool Shell::quitting() const {
    return quitting_ || platform::asked_to_end();
}

bool Shell::attempt(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const Error& error) {
        report(error.what());
        return false;
    }
}

void Shell::obey(const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        messages.say(as_sentence(error.what()), true);
    }
}

void Shell::report(const std::string& problem) {
    if (messages.say(as_sentence(problem), true)) complain(problem);
}

void Shell::show_progress(double fraction) {
    if (!progress_due_ || Clock::now() < *progress_due_) return;
    while (std::optional<client::Event> event = window.next_event()) {
        if (wait_.cancellable && event->presses(client::Key::escape)) throw Cancelled();
        if (wait_.keeps_presses || event->kind != client::Event::Kind::press)
            put_off_.push_back(*event);
        if (wait_.cancellable && event->kind == client::Event::Kind::close) throw Cancelled();
    }
    if (wait_.cancellable && quitting()) throw Cancelled();
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    painter.draw(window.size(),
                 [&] { client::paint_progress(painter, wait_.what, fraction, wait_.cancellable); });
    window.show();
    progress_due_ = Clock::now() + between_progress_frames;
}

double Shell::begin_frame(bool at_rest) {
    if (at_rest && put_off_.empty() && messages.empty() && unattended()) {
        // A game that is not paused must not fall behind with its ticks.
        const Clock::time_point due = frame_began_ + (gui.showing() ? 1000ms : 200ms);
        while (Clock::now() < due && !window.stirred()) std::this_thread::sleep_for(20ms);
    }
    if (gui.showing()) std::this_thread::sleep_until(frame_began_ + least_frame_of_a_screen);
    const Clock::time_point now = Clock::now();
    const double seconds =
        std::chrono::duration<double>(now - std::exchange(frame_began_, now)).count();
    messages.pass(seconds);
    return seconds;
}

std::optional<client::Event> Shell::next_event() {
    if (window.stirred()) touched_ = Clock::now();
    std::optional<client::Event> event = put_off_.empty() ? window.next_event() : put_off_.front();
    if (!put_off_.empty()) put_off_.pop_front();
    if (event) focused_ = event->kind != client::Event::Kind::focus_lost;
    return event;
}

void Shell::handle_on_screen(const client::Event& event) {
    obey([&] { gui.handle(event); });
    const bool untaken = gui.event() != nullptr && !event.repeated;
    if (untaken && event.presses_spare_button()) {
        gui.open(client::keyboard_screen([this](const std::string& text) {
            post({client::Event::Kind::press, client::Key::none, text});
        }));
    } else if (untaken && event.presses(settings().keys[client::Control::full_screen]))
        user.settings().full_screen = !settings().full_screen;
}

void Shell::follow_settings() {
    if (settings().quality != followed_.quality) quality_override_.reset();
    if (settings().render_scale != followed_.render_scale) scale_override_.reset();
    followed_ = settings();
    window.set_full_screen(settings().full_screen);
    speaker.adjust([this](client::Synth& synth) { synth.set_volume(settings().volume / 100); });
    if (!gui.dragging()) attempt([this] { user.keep_settings(); });
}

void Shell::end_frame(const std::function<void()>& beneath) {
    follow_settings();
    painter.draw(window.size(), [&] {
        attempt(beneath);
        if (!attempt([this] { gui.compose(); })) gui.close();
        if (gui.showing() && window.by_controller())
            painter.tag({painter.screen().centre().x, 2}, {0.5F, 0},
                        "A presses · B goes back · LB and RB step · Y types", client::look::faint,
                        client::Type::small);
        messages.paint(painter, painter.screen().height - (gui.showing() ? 8.0F : 140.0F));
    });
    if (software_) {
        glFinish();
        whole_frame_seconds_ = seconds_into_frame();
    }
    window.show();
}

void Shell::judge_last_frame(double seconds) {
    if (quality_override_ || settings().quality != "auto") return;
    smoothest_.note_frame(std::max(seconds, whole_frame_seconds_), window.size());
}

render::Graphics Shell::graphics() {
    constexpr double least_render_scale = 0.25;
    render::Graphics chosen{tree::low_quality, software_ ? 0.5 : 1};
    if (quality_override_ || settings().quality != "auto") {
        chosen.quality =
            quality_override_ ? *quality_override_ : render::parse_quality(settings().quality);
    } else {
        chosen = smoothest_.graphics();
    }
    if (settings().render_scale > 0)
        chosen.render_scale = std::max(settings().render_scale, least_render_scale);
    chosen.render_scale = scale_override_.value_or(chosen.render_scale);
    return chosen;
}

void Shell::override_graphics(const render::Graphics& graphics) {
    quality_override_ = graphics.quality;
    scale_override_ = graphics.render_scale;
}

}  // namespace inward::app
