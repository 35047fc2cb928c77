// One line at a time for the first minutes. Each shows while it would help, and is gone for good
// once the player has pressed its key.
#pragma once

#include "inward/client/settings/user_files.hpp"

namespace inward::client {

struct Hint {
    std::string_view name;
    Control control;
    /// Before and after the name of the key.
    std::string_view beginning;
    std::string_view end;
    bool (*needed)(const game::Game& game);
    /// Its key does the same everywhere, so using it counts even where the hint is not needed.
    bool learned_anywhere = false;
};

/// Null if there is none.
const Hint* hint_for(const game::Game& game, const UserFiles& user);
/// Call it before the control acts.
void note_use(Control control, const game::Game& game, UserFiles& user);

}  // namespace inward::client
