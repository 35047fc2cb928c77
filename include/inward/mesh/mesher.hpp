// Binary greedy meshing: blocks to quads, a row of 16 faces at a time. Pure, so any thread.
#pragma once

#include "inward/content/catalog.hpp"
#include "inward/core/blocks.hpp"
#include "inward/mesh/mesh.hpp"

namespace inward {

/// A chunk's blocks, with the masks that its own mesh and its neighbours' are made from.
struct Volume {
    Volume(const Blocks& all, const Catalog& catalog);

    const Blocks& blocks;
    CellMask opaque;
    CellMask translucent;
};

/// A chunk beside the one being meshed. One that is closed counts as its block throughout.
struct Beside {
    const Volume* volume = nullptr;
    Cell closed;
};

/// The chunk in the centre must have a volume. `hollow` names the blocks to leave out.
Mesh build_mesh(const Around<Beside, 1>& chunks, const CellMask& hollow, const Catalog& catalog);

}  // namespace inward
