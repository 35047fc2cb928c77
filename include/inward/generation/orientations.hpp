#pragma once

#include <optional>

#include "inward/content/catalog.hpp"
#include "inward/generation/site.hpp"

namespace inward::generation {

/// How the blocks of one chunk lie. That is as the chunk itself does, but in a globe, where each
/// lies as the side that it is on.
class Orientations {
public:
    Orientations() = default;
    Orientations(const Site& chunk, const content::Catalog& catalog);

    Orientation of(Step step) const { return at(centre_of(step.xyz())); }
    /// The point is in the chunk's cells, and may lie outside it.
    Orientation at(Vec3 point) const;
    /// Whether all are the same.
    bool uniform() const;

    /// Of a globe's own chunk, of its pieces and of the air above them: how many of the landscape's
    /// blocks wide a cell is. It is 0 anywhere else.
    int blocks_per_cell() const { return blocks_per_cell_; }

private:
    /// Of the globe, if there is one.
    Orientation outer_;
    int blocks_per_cell_ = 0;
    /// Of the chunk, in blocks from the middle of the globe.
    Int3 corner_{0};
};

}  // namespace inward::generation
