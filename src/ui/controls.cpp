#include "inward/ui/controls.hpp"

#include <utility>

namespace inward {
namespace {

std::optional<Action> action_of(sf::Keyboard::Key key) {
    using Key = sf::Keyboard;
    switch (key) {
        case Key::W:
            return Action::forward;
        case Key::S:
            return Action::back;
        case Key::A:
            return Action::left;
        case Key::D:
            return Action::right;
        case Key::Space:
            return Action::jump;
        case Key::LShift:
        case Key::RShift:
            return Action::sneak;
        case Key::LControl:
        case Key::RControl:
            return Action::sprint;
        case Key::Z:
            return Action::shrink;
        case Key::X:
            return Action::grow;
        default:
            return std::nullopt;
    }
}

std::optional<Action> action_of(const sf::Event& event) {
    if (event.type == sf::Event::KeyPressed || event.type == sf::Event::KeyReleased)
        return action_of(event.key.code);
    if (event.type == sf::Event::MouseButtonPressed ||
        event.type == sf::Event::MouseButtonReleased) {
        if (event.mouseButton.button == sf::Mouse::Left) return Action::break_block;
        if (event.mouseButton.button == sf::Mouse::Right) return Action::place;
    }
    return std::nullopt;
}

}  // namespace

std::optional<Action> Controls::handle(const sf::Event& event) {
    const std::optional<Action> action = action_of(event);
    const bool down =
        event.type == sf::Event::KeyPressed || event.type == sf::Event::MouseButtonPressed;
    if (!action || down_[*action] == down) return std::nullopt;
    down_.set(*action, down);
    if (!down) return std::nullopt;
    pressed_.set(*action);
    return action;
}

Input Controls::take_input() {
    const Actions pressed = std::exchange(pressed_, {});
    return {down_ | pressed, pressed};
}

}  // namespace inward
