#pragma once

#include <utility>

#include "inward/sim/input.hpp"

namespace inward {

/// Turns presses and releases into each tick's Input.
class Controls {
public:
    void press(Action action) {
        down_.set(action);
        pressed_.set(action);
    }
    void release(Action action) { down_.set(action, false); }
    void release_all() { *this = {}; }

    /// A press shorter than a tick still counts for one.
    Input take_input() {
        const Actions pressed = std::exchange(pressed_, {});
        return {down_ | pressed, pressed};
    }

private:
    Actions down_;
    Actions pressed_;
};

}  // namespace inward
