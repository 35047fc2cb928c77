#pragma once

#include <memory>
#include <optional>

#include <SFML/Window/Window.hpp>

#include "inward/client/system.hpp"
#include "inward/render/picture.hpp"

namespace inward::client {

/// The game's window, with an OpenGL 3.3 core context that is current for as long as it lives.
class Window {
public:
    explicit Window(render::Size size);
    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    render::Size size() const;
    std::optional<Event> next_event();
    /// The player has touched the keys, the mouse or a controller since `next_event` was last
    /// asked.
    bool stirred();
    void show() { window_.display(); }
    void set_full_screen(bool full);

    /// A captured mouse is hidden, and turns the head.
    void capture_mouse(bool captured);
    /// How far a captured mouse, or the stick in its place, has moved since this was last asked.
    glm::dvec2 take_mouse_motion();
    /// It was used after the keys and the mouse.
    bool by_controller() const { return by_controller_; }

    /// What is printed on a key in the player's layout.
    std::string label_of(Key key) const;

private:
    void read_gamepad();

    sf::Window window_;
    std::optional<SystemInput> input_;
    Gamepad gamepad_;
    Controller controller_;
    bool by_controller_ = false;
    bool captured_ = false;
    /// A controller reaches every program, whichever is in front.
    bool left_behind_ = false;
    bool full_screen_ = false;
};

std::string read_clipboard();
void write_clipboard(std::string_view text);

}  // namespace inward::client
