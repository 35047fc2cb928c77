#pragma once

#include "inward/game/commands/console.hpp"

namespace inward::game {

void add_block_commands(Console& console, Game& game);
void add_box_commands(Console& console, Game& game);
void add_part_commands(Console& console, Game& game);
void add_carry_commands(Console& console, Game& game);
void add_player_commands(Console& console, Game& game);
void add_item_commands(Console& console, Game& game);
void add_way_commands(Console& console, Game& game);
void add_fragment_commands(Console& console, Game& game);
void add_life_commands(Console& console, Game& game);
void add_game_commands(Console& console, Game& game);

/// For a command that has replaced blocks with edits inside, as its user may not have known.
void tell_of_discarded(Game& game, std::size_t edits);

}  // namespace inward::game
