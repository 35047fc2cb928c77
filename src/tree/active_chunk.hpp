#pragma once

#include <memory>

#include "inward/tree/bricks/brick.hpp"
#include "inward/tree/jobs.hpp"
#include "inward/tree/view.hpp"
#include "inward/world/world.hpp"

namespace inward::tree {

/// How far a chunk's own block hides what is in it from what is outside.
enum class Walls : std::uint8_t { none, porous, solid };

/// What streaming keeps about one node. Its life: made into a brick, faded in over its closed
/// block, faded out again, and released. What every frame reads of it fits one line of the cache.
struct alignas(64) ActiveChunk {
    ActiveChunk(world::NodeRef place, std::uint64_t number) : node(std::move(place)), id(number) {
        node->active = this;
    }
    ActiveChunk(const ActiveChunk&) = delete;
    ActiveChunk& operator=(const ActiveChunk&) = delete;
    ~ActiveChunk() {
        node->active = nullptr;
        node->drop_unwanted_chunk();
    }

    world::NodeRef node;
    std::uint64_t id;
    bool wanted = false;
    /// Its blocks or a neighbour's have changed since its last brick was begun.
    bool outdated = true;
    /// It is one of the horizon's chunks, now and when its last brick was begun. Those are made
    /// without their neighbours, which could lie beyond the horizon.
    bool outermost = false;
    bool begun_outermost = false;
    // Copies of what every frame asks, which spare it a visit to the blocks.
    bool has_marks = false;
    bool has_landmarks = false;
    bool has_parts = false;
    Walls walls = Walls::none;
    /// It is a planet's own chunk, so those inside it need the simulation.
    bool planet = false;
    /// In its cells, if that planet is a globe.
    std::uint8_t globe_radius = 0;
    /// A globe is drawn from its simulation once it is near, and not from its sketch.
    bool exact = false;
    float rank = 0;
    float fade = 0;
    float wanted_fade = 0;
    std::size_t listed_at = 0;
    SharedBrick brick;
    Ticket job;
    /// Of its brick.
    std::optional<Hash> key;
};

/// Waiting for memory is most of a walk over the tree, so this asks for all of a node's at once.
inline void prefetch_children(const world::Node& node) {
    for (const auto& [step, child] : node.children()) {
        if (child->active == nullptr) continue;
        __builtin_prefetch(&child->children());
        __builtin_prefetch(child->active);
    }
}

/// A chunk as seen from the eye.
struct Placement {
    Placement child(Step step) const {
        return {(eye - Vec3(step.xyz())) * double{chunk_side}, cell_size / chunk_side};
    }
    Placement parent(Step own) const {
        return {eye / double{chunk_side} + Vec3(own.xyz()), cell_size * chunk_side};
    }
    /// From the eye to the nearest point of the chunk, in its own cells.
    double distance() const { return glm::length(eye - glm::clamp(eye, 0.0, double{chunk_side})); }

    /// How far the eye is inside it. Below 0 it is outside.
    double depth() const {
        const Vec3 gaps = glm::min(eye, double{chunk_side} - eye);
        return std::min({gaps.x, gaps.y, gaps.z});
    }
    /// With the eye moved by so many body heights.
    Placement moved(Vec3 by) const { return {eye + by / cell_size, cell_size}; }

    /// In the chunk's cells.
    Vec3 eye;
    /// In body heights.
    double cell_size;
};

inline Placement centre_placement(const world::Horizon& horizon, const View& view) {
    Placement centre{view.eye.offset, 1 / view.body_height};
    for (const world::Node* node = view.eye.chunk.get(); node != horizon[Int3(0)];
         node = node->parent())
        centre = centre.parent(node->step());
    return centre;
}

/// Visits each chunk of the horizon that lies within the view distance.
template <class Visit>
void for_each_outermost(const world::Horizon& horizon, const View& view, Visit&& visit) {
    const Placement centre = centre_placement(horizon, view);
    world::Horizon::for_each_offset([&](Int3 offset) {
        const Placement placement{centre.eye - Vec3(offset * chunk_side), centre.cell_size};
        if (horizon[offset] && placement.distance() * placement.cell_size < view_distance) {
            visit(*horizon[offset], offset, placement);
        }
    });
}

}  // namespace inward::tree
