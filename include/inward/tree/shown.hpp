// What the active tree hands to drawing. It is a value, and stays good when the tree changes.
#pragma once

#include <vector>

#include "inward/tree/bricks/brick.hpp"

namespace inward::tree {

/// An open chunk, placed relative to the eye and measured in body heights.
struct ShownChunk {
    /// In its own cells.
    Vec3 eye() const { return origin * (-1 / cell_size); }
    bool holds_eye() const {
        const double back = -cell_size * chunk_side;
        return origin.x <= 0 && origin.x > back && origin.y <= 0 && origin.y > back &&
               origin.z <= 0 && origin.z > back;
    }

    /// Null if it is only there to hold others.
    SharedBrick brick;
    /// Its place in the list, which is earlier than this one's. The first has none.
    std::size_t parent = 0;
    Step step;
    /// How far it has taken over from its closed block, from 0 to 1.
    float fade = 1;
    Vec3 origin{0};
    double cell_size = 0;
    /// It keeps this number for as long as it is active, whatever bricks it has. The first has 0.
    std::uint64_t id = 0;
};

/// The first is an empty chunk that holds the horizon.
using ShownChunks = std::vector<ShownChunk>;

}  // namespace inward::tree
