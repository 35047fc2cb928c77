// Which blocks hear of a change, and their turn when it comes.
#pragma once

#include "draft.hpp"
#include "inward/sim/life/life.hpp"

namespace inward::sim {

/// In Lua instructions: what one tick gives to updates, and again to creatures' thoughts. The hook
/// that passes it still ends, and the rest wait.
inline constexpr std::int64_t work_in_a_tick = 16'000;

/// Its `neighbour` hook will run, after its type's delay.
void wake(Life& life, Draft& draft, CellRef ref);
/// A cell that was `before`, those that touch it, and those of other levels that face it.
void wake_around(Life& life, Draft& draft, CellRef ref, Cell before);
/// After an edit, an undo or a redo.
void wake_after_edit(Life& life, world::Node& chunk, std::span<const changes::Change> before);
/// What has been built in a block, for the first few levels.
void wake_inside(Life& life, world::Node& block);

void run_due_updates(Life& life);

}  // namespace inward::sim
