// What the player does to living things. Those that can fail throw an Error and change nothing.
#pragma once

#include "inward/sim/aim.hpp"
#include "inward/sim/life/life.hpp"

namespace inward::sim {

/// Acts on the keys that are aimed at a creature or at a block with a use, and returns the rest.
Input handle_input(Life& life, Input input, bool fine, bool zooming);

/// The one under the crosshair, within `reach` body heights and before any block. Null if none is.
Creature* aimed_creature(Life& life, bool fine, double reach = arm_reach);
/// One that is in that block. Null if none is.
Creature* creature_in(Life& life, const world::Node& block);

bool has_use(Life& life, BlockId type);
void use_block(Life& life, world::Node& block);
/// For the Builder: it has just done that. `state` is what the block had.
void note_placed(Life& life, world::Node& block);
void note_broken(Life& life, world::Node& block, Cell was, std::string_view state);
/// The Builder is about to pick it up, so the creatures kept inside come to rest.
void rest_creatures_in(Life& life, const world::Node& block);

/// In the block, upright.
Creature& spawn_creature(Life& life, std::size_t kind, world::Node& block);
/// Into the inventory, as the block that it is. With `copy` it stays too.
content::Item carry_creature(Life& life, Creature& creature, bool copy);

void run_pack_command(Life& life, const std::string& pack, const std::string& name,
                      std::string_view text);

/// Presses a button of the open panel, from 1, and closes it.
void answer_panel(Life& life, int button, std::string_view text);
/// The slots of the open panel's block. An unknown item's is empty here, and stays as it is.
std::vector<content::Stack> panel_slots(Life& life);
/// From a slot of the inventory into those, or from one of those into the inventory: as many as
/// fit, up to `count`. Each is a step of undo.
void put_into_panel(Life& life, int slot, int count);
void take_from_panel(Life& life, int slot, int count);

}  // namespace inward::sim
