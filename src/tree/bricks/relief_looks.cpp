#include "relief_looks.hpp"

#include <bit>

namespace inward::tree {

ReliefLooks::ReliefLooks(const generation::RealmView& view, const Blocks& blocks, Looks& looks)
    : looks_(looks) {
    reliefs_.reserve(view.sides.size());
    for (const generation::RealmView::Side& side : view.sides)
        reliefs_.emplace_back(side, blocks, looks.faces());
}

ReliefLooks::Piece ReliefLooks::piece_at(Step step) {
    unsigned sides = 0;
    bool filled = true;
    bool reached = true;
    bool shallow = false;
    for (std::size_t side = 0; side < reliefs_.size(); ++side) {
        const BakedRelief& relief = reliefs_[side];
        if (!relief.cells[step]) continue;
        sides |= 1U << side;
        filled = filled && relief.filled[step];
        reached = reached && relief.reached[step];
        shallow = shallow || relief.shallow[step];
    }
    return {filled && sides != 0 ? look_of(sides)->id : air_look, reached && shallow};
}

const std::shared_ptr<const Look>& ReliefLooks::look_of(unsigned sides) {
    if (const auto found = known_.find(sides); found != known_.end()) return found->second;
    auto look = looks_.add_relief(reliefs_[std::countr_zero(sides)], look_of(sides & (sides - 1)));
    return known_[sides] = std::move(look);
}

void ReliefLooks::hand_over(std::vector<std::shared_ptr<const Look>>& used) const {
    for (const auto& [sides, look] : known_) {
        if (look) used.push_back(look);
    }
}

}  // namespace inward::tree
