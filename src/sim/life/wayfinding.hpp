// Where a creature can step, and the way round what it cannot step over.
#pragma once

#include "cell_reader.hpp"
#include "inward/sim/life/creature.hpp"

namespace inward::sim {

class Footwork {
public:
    Footwork(CellReader& cells, const content::CreatureKind& kind, int up)
        : cells_(cells), gait_(kind.gait), tall_(kind.size > 1.3), up_(normal_of(up)) {}

    bool walks() const { return gait_ == content::CreatureKind::Gait::walk; }
    /// Whether it can be in a cell by its own gait.
    bool fits(Int3 cell);
    /// Where a step through one face of its cell would end. A walker climbs one block and drops
    /// three, and keeps out of water.
    std::optional<Int3> step(Int3 from, Int3 way);

    /// By A*, to the goal or else to the nearest cell in reach. It is empty if none is nearer.
    std::vector<Int3> find_way(Int3 from, Int3 goal);

private:
    CellReader& cells_;
    content::CreatureKind::Gait gait_;
    bool tall_;
    Int3 up_;
};

}  // namespace inward::sim
