#include "inward/client/ui/window.hpp"

#include <algorithm>
#include <utility>

#include <SFML/Window/Clipboard.hpp>
#include <SFML/Window/Event.hpp>

#include "inward/core/text.hpp"
#include "inward/render/gl.hpp"
#include "x11_input.hpp"

namespace inward::client {

bool has_display() {
    return X11Input::can_connect();
}

Window::Window(render::Size size)
    : window_(sf::VideoMode(size.width, size.height), "Inward", sf::Style::Default,
              sf::ContextSettings(0, 0, 0, 3, 3, sf::ContextSettings::Core)) {
    render::gl::load_functions();
    input_ = std::make_unique<X11Input>(window_.getSystemHandle());
    // SFML 2.5 centres a new window by the screen's width in both directions.
    const sf::VideoMode screen = sf::VideoMode::getDesktopMode();
    window_.setPosition({std::max(0, (static_cast<int>(screen.width) - size.width) / 2),
                         std::max(0, (static_cast<int>(screen.height) - size.height) / 2)});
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

std::optional<Event> Window::next_event() {
    if (std::optional<Event> event = input_->next_event()) return event;
    for (sf::Event event{}; window_.pollEvent(event);) {
        if (event.type == sf::Event::Closed) return Event{Event::Kind::close};
    }
    return std::nullopt;
}

bool Window::stirred() const {
    return input_->stirred();
}

void Window::set_full_screen(bool full) {
    if (std::exchange(full_screen_, full) != full) input_->set_full_screen(full);
}

void Window::capture_mouse(bool captured) {
    input_->capture(captured, {size().width, size().height});
}

glm::ivec2 Window::take_mouse_motion() {
    return input_->take_motion();
}

std::string Window::label_of(Key key) const {
    constexpr auto mouse_labels =
        std::to_array<std::string_view>({"Left button", "Middle button", "Right button"});
    if (key >= Key::mouse_left && key <= Key::mouse_right)
        return std::string(mouse_labels[static_cast<int>(key) - static_cast<int>(Key::mouse_left)]);
    const std::string printed = input_->printed_on(key);
    return printed.empty() ? capitalised(plain_name(name_of(key))) : printed;
}

std::string read_clipboard() {
    const auto text = sf::Clipboard::getString().toUtf8();
    return {text.begin(), text.end()};
}

void write_clipboard(std::string_view text) {
    sf::Clipboard::setString(sf::String::fromUtf8(text.begin(), text.end()));
}

}  // namespace inward::client
