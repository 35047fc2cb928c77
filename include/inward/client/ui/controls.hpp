#pragma once

#include <utility>

#include "inward/sim/input.hpp"

namespace inward::client {

/// Turns presses and releases into each tick's sim::Input.
class Controls {
public:
    void press(sim::Action action) {
        down_.set(action);
        pressed_.set(action);
    }
    void release(sim::Action action) { down_.set(action, false); }
    void release_all() { *this = {}; }
    bool any() const { return (down_ | pressed_).any(); }

    /// A press shorter than a tick still counts for one.
    sim::Input take_input() {
        const sim::Actions pressed = std::exchange(pressed_, {});
        return {down_ | pressed, pressed};
    }

private:
    sim::Actions down_;
    sim::Actions pressed_;
};

}  // namespace inward::client
