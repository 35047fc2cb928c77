// What a controller's buttons and sticks mean. They go by the names that an Xbox controller has.
#pragma once

#include <chrono>
#include <deque>

#include "inward/client/ui/event.hpp"

namespace inward::client {

enum class Button {
    a,
    b,
    x,
    y,
    left_bumper,
    right_bumper,
    left_trigger,
    right_trigger,
    view,
    menu,
    left_stick,
    right_stick,
    up,
    down,
    left,
    right,
    /// The left stick, pushed. A Controller works these out.
    push_up,
    push_down,
    push_left,
    push_right,
};

inline constexpr std::size_t button_count = static_cast<std::size_t>(Button::push_right) + 1;

struct PadState {
    bool operator==(const PadState&) const = default;
    double& operator[](Button button) { return pressure[static_cast<std::size_t>(button)]; }

    /// From 0 to 1.
    std::array<double, button_count> pressure{};
    /// From -1 to 1, to the right and down.
    glm::dvec2 left_stick{0};
    glm::dvec2 right_stick{0};
};

class Controller {
public:
    using Time = std::chrono::steady_clock::time_point;

    /// As in `RT` or `View+A`. A control that has no button is in the pause menu.
    static std::string label_of(Control control);

    void follow(PadState state);
    bool stirred() const { return !changes_.empty() || turning(); }
    bool turning() const;
    /// On a screen its buttons are keys, and in the world they are controls.
    std::optional<Event> next_event(bool on_screen, Time now);
    /// As the mouse's motion that would turn the head as far, since this was last asked.
    glm::dvec2 take_motion(Time now);

private:
    std::optional<Event> event_for(Button button, bool pressed, bool on_screen);

    /// As the device has them, and as the events so far have told.
    std::array<bool, button_count> down_{};
    std::array<bool, button_count> told_{};
    std::deque<std::pair<Button, bool>> changes_;
    /// What each button began when it went down, which its release ends.
    std::array<std::optional<Control>, button_count> begun_{};
    std::optional<Button> repeating_;
    Time next_repeat_;
    glm::dvec2 look_{0};
    Time last_look_;
};

}  // namespace inward::client
