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
/// inside the realm block, and is no longer than the realm has levels.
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

/// The inside of a realm block or of `core:realm`. A failing script is an Error.
std::shared_ptr<const Blocks> realm_interior(const Surroundings& surroundings, Terrain& terrain);

/// What a dive needs to know of a realm's chunk. A relief is too large to keep, and slow to make
/// again.
struct Overview {
    /// One of the chunk's 16×16 columns of cells.
    struct Column {
        /// The best that it shows from above: a tree, or else dry land, or else sea.
        Cell top;
        /// The layer of cells that has the ground under that, and the last that has anything.
        int layer = 0;
        int highest_layer = 0;
        /// Of its 64 pillars, those with no tree.
        int bare = 0;
    };

    const Column& operator[](Int3 cell) const { return columns[cell.x + chunk_side * cell.z]; }

    std::array<Column, column_area> columns{};
    int blocks_per_cell = 0;
};

/// A chunk that has `core:realm` in it, at low resolution.
struct RealmView {
    /// Pillars along each side of a cell.
    static constexpr int detail = Relief::side / chunk_side;

    /// Nothing if the chunk has no such cells. A failing script gives a plain of `core:error`.
    static std::optional<RealmView> of(const Surroundings& surroundings, Terrain& terrain);

    int blocks_per_cell() const { return relief->spacing * detail; }
    /// With each `core:realm` as the block that most of it is. That is what a giant bumps into.
    Blocks stand_ins(const Blocks& blocks) const;
    Overview overview() const;

    std::shared_ptr<const Relief> relief;
    /// The landscape's y at the chunk's floor.
    int floor = 0;
    std::string failure{};
};

}  // namespace inward::generation
