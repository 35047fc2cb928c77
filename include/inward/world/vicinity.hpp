#pragma once

#include <boost/container/small_vector.hpp>

#include "inward/world/world.hpp"

namespace inward::world {

/// The world around one chunk, in that chunk's coordinates, for the length of a tick.
///
/// A *block* is at the working level, and may lie beyond the chunk. A *grain* is one level finer,
/// so grain / 16 is its block. Play sees nothing finer than grains.
class Vicinity {
public:
    struct Block {
        Cell cell;
        /// Its grains may be anything: it has edits inside, or is a piece of a landscape or of a
        /// sculpture.
        bool marked = false;
    };

    Vicinity(World& world, NodeRef centre) : world_(world), centre_(std::move(centre)) {}

    World& world() const { return world_; }
    const content::BlockType& type(Cell cell) const { return world_.catalog()[cell]; }

    Block block(Int3 at);
    /// Null beyond the root.
    NodeRef node(Int3 block);
    /// Null if every grain of the block is the block itself.
    const Chunk* inside(Int3 block);
    Cell grain(Int3 at);
    /// How a block lies, and so which way is up in it.
    Orientation orientation(Int3 block);
    /// How many blocks it has looked inside, whether or not they had to be generated.
    std::size_t opened() const { return interiors_.size(); }

private:
    struct Loaded {
        Int3 at;
        NodeRef node;
        SharedChunk chunk;
    };

    const Loaded& holder(Int3 block);

    World& world_;
    NodeRef centre_;
    boost::container::small_vector<Loaded, 8> holders_;
    boost::container::small_vector<Loaded, 16> interiors_;
};

}  // namespace inward::world
