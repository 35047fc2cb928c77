#pragma once

#include <string>

#include <glm/vec2.hpp>

#include "inward/client/settings/keys.hpp"

namespace inward::client {

/// Something that the player did to the window.
struct Event {
    enum class Kind { press, release, motion, focus_lost, close };

    /// Never of `Key::none`, which an unbound control has.
    bool presses(Key wanted) const {
        return kind == Kind::press && key == wanted && key != Key::none;
    }
    /// The controller's Y, which opens the keyboard, and erases there.
    bool presses_spare_button() const {
        return kind == Kind::press && by_controller && key == Key::none;
    }

    Kind kind = Kind::motion;
    Key key = Key::none;
    /// What a press types, in UTF-8.
    std::string text{};
    /// The Latin letter that the layout puts on the key, or else the one a US keyboard has there.
    char letter = 0;
    bool repeated = false;
    bool shift = false;
    bool ctrl = false;
    /// The pointer, in pixels from the top left.
    glm::ivec2 at{0};
    /// In place of a key, from a controller or a menu.
    std::optional<Control> control{};
    bool by_controller = false;
};

}  // namespace inward::client
