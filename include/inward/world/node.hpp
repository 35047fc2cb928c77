// A node is a place in the tree of blocks. It exists while something holds it or a node beneath it,
// and it stays the same place whatever is put there, so a NodeRef is the handle that play uses in
// place of a path. Main thread only.
#pragma once

#include <array>

#include <boost/container/flat_map.hpp>
#include <boost/container/small_vector.hpp>
#include <boost/smart_ptr/intrusive_ptr.hpp>

#include "inward/world/chunk.hpp"

namespace inward::tree {
/// A node keeps a pointer for the active tree, and never follows it.
struct ActiveChunk;
}  // namespace inward::tree

namespace inward::world {

class Node;
using NodeRef = boost::intrusive_ptr<Node>;

/// Which block is at a place now. It holds until that block or an ancestor is replaced.
struct Identity {
    /// Null until World::identify works it out.
    generation::SiteRef site;
    changes::ChunkName name;
    /// What its chunk began as, if it was carried or lies in a block that was.
    Parcel parcel = 0;
    /// The nearest block along the lineage that is not air, and the nearest with a sky of its own.
    BlockId enclosing = BlockId::air;
    BlockId atmosphere = BlockId::air;
    /// That of the nearest block of space, or of the root. The sun goes round in those axes.
    Orientation heavens{};
    /// There are edits in its chunk or beneath it, made at this place.
    bool marked = false;

    bool filled() const { return marked || parcel != 0; }
};

class Node {
public:
    /// Most nodes are links of a long branch, with one child.
    using Children = boost::container::small_flat_map<Step, Node*, 1>;

    static NodeRef make_root();
    Node(const Node&) = delete;
    Node& operator=(const Node&) = delete;
    ~Node() = default;

    Node* parent() const { return parent_; }
    Step step() const { return step_; }
    Depth depth() const { return depth_; }
    Path path() const;
    /// Whether it is `other`, or lies beneath it.
    bool is_within(const Node& other) const;

    NodeRef child(Step step);
    /// Only those that exist already.
    const Children& children() const { return children_; }
    Node* find_child(Step step) const;

    /// The place at an offset along the same level, or null beyond the root. A step across a border
    /// can carry up through every level, so each is remembered for as long as both ends exist.
    NodeRef beside(Int3 offset);

    /// Lets the blocks go, unless streaming or a recent query still wants them.
    void drop_unwanted_chunk();

    SharedChunk chunk;
    tree::ActiveChunk* active = nullptr;
    /// The next few members fit in its padding.
    [[no_unique_address]] Identity identity;
    bool recently_used = false;

private:
    friend void intrusive_ptr_add_ref(Node* node) { ++node->references_; }
    friend void intrusive_ptr_release(Node* node);

    Node(Node* parent, Step step);
    NodeRef across(int face);

    Step step_;
    Depth depth_;
    int references_ = 0;
    Node* parent_;
    std::array<Node*, face_count> links_{};
    Children children_;
};

/// A point: a chunk, and a place among its cells. There are no coordinates wider than that.
struct Position {
    /// The greatest offset.
    static constexpr double chunk_edge = chunk_side * (1 - 0x1p-53);

    /// It stops at the root's border. Returns whether it has come into another chunk.
    bool move(Vec3 by);

    NodeRef chunk;
    Vec3 offset{0};

    bool operator==(const Position&) const = default;
};

}  // namespace inward::world
