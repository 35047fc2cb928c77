#include "inward/client/ui/window.hpp"

#include <algorithm>
#include <utility>

#include "../sfml_version.hpp"
#include "inward/core/text.hpp"
#include "inward/render/gl.hpp"

namespace inward::client {

Window::Window(render::Size size) {
    sfml::create(window_, {size.width, size.height}, "Inward");
    render::gl::load_functions();
    input_.emplace(sfml::handle_of(window_));
    // SFML 2.5 centres a new window by the screen's width in both directions.
    const glm::ivec2 margin = (sfml::desktop_size() - glm::ivec2(size.width, size.height)) / 2;
    window_.setPosition({std::max(margin.x, 0), std::max(margin.y, 0)});
    // One or the other: together they fall out of step, and frames judder.
    if (render::gl::is_software()) {
        constexpr unsigned most_frames_a_second = 240;
        window_.setFramerateLimit(most_frames_a_second);
    } else {
        window_.setVerticalSyncEnabled(true);
    }
}

Window::~Window() = default;

render::Size Window::size() const {
    const sf::Vector2i size(window_.getSize());
    return {std::max(size.x, 1), std::max(size.y, 1)};
}

void Window::read_gamepad() {
    while (const std::optional<PadState> state = gamepad_.next_state()) {
        left_behind_ = left_behind_ && !window_.hasFocus();
        controller_.follow(left_behind_ ? PadState() : *state);
    }
    by_controller_ = by_controller_ || controller_.stirred();
}

std::optional<Event> Window::next_event() {
    if (std::optional<Event> event = input_->next_event()) {
        if (event->kind == Event::Kind::press) by_controller_ = left_behind_ = false;
        if (event->kind == Event::Kind::focus_lost) left_behind_ = true;
        return event;
    }
    if (sfml::take_close(window_)) return Event{Event::Kind::close};
    read_gamepad();
    return controller_.next_event(!captured_, std::chrono::steady_clock::now());
}

bool Window::stirred() {
    read_gamepad();
    return input_->stirred() || controller_.stirred();
}

void Window::set_full_screen(bool full) {
    if (std::exchange(full_screen_, full) != full) input_->set_full_screen(full);
}

void Window::capture_mouse(bool captured) {
    captured_ = captured;
    input_->capture(captured, {size().width, size().height});
}

glm::dvec2 Window::take_mouse_motion() {
    const glm::dvec2 stick = controller_.take_motion(std::chrono::steady_clock::now());
    return glm::dvec2(input_->take_motion()) + (captured_ ? stick : glm::dvec2(0));
}

std::string Window::label_of(Key key) const {
    constexpr auto mouse_labels =
        std::to_array<std::string_view>({"Left button", "Middle button", "Right button"});
    if (key >= Key::mouse_left && key <= Key::mouse_right)
        return std::string(mouse_labels[static_cast<int>(key) - static_cast<int>(Key::mouse_left)]);
    const std::string name = name_of(key);
    // AZERTY types digits with Shift, but prints them on the keys.
    const bool goes_by_name = key >= Key::home || key == Key::space || name.starts_with("pad_") ||
                              (name.size() == 1 && name[0] <= '9');
    const std::string printed = goes_by_name ? "" : input_->printed_on(key);
    return printed.empty() ? capitalised(plain_name(name)) : printed;
}

std::string read_clipboard() {
    const auto text = sf::Clipboard::getString().toUtf8();
    return {text.begin(), text.end()};
}

void write_clipboard(std::string_view text) {
    sf::Clipboard::setString(sf::String::fromUtf8(text.begin(), text.end()));
}

}  // namespace inward::client
