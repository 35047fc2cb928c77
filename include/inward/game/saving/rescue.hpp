// A rescue is unsaved work that was set aside when the game was ended from outside.
#pragma once

#include "inward/game/game.hpp"

namespace inward::game {

/// Sets any unsaved work aside, and says where.
std::optional<std::filesystem::path> rescue(Game& game);
/// The newest that lies beside the save.
std::optional<std::filesystem::path> rescue_file(const Game& game);
/// Takes that back as unsaved changes, and counts its edits. The next save deletes its file.
std::size_t restore_rescue(Game& game);
void discard_rescue(Game& game);

}  // namespace inward::game
