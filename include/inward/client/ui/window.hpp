#pragma once

#include <memory>
#include <optional>

#include <SFML/Window/Window.hpp>

#include "inward/client/ui/event.hpp"
#include "inward/render/picture.hpp"

namespace inward::client {

class X11Input;

/// Whether a window could be opened. SFML aborts the program if it is asked when none can.
bool has_display();

/// The game's window, with an OpenGL 3.3 core context that is current for as long as it lives.
class Window {
public:
    explicit Window(render::Size size);
    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    render::Size size() const;
    std::optional<Event> next_event();
    /// The player has touched the keys or the mouse since `next_event` was last asked.
    bool stirred() const;
    void show() { window_.display(); }
    void set_full_screen(bool full);

    /// A captured mouse is hidden, and turns the head.
    void capture_mouse(bool captured);
    /// How far a captured mouse has moved since this was last asked, in pixels.
    glm::ivec2 take_mouse_motion();

    /// What is printed on a key in the player's layout.
    std::string label_of(Key key) const;

private:
    sf::Window window_;
    std::unique_ptr<X11Input> input_;
    bool full_screen_ = false;
};

std::string read_clipboard();
void write_clipboard(std::string_view text);

}  // namespace inward::client
