#pragma once

#include "played_world.hpp"

namespace inward::app {

/// Photographs, the mode for composing them, and the commands that draw.
class PhotoMode {
public:
    explicit PhotoMode(PlayedWorld& world);

    bool active() const { return active_; }
    void toggle();
    void turn_lens(int notches);
    void take_picture();

private:
    PlayedWorld& world_;
    bool active_ = false;
};

}  // namespace inward::app
