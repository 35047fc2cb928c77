// What can be done to a box of blocks, with all that is inside them. Each is one step of undo.
#pragma once

#include "inward/core/output.hpp"
#include "inward/sim/studio/parts.hpp"

namespace inward::sim {

inline constexpr int max_selection_side = 256;

/// So many quarter turns about an axis, anticlockwise as seen from its positive end.
Orientation quarter_turns(int axis, int count);
Orientation mirroring(int axis);

class BoxTools {
public:
    enum class Figure { box, line, sphere };

    /// Unless it may `discard`, a tool that would lose edits fails, and says how many.
    BoxTools(world::World& world, world::Node& corner, world::Node& opposite, Replace discard);

    /// Where the box is, after whatever has been done.
    Extent box() const { return box_; }
    Plot& plot() { return plot_; }

    /// A part that is put down at the size that the box has.
    content::Item copy();
    content::Item cut();
    void move(Int3 offset);
    /// About its middle, but on the same floor.
    void turn(Orientation turn);
    /// So many more copies, each that far from the last. The box becomes the last.
    void repeat(Int3 offset, int count);
    /// Into the block at its least corner.
    void shrink();
    /// The other way, for a box of one block.
    void spread();

    /// With a block, or with no item with air. A line runs between the two corners.
    void draw(Figure figure, content::Item item);
    void replace(Cell kind, content::Item item);
    void recolour(const Recolouring& recolouring);

private:
    Piece filling(content::Item item) const;
    content::Item part_of(Pieces pieces, bool spread);
    /// Takes the box's blocks away, and puts those down.
    void rearrange(const Pieces& before, Pieces after, Extent box_after);
    void expect_nothing_lost(const Pieces& pieces, Extent spared, bool and_blocks);

    world::World& world_;
    Plot plot_;
    Replace discard_;
    /// From the first corner.
    Int3 opposite_;
    Extent box_;
};

}  // namespace inward::sim
