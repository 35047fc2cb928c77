#pragma once

#include <optional>

#include <SFML/Window/Event.hpp>

#include "inward/game/input.hpp"

namespace inward {

/// Turns key and button events into each tick's Input.
class Controls {
public:
    /// Returns the action that the event began, if it began one.
    std::optional<Action> handle(const sf::Event& event);
    /// A press shorter than a tick still counts for one.
    Input take_input();
    void release_all() { *this = {}; }

private:
    Actions down_;
    Actions pressed_;
};

}  // namespace inward
