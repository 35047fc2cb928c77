#pragma once

#include <chrono>

#include "inward/client/audio/speaker.hpp"
#include "inward/client/screens/screens.hpp"
#include "inward/client/settings/user_files.hpp"
#include "inward/render/graphics.hpp"
#include "subcommands.hpp"

namespace inward::app {

using Clock = std::chrono::steady_clock;

struct Wait {
    std::string what;
    /// There is nothing else on screen meanwhile.
    bool shown_at_once = false;
    bool cancellable = true;
    /// What is pressed meanwhile counts afterwards. After a long wait that would be a surprise.
    bool keeps_presses = true;
};

/// All that outlasts a world: the window, the sound, the settings and the screens.
class Shell {
public:
    /// While one lives, a long wait shows its progress.
    class Waiting {
    public:
        Waiting(Shell& shell, Wait wait);
        ~Waiting() { shell_.progress_due_.reset(); }
        Waiting(const Waiting&) = delete;
        Waiting& operator=(const Waiting&) = delete;

    private:
        Shell& shell_;
    };

    Shell(Options given, const WindowOptions& window_options);

    client::UiContext ui() { return {resources, window, user.settings(), messages}; }
    const client::Settings& settings() { return user.settings(); }

    /// Runs `work`, and shows the Error if it fails.
    bool attempt(const std::function<void()>& work);
    /// The same for what a key or a button asks. A refusal is no matter for standard error.
    void obey(const std::function<void()>& work);
    void report(const std::string& problem);
    void show_progress(double fraction);

    /// Returns the seconds since the last one. With the world `at_rest` and nobody about, it first
    /// sleeps a while.
    double begin_frame(bool at_rest = false);
    /// The window has lost the focus, or nobody has touched it for `time`.
    bool unattended(Clock::duration time = std::chrono::seconds(2)) const {
        return !focused_ || Clock::now() - touched_ > time;
    }
    std::optional<client::Event> next_event();
    /// As if the player had done it.
    void post(const client::Event& event) { put_off_.push_back(event); }
    void handle_on_screen(const client::Event& event);
    /// Paints `beneath`, the top screen and the messages, and shows the frame.
    void end_frame(const std::function<void()>& beneath);

    /// The command line's or the console's choice, or else the settings', or else what runs
    /// smoothly.
    render::Graphics graphics();
    double seconds_into_frame() const {
        return std::chrono::duration<double>(Clock::now() - frame_began_).count();
    }
    /// The last frame showed the world, and the processor or the card took so long over it.
    void judge_last_frame(double seconds);
    void override_graphics(const render::Graphics& graphics);

    void quit() { quitting_ = true; }
    bool quitting() const;

    const Options options;
    content::Resources resources;
    client::UserFiles user{content::Resources::settings_folder()};
    client::Window window;
    client::Painter painter{window.size()};
    client::Gui gui{painter};
    client::Messages messages;
    client::Speaker speaker;

private:
    void follow_settings();

    std::optional<tree::Quality> quality_override_;
    std::optional<double> scale_override_;
    const bool software_ = render::gl::is_software();
    render::AutoGraphics smoothest_{software_, options.threads};
    /// Of the last frame, on software OpenGL. With a card it would have the wait for the screen in
    /// it.
    double whole_frame_seconds_ = 0;
    client::Settings followed_ = user.settings();
    Wait wait_;
    std::optional<Clock::time_point> progress_due_;
    /// What was posted, or came during a wait.
    std::deque<client::Event> put_off_;
    Clock::time_point frame_began_ = Clock::now();
    Clock::time_point touched_ = Clock::now();
    bool focused_ = true;
    bool quitting_ = false;
};

}  // namespace inward::app
