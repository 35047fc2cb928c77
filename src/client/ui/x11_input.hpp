// SFML 2.5 tells a key by its letter and never by its position, so keys and the mouse are read on
// a connection of our own. Xlib's macros stay in the source file.
#pragma once

#include <memory>
#include <optional>

#include "inward/client/ui/event.hpp"

namespace inward::client {

class X11Input {
public:
    static bool can_connect();

    /// Takes input away from SFML, whose context for the window must be current.
    explicit X11Input(unsigned long window);
    ~X11Input();
    X11Input(const X11Input&) = delete;
    X11Input& operator=(const X11Input&) = delete;

    std::optional<Event> next_event();
    /// Whether anything has come since `next_event` was last asked, if only a move of the mouse.
    bool stirred() const;
    /// Call it every frame, since a window manager can refuse the pointer for a while.
    void capture(bool captured, glm::ivec2 size);
    glm::ivec2 take_motion();
    void set_full_screen(bool full);
    /// Empty for a key that types nothing.
    std::string printed_on(Key key) const;

private:
    struct Connection;
    std::unique_ptr<Connection> x_;
};

}  // namespace inward::client
