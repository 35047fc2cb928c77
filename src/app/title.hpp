#pragma once

#include "shell.hpp"

namespace inward::app {

struct ChosenWorld {
    game::SavePlace place;
    /// It has only just been made, and has no picture yet.
    bool fresh = false;
};

/// The title over a dive. Returns nothing if the player quits.
std::optional<ChosenWorld> run_title(Shell& shell);

}  // namespace inward::app
