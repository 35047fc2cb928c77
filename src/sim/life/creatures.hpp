// The creatures that are awake: their tick, and their coming and going.
#pragma once

#include "draft.hpp"
#include "inward/sim/life/life.hpp"

namespace inward::sim {

/// A creature or the player, as another senses it. Lengths are in the frame.
struct Being {
    Being(const Life& life, const Creature* creature);

    Vec3 place;
    double size;
};

/// In a chunk's own cells: how far from the eye it may be, for what is in it to stay awake. It is 0
/// unless that is on the working level or one beside it.
double reach_at(double scale);

void tick_creatures(Life& life);
/// One tick toward its goal. A search for a way round takes one of `searches`.
void move_creature(Life& life, Creature& creature, int& searches);
/// It keeps a way that it has found, if that still leads there.
void set_goal(Creature& creature, Vec3 goal, double pace);

/// Looks at a few more of the chunks around the player.
void make_rounds(Life& life, bool zooming);
/// Has the round begin again, as after an edit.
void restart_rounds(Life& life);
Creature& add_creature(Life& life, std::size_t kind, const world::Position& at,
                       std::uint64_t birth);
/// It leaves the list at the end of the tick, and if the player did that, it is never born again.
void remove_creature(Life& life, Creature& creature, bool for_good);
void sweep_creatures(Life& life);

/// The nearest free block, in its chunk's coordinates.
std::optional<Int3> resting_place(Draft& draft, const Creature& creature);
/// Makes a block of it. False if there is no room.
bool come_to_rest(Life& life, Draft& draft, Creature& creature);

}  // namespace inward::sim
