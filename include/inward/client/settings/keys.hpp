// Keys by their position, and what they are bound to.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "inward/sim/input.hpp"

namespace inward::client {

/// Linux's number for a position on the keyboard, whatever the layout prints there. The mouse comes
/// after those. Only the ones that code speaks of are listed.
enum class Key {
    none = 0,
    escape = 1,
    backspace = 14,
    tab = 15,
    enter = 28,
    left_ctrl = 29,
    left_shift = 42,
    right_shift = 54,
    space = 57,
    right_ctrl = 97,
    home = 102,
    up = 103,
    page_up = 104,
    left = 105,
    right = 106,
    end = 107,
    down = 108,
    page_down = 109,
    del = 111,
    mouse_left = 256,
    mouse_middle,
    mouse_right,
    wheel_up,
    wheel_down,
    wheel_left,
    wheel_right,
    mouse_back,
    mouse_forward,
};

inline constexpr int key_count = static_cast<int>(Key::mouse_forward) + 1;

/// As on a US keyboard: "w", "left_shift", or "key_183" for one that has no name there.
std::string name_of(Key key);
Key parse_key(std::string_view name);

/// The first are held, and are numbered as the Actions of their names.
enum class Control {
    forward,
    back,
    left,
    right,
    jump,
    sneak,
    sprint,
    shrink,
    grow,
    break_block,
    place,
    pick,
    dive,
    rise,
    go_back,
    mark,
    places,
    journal,
    carry,
    inventory,
    fine,
    box,
    select,
    studio,
    turn_part,
    scale_part,
    undo,
    redo,
    save,
    load,
    picture,
    photo_mode,
    figures,
    explain,
    full_screen,
    console,
    previous_slot,
    next_slot,
    /// The other eight follow it.
    slot_1,
};

inline constexpr int control_count = static_cast<int>(Control::slot_1) + 9;

struct ControlFacts {
    std::string_view name;
    std::string_view label;
    std::string_view usual_key;
};

const ControlFacts& facts_of(Control control);
Control parse_control(std::string_view name);
std::optional<sim::Action> action_of(Control control);

/// No two controls ever share a key.
class Bindings {
public:
    Bindings();

    bool operator==(const Bindings&) const = default;

    Key operator[](Control control) const { return keys_[static_cast<std::size_t>(control)]; }
    /// The right Shift and Ctrl stand in for the left ones, unless they are bound themselves.
    std::optional<Control> control_for(Key key) const;
    /// A control that had the key gets this one's old key. Escape is refused: it is the way out.
    void bind(Control control, Key key);

private:
    std::array<Key, control_count> keys_{};
};

}  // namespace inward::client
