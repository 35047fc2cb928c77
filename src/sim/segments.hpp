// Blocks of several cells, such as a door.
#pragma once

#include "inward/world/world.hpp"

namespace inward::sim {

struct Segment {
    world::NodeRef block;
    Cell cell;
};

/// Where each cell of a block would go, with its first at `place`. None if one would lie outside
/// the root, or if any but the first is not free.
std::optional<std::vector<Segment>> segments_to_place(world::World& world, world::Node& place,
                                                      Cell cell);
/// All that is left of the block which has that cell.
std::vector<world::NodeRef> segments_with(world::World& world, world::Node& block);

/// The first segment gets the `state`.
std::vector<world::World::Replacements> replacements_of(std::vector<Segment> segments,
                                                        const std::string& state = {});

}  // namespace inward::sim
