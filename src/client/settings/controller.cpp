#include "inward/client/settings/controller.hpp"

#include <algorithm>
#include <utility>

#include <glm/geometric.hpp>

namespace inward::client {
namespace {

using namespace std::chrono_literals;

/// A stick that is let go does not come back to quite its middle.
constexpr double slack = 0.18;
/// With the usual sensitivity, that is half a turn.
constexpr double most_pixels_a_second = 1500;

struct Meaning {
    std::string_view name;
    Key on_screen;
    std::optional<Control> in_world;
    std::optional<Control> with_view{};
};

constexpr std::array<Meaning, button_count> meanings{{
    {"A", Key::enter, Control::jump, Control::select},
    {"B", Key::escape, Control::sneak, Control::undo},
    {"X", Key::space, Control::inventory, Control::turn_part},
    {"Y", Key::none, Control::carry, Control::scale_part},
    {"LB", Key::tab, Control::place, Control::redo},
    {"RB", Key::tab, Control::break_block, Control::picture},
    {"LT", Key::left_shift, Control::grow, Control::rise},
    {"RT", Key::enter, Control::shrink, Control::dive},
    {"View", Key::escape, std::nullopt},
    {"Menu", Key::escape, std::nullopt, Control::save},
    {"Left stick in", Key::page_up, Control::sprint},
    {"Right stick in", Key::page_down, Control::pick},
    {"Pad ↑", Key::up, Control::studio, Control::fine},
    {"Pad ↓", Key::down, Control::places, Control::box},
    {"Pad ←", Key::left, Control::previous_slot, Control::go_back},
    {"Pad →", Key::right, Control::next_slot, Control::mark},
    {"Stick ↑", Key::up, Control::forward},
    {"Stick ↓", Key::down, Control::back},
    {"Stick ←", Key::left, Control::left},
    {"Stick →", Key::right, Control::right},
}};

std::size_t number_of(Button button) {
    return static_cast<std::size_t>(button);
}

}  // namespace

std::string Controller::label_of(Control control) {
    for (const Meaning& meaning : meanings) {
        if (meaning.in_world == control) return std::string(meaning.name);
        if (meaning.with_view == control) return "View+" + std::string(meaning.name);
    }
    return "Menu";
}

void Controller::follow(PadState state) {
    state[Button::push_up] = -state.left_stick.y;
    state[Button::push_down] = state.left_stick.y;
    state[Button::push_left] = -state.left_stick.x;
    state[Button::push_right] = state.left_stick.x;
    for (std::size_t number = 0; number < button_count; ++number) {
        // With two thresholds, a trembling finger presses only once.
        const bool down = state.pressure[number] > (down_[number] ? 0.3 : 0.45);
        if (std::exchange(down_[number], down) != down)
            changes_.emplace_back(static_cast<Button>(number), down);
    }
    look_ = state.right_stick;
}

bool Controller::turning() const {
    return glm::length(look_) > slack;
}

std::optional<Event> Controller::event_for(Button button, bool pressed, bool on_screen) {
    const Meaning& meaning = meanings[number_of(button)];
    Event event{pressed ? Event::Kind::press : Event::Kind::release};
    event.by_controller = true;
    std::optional<Control>& begun = begun_[number_of(button)];
    if (!pressed) {
        event.control = std::exchange(begun, std::nullopt);
        return event.control ? std::optional(event) : std::nullopt;
    }
    if (on_screen) {
        event.key = meaning.on_screen;
        event.shift = button == Button::left_bumper || told_[number_of(Button::left_trigger)];
        return event;
    }
    event.control = begun =
        told_[number_of(Button::view)] && meaning.with_view ? meaning.with_view : meaning.in_world;
    if (button == Button::menu && !begun) event.key = Key::escape;
    return event;
}

std::optional<Event> Controller::next_event(bool on_screen, Time now) {
    while (!changes_.empty()) {
        const auto [button, pressed] = changes_.front();
        changes_.pop_front();
        told_[number_of(button)] = pressed;
        if (pressed || repeating_ == button)
            repeating_ =
                pressed && on_screen && button >= Button::up ? std::optional(button) : std::nullopt;
        next_repeat_ = now + 400ms;
        if (std::optional<Event> event = event_for(button, pressed, on_screen)) return event;
    }
    if (!repeating_ || !on_screen || now < next_repeat_) return std::nullopt;
    next_repeat_ = now + 90ms;
    std::optional<Event> again = event_for(*repeating_, true, true);
    again->repeated = true;
    return again;
}

glm::dvec2 Controller::take_motion(Time now) {
    constexpr double longest_step = 0.1;
    const double seconds =
        std::chrono::duration<double>(now - std::exchange(last_look_, now)).count();
    if (!turning()) return glm::dvec2(0);
    // Squared, so that a small push aims finely.
    const double push = std::min((glm::length(look_) - slack) / (1 - slack), 1.0);
    return glm::normalize(look_) *
           (push * push * most_pixels_a_second * std::min(seconds, longest_step));
}

}  // namespace inward::client
