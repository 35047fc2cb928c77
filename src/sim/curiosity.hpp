#pragma once

#include "course.hpp"
#include "inward/sim/body.hpp"
#include "inward/sim/journal.hpp"

namespace inward::sim {

struct Curiosity {
    const Journal& journal;
    /// At 1 the eye turns right round for something new, and at 0 it takes what is nearest to
    /// ahead.
    double strength = 1;
    bool may_land = true;
};

/// To the most promising block in sight. A dive that is inside a block stays in it.
std::optional<Course> find_curious_way(world::World& world, Player player,
                                       const Curiosity& curiosity);

}  // namespace inward::sim
