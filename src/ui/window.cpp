#include "inward/ui/window.hpp"

#include <algorithm>
#include <utility>

#include <SFML/Window/Mouse.hpp>

#include "inward/render/gl.hpp"

namespace inward {

Window::Window(Size size)
    : window_(sf::VideoMode(size.width, size.height), "Inward", sf::Style::Default,
              sf::ContextSettings(0, 0, 0, 3, 3, sf::ContextSettings::Core)) {
    gl::load_functions();
    // SFML 2.5 centres a new window by the screen's width in both directions.
    const sf::VideoMode screen = sf::VideoMode::getDesktopMode();
    window_.setPosition({std::max(0, (static_cast<int>(screen.width) - size.width) / 2),
                         std::max(0, (static_cast<int>(screen.height) - size.height) / 2)});
    if (!gl::is_software()) window_.setVerticalSyncEnabled(true);
    constexpr unsigned most_frames_a_second = 240;
    window_.setFramerateLimit(most_frames_a_second);
    window_.setKeyRepeatEnabled(true);
}

Size Window::size() const {
    const sf::Vector2i size(window_.getSize());
    return {std::max(size.x, 1), std::max(size.y, 1)};
}

std::optional<sf::Event> Window::next_event() {
    sf::Event event{};
    // X also reports a loss of focus when focus passes from the pointer to the window itself.
    do {
        if (!window_.pollEvent(event)) return std::nullopt;
    } while (event.type == sf::Event::LostFocus && window_.hasFocus());
    if (event.type == sf::Event::MouseMoved && captured_)
        follow_mouse({event.mouseMove.x, event.mouseMove.y});
    return event;
}

void Window::capture_mouse(bool captured) {
    if (std::exchange(captured_, captured) == captured) return;
    window_.setMouseCursorVisible(!captured);
    window_.setMouseCursorGrabbed(captured);
    pointer_.reset();
    if (captured) recentre_mouse();
}

void Window::follow_mouse(glm::ivec2 at) {
    if (recentring_ && at == centre()) {
        recentring_ = false;
    } else if (pointer_) {
        motion_ += at - *pointer_;
    }
    if (pointer_ || !recentring_) pointer_ = at;
}

glm::ivec2 Window::take_mouse_motion() {
    if (captured_ && pointer_ && *pointer_ != centre()) recentre_mouse();
    return std::exchange(motion_, glm::ivec2(0));
}

glm::ivec2 Window::centre() const {
    return {size().width / 2, size().height / 2};
}

void Window::recentre_mouse() {
    const sf::Vector2i middle(centre().x, centre().y);
    recentring_ = sf::Mouse::getPosition(window_) != middle;
    if (recentring_) {
        sf::Mouse::setPosition(middle, window_);
    } else if (!pointer_) {
        pointer_ = centre();
    }
}

}  // namespace inward
