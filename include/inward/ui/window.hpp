#pragma once

#include <optional>

#include <SFML/Window/Event.hpp>
#include <SFML/Window/Window.hpp>
#include <glm/vec2.hpp>

#include "inward/render/picture.hpp"

namespace inward {

/// Whether a window could be opened. SFML aborts the program if it is asked when none can.
bool has_display();

/// The game's window, with an OpenGL 3.3 core context that is current for as long as it lives.
class Window {
public:
    explicit Window(Size size);

    Size size() const;
    std::optional<sf::Event> next_event();
    void show() { window_.display(); }

    /// A captured mouse is hidden, and turns the head.
    void capture_mouse(bool captured);
    /// How far a captured mouse has moved since this was last asked, in pixels.
    glm::ivec2 take_mouse_motion();

private:
    void follow_mouse(glm::ivec2 at);
    glm::ivec2 centre() const;
    void recentre_mouse();

    sf::Window window_;
    bool captured_ = false;
    /// The pointer has been sent to the centre, and its arrival is not a movement.
    bool recentring_ = false;
    std::optional<glm::ivec2> pointer_;
    glm::ivec2 motion_{0};
};

}  // namespace inward
