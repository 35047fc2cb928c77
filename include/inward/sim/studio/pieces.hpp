// Many blocks out of the world, each with all that is in it. They are in axes whose y is up.
#pragma once

#include "inward/world/world.hpp"

namespace inward::sim {

inline constexpr std::size_t max_pieces = std::size_t{1} << 22;
void expect_few_pieces(std::size_t count);

struct Piece {
    Int3 at{0};
    Cell cell{};
    Parcel parcel = 0;
    std::string state{};
};
using Pieces = std::vector<Piece>;

/// Cells, both ends included.
struct Extent {
    Int3 size() const { return high - low + 1; }
    bool empty() const { return high.x < low.x; }
    bool contains(Int3 cell) const { return glm::clamp(cell, low, high) == cell; }
    void include(Int3 cell) { *this = {glm::min(low, cell), glm::max(high, cell)}; }

    Int3 low{INT_MAX};
    Int3 high{INT_MIN};
};

/// Where it is, but facing another way. A door or a gate takes the nearest turn that it can have.
Piece turned(Piece piece, Orientation turn, const content::Catalog& catalog);
Piece piece_of(world::World& world, content::Item item);

/// Hears of a cell of the chunk `outer`.
using CellVisitor = std::function<void(Int3 at, Cell cell, const world::Branch& outer, Step step)>;
/// Visits all that is not plain air so many levels inside a block, from 1.
void for_each_within(world::World& world, const world::Branch& block, int levels,
                     const CellVisitor& visit, const Progress& progress = {});
/// Of what that visits, but a block that has no build inside counts as full.
Extent extent_within(world::World& world, const world::Branch& block, int levels);

/// The blocks so many levels inside one, counted from the least corner of their extent.
Pieces spread_out(world::World& world, const world::Branch& block, int levels);
/// The least n for which a size fits into 16^n.
int levels_to_hold(Int3 size);
/// The other way: one block with them all inside, so many levels down. None may be below zero.
Parcel gathered(world::World& world, Pieces pieces, int levels);

/// The blocks of one level, counted from one of them.
class Plot {
public:
    Plot(world::World& world, world::Node& origin);

    /// An Error beyond the root.
    world::NodeRef node(Int3 at);
    /// None if it is on another level, or over `most` away along any axis.
    std::optional<Int3> place_of(const world::Node& block, int most) const;
    Orientation axes() const { return axes_; }

    /// All but plain air.
    Pieces read(Extent box);
    /// What writing them would lose outside a box: the edits and items inside the blocks that are
    /// there, and with `and_blocks` those blocks too, if they were placed.
    std::size_t edits_under(const Pieces& pieces, Extent spared, bool and_blocks);
    /// As one step of undo. Of two at one place, the later wins.
    void write(Pieces pieces);

private:
    std::pair<world::Node*, Step> cell_at(Int3 at);

    world::World& world_;
    world::NodeRef origin_;
    Orientation axes_;
    std::map<std::array<int, 3>, world::NodeRef> chunks_;
};

}  // namespace inward::sim
