#include "inward/world/node.hpp"

#include <boost/container/small_vector.hpp>

namespace inward::world {

Node::Node(Node* parent, Step step)
    : step_(step), depth_(parent != nullptr ? parent->depth_ + 1 : 0), parent_(parent) {
    if (parent != nullptr) ++parent->references_;
}

NodeRef Node::make_root() {
    return new Node(nullptr, Step());
}

// A loop, since the last node of a branch may take 100,000 levels with it.
void intrusive_ptr_release(Node* node) {
    while (node != nullptr && --node->references_ == 0) {
        const std::unique_ptr<Node> unused(node);
        for (int face = 0; face < face_count; ++face) {
            if (Node* const linked = unused->links_[face]) linked->links_[opposite(face)] = nullptr;
        }
        node = unused->parent_;
        if (node != nullptr) node->children_.erase(unused->step_);
    }
}

Path Node::path() const {
    Path steps(depth_);
    for (const Node* node = this; node->parent_ != nullptr; node = node->parent_) {
        steps[node->depth_ - 1] = node->step_;
    }
    return steps;
}

bool Node::is_within(const Node& other) const {
    const Node* node = this;
    while (node->depth_ > other.depth_) node = node->parent_;
    return node == &other;
}

NodeRef Node::child(Step step) {
    Node*& found = children_[step];
    if (found == nullptr) found = new Node(this, step);
    return found;
}

Node* Node::find_child(Step step) const {
    const auto found = children_.find(step);
    return found != children_.end() ? found->second : nullptr;
}

NodeRef Node::across(int face) {
    // Climb to a level where the way is known or stays inside the parent, then mirror the way down.
    boost::container::small_vector<Node*, 8> climbed;
    NodeRef other;
    for (Node* node = this; !other; node = node->parent_) {
        other = node->links_[face];
        if (other) break;
        if (node->parent_ == nullptr) return nullptr;
        climbed.push_back(node);
        if (inside_chunk(node->step_.xyz() + normal_of(face))) other = node->parent_;
    }
    for (; !climbed.empty(); climbed.pop_back()) {
        Node* const node = climbed.back();
        other = other->child(Step(node->step_.xyz() + normal_of(face)));
        node->links_[face] = other.get();
        other->links_[opposite(face)] = node;
    }
    return other;
}

NodeRef Node::beside(Int3 offset) {
    if (parent_ == nullptr) return offset == Int3(0) ? this : nullptr;
    const Int3 cell = step_.xyz() + offset;
    const Int3 chunks = chunk_of(cell);
    NodeRef holder = parent_;
    for (int axis = 0; axis < 3; ++axis) {
        for (int left = std::abs(chunks[axis]); left > 0 && holder; --left) {
            holder = holder->across(face_towards(axis, chunks[axis]));
        }
    }
    return holder ? holder->child(Step(cell)) : nullptr;
}

void Node::drop_unwanted_chunk() {
    if (active == nullptr && !recently_used) chunk.reset();
}

bool Position::move(Vec3 by) {
    offset += by;
    const Int3 chunks = chunk_of(cell_at(offset));
    if (chunks == Int3(0)) return false;
    NodeRef next = chunk->beside(chunks);
    const bool crossed = next != nullptr;
    if (crossed) {
        chunk = std::move(next);
        offset -= Vec3(chunks * chunk_side);
    }
    offset = glm::clamp(offset, 0.0, chunk_edge);
    return crossed;
}

}  // namespace inward::world
