// Where on a planet a body is, and the way down to any place on one.
#pragma once

#include <optional>
#include <string>

#include "inward/generation/planet/coordinates.hpp"
#include "inward/sim/body.hpp"

namespace inward::sim {

using generation::Coordinates;

/// The innermost that a chunk lies in. Null if there is none, or if space lies between.
world::NodeRef planet_around(world::World& world, world::Node& chunk);
/// Of a position that is in that planet, at any depth. None for one that is not.
std::optional<Coordinates> coordinates_on(world::World& world, world::Node& planet,
                                          const world::Position& position);
/// The one around a position, or else the nearest that the blocks around it hold or lead on to.
/// Failing those, it is the one that the world starts on, if any.
world::NodeRef nearest_planet(world::World& world, const world::Position& position,
                              const content::WorldType& start);
/// On the ground or the water, at the size of the planet's own blocks.
Pose landing_pose(world::World& world, world::Node& planet, Coordinates coordinates, double yaw);

/// As in "35° N, 12° W".
std::string format_coordinates(Coordinates coordinates);

}  // namespace inward::sim
