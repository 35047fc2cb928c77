// How a landscape lies in the tree of blocks.
//
// A realm block of k levels is 16^k of the landscape's blocks wide. Above the last level, each cell
// within the landscape's height is `core:realm`, whatever it holds. So no hash rests on a relief.
#pragma once

#include "inward/generation/lua/surroundings.hpp"
#include "inward/generation/site.hpp"
#include "inward/generation/terrain/terrain.hpp"

namespace inward::generation {

/// The landscape's coordinates of the least corner of the block at the end of a path. That begins
/// inside the realm block, is in its own axes, and is no longer than the realm has levels.
Int3 corner_in_realm(const content::Landscape& landscape, std::span<const Step> path);
/// From the realm block to one of the landscape's blocks.
Path path_in_realm(const content::Landscape& landscape, Int3 block);

/// From a realm block's own seed. It is small enough for a script to add to it exactly.
inline WorldSeed realm_seed(const Hash& seed) {
    return WorldSeed{static_cast<std::int64_t>(seed.low >> 16)};
}

/// The realm that a realm block or `core:realm` belongs to.
std::optional<Realm> realm_of(const Surroundings& surroundings, const content::Catalog& catalog);
/// Whether a chunk holds a planet's own blocks, which only its simulation can tell.
bool needs_simulation(const Surroundings& surroundings, const content::Catalog& catalog);

/// A realm block or a `core:realm`, as a cube of its landscape.
struct RealmChunk {
    /// A globe's chunk may lie across several sides. Any other has one.
    struct Side {
        /// From the side's axes to the chunk's own.
        Orientation turn;
        /// Of the chunk, in the side's landscape.
        Int3 corner{0};
        /// In the side's axes: those that it has, or shares with another.
        CellMask cells;
    };

    RealmChunk(const Surroundings& surroundings, const RealmPlace& place,
               const content::Catalog& catalog);

    /// Of two that share a cell, the later has it.
    std::vector<Side> sides() const;

    Realm realm;
    Int3 corner;
    int blocks_per_cell;
};

/// The inside of a realm block or of `core:realm`. A failing script is an Error.
std::shared_ptr<const Blocks> realm_interior(const Surroundings& surroundings, Terrain& terrain);

}  // namespace inward::generation
