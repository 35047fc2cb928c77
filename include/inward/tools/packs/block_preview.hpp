// An empty world in which one block is shown, whole or cut open.
#pragma once

#include "inward/game/game.hpp"

namespace inward::tools {

/// With this magnification, the block fills a square picture.
inline constexpr double preview_lens = 2.45;

/// `setup` gives the seed, the packs and the quality.
game::GameSetup preview_setup(game::GameSetup setup, const content::Resources& resources);

/// Puts a block on show in place of the last, and the eye before it.
void show_in_preview(game::Game& game, Cell block);
/// Takes away the half of that block which is nearer to the eye.
void cut_open(game::Game& game);

}  // namespace inward::tools
