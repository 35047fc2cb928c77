// A realm's chunk at low resolution, for whoever is too far or too large to meet its blocks.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "inward/generation/realm.hpp"

namespace inward::generation {

/// What a dive needs to know of a realm's chunk. A relief is too large to keep, and slow to make
/// again.
struct Overview {
    /// A cell that has ground in it.
    struct Spot {
        Step cell;
        /// The face that it turns to the sky.
        std::uint8_t up = top_face;
        /// Of its 64 pillars, those with no tree.
        std::uint8_t bare = 0;
        /// The best that it shows from above: a tree, or else dry land, or else sea.
        Cell top;
        /// The landscape's y of the ground or the water there.
        int height = 0;
    };

    std::vector<Spot> ground;
    /// The cells that lie above all of it.
    CellMask clear;
    int blocks_per_cell = 0;
};

/// A chunk that has `core:realm` in it. Where sides share a cell, its ground is what lies under all
/// of their reliefs.
struct RealmView {
    /// Pillars along each side of a cell.
    static constexpr int detail = Relief::side / chunk_side;

    struct Side {
        int blocks_per_cell() const { return relief->spacing * detail; }

        std::shared_ptr<const Relief> relief;
        /// The landscape's y at the chunk's floor.
        int floor = 0;
        /// From the side's axes to the root's.
        Orientation turn;
        /// In the side's axes.
        CellMask cells;
    };

    /// Nothing if the chunk has no such cells. A failing script gives a plain of `core:error`.
    static std::optional<RealmView> of(const Surroundings& surroundings, Terrain& terrain,
                                       Likeness likeness = Likeness::sketched);

    /// With each `core:realm` as the block that most of it is. That is what a giant bumps into.
    Blocks stand_ins(const Blocks& blocks) const;
    Overview overview() const;

    std::vector<Side> sides;
    std::string failure{};
};

/// Stand-ins for the chunk of some globe of the realm's kind. It takes no plates, and so no time.
Blocks impression_of_globe(const Blocks& blocks, const Realm& realm);

}  // namespace inward::generation
