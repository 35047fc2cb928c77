#pragma once

#include <map>
#include <vector>

#include "inward/tree/bricks/looks.hpp"

namespace inward::tree {

/// The looks of one chunk's `core:realm` cells. Those on a globe's edges have two or three reliefs.
class ReliefLooks {
public:
    struct Piece {
        /// That of air if no pillar reaches it.
        LookId look = air_look;
        /// Whether it is worth opening from afar.
        bool exposed = false;
    };

    ReliefLooks(const generation::RealmView& view, const Blocks& blocks, Looks& looks);

    Piece piece_at(Step step);
    /// Those that have been asked for.
    void hand_over(std::vector<std::shared_ptr<const Look>>& used) const;

private:
    /// It takes a bit for each relief.
    const std::shared_ptr<const Look>& look_of(unsigned sides);

    Looks& looks_;
    std::vector<BakedRelief> reliefs_;
    std::map<unsigned, std::shared_ptr<const Look>> known_{{0, nullptr}};
};

}  // namespace inward::tree
