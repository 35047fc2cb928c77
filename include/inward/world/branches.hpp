// Looks inside blocks whether or not they have a place, and makes parcels that were never built.
#pragma once

#include "inward/changes/changes.hpp"
#include "inward/world/origins.hpp"

namespace inward::world {

/// A block with all that is in it. It holds until the next edit.
struct Branch {
    Cell cell() const { return site->cell(); }

    generation::SiteRef site;
    /// Null if all of it is as generated.
    changes::SharedChanges changes{};
    /// It has a name if it has been edited where it is, and otherwise perhaps a parcel.
    changes::ChunkName name{};
    Parcel parcel = 0;
};

class Branches {
public:
    Branches(generation::Generator& generator, changes::Changes& changes, Origins& origins)
        : generator_(generator), changes_(changes), origins_(origins) {}

    /// As it would be put down where +y is up.
    Branch of(content::Item item);
    Parcel upright(Parcel of_an_item);
    Branch child(const Branch& outer, Step step);
    generation::SharedBlocks blocks_of(const Branch& branch);
    /// Its own block, or for air with a build inside, a block of that build.
    Cell main_block(Branch branch);

    // The rest take parcels' numbers, so only a command that a replay has may call them.

    /// One that can be put anywhere, and lies as the branch does. It is 0 if nothing was built
    /// there.
    Parcel as_parcel(const Branch& branch);
    /// A block of air with those cells in it, which rise by step. They may hold whole parcels.
    Parcel build(std::vector<changes::Change> cells, std::vector<changes::CellState> states = {});
    /// With every block that was placed in it, at any depth, as `paint` has it.
    Parcel repainted(Parcel parcel, const std::function<Cell(Cell)>& paint);
    /// A new item, whose block has that state wherever it is put down.
    content::Item with_state(Parcel of_an_item, std::string state);

private:
    const generation::SiteRef& nowhere();

    generation::Generator& generator_;
    changes::Changes& changes_;
    Origins& origins_;
    /// A root of air.
    generation::SiteRef nowhere_;
};

}  // namespace inward::world
