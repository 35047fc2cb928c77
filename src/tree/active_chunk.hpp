#pragma once

#include <memory>
#include <optional>

#include "inward/core/random.hpp"
#include "inward/mesh/mesh.hpp"
#include "inward/tree/jobs.hpp"
#include "inward/tree/view.hpp"
#include "inward/tree/world.hpp"

namespace inward {

/// What streaming keeps about one node. Its life: generated, meshed, then shown once its parent's
/// mesh leaves a hollow for it; and released once that mesh has filled the hollow again.
struct ActiveChunk {
    enum class Stage {
        /// Any mesh that it has shows a block that has since been replaced.
        unloaded,
        loaded,
        meshed,
        /// Its chunk file cannot be read, so it stays closed.
        failed,
    };

    explicit ActiveChunk(NodeRef place) : node(std::move(place)) {
        node->active = this;
        const int outer = node->parent() != nullptr ? node->parent()->step().index() : 0;
        salt = static_cast<std::uint16_t>(scramble(node->step().index() + chunk_cells * outer));
    }
    ActiveChunk(const ActiveChunk&) = delete;
    ActiveChunk& operator=(const ActiveChunk&) = delete;
    ~ActiveChunk() {
        node->active = nullptr;
        node->drop_unwanted_chunk();
    }

    bool has_blocks() const { return stage == Stage::loaded || stage == Stage::meshed; }
    ActiveChunk* parent() const {
        return node->parent() != nullptr ? node->parent()->active : nullptr;
    }
    ActiveChunk* child(Step step) const {
        const Node* const found = node->find_child(step);
        return found != nullptr ? found->active : nullptr;
    }

    NodeRef node;
    Stage stage = Stage::unloaded;
    bool wanted = false;
    /// Its blocks or a neighbour's have changed since its last mesh was begun.
    bool outdated = true;
    float rank = 0;
    /// Sums of `fingerprint` over the children to leave hollow: now, and in the last mesh begun.
    std::uint64_t hollow_wanted = 0;
    std::uint64_t hollow_begun = 0;
    /// Its offset in the horizon, if it is one of those chunks.
    std::optional<Int3> outermost;
    Ticket job;
    std::shared_ptr<const Mesh> mesh;

    // Copies of what every frame asks, which spare it a visit to the node, the blocks and the mesh.
    bool has_quads = false;
    bool has_hollows = false;
    bool has_notable = false;
    std::uint16_t salt = 0;
    /// A bit for each face across which the next chunk has, or is about to have, hollows.
    std::uint8_t hollows_beside = 0;
};

inline std::uint64_t fingerprint(Step step) {
    return scramble(step.index() + 1);
}

/// A chunk as seen from the eye.
struct Placement {
    Placement child(Step step) const {
        return {(eye - Vec3(step.xyz())) * double{chunk_side}, cell_size / chunk_side};
    }
    /// From the eye to the nearest point of the chunk, in its own cells.
    double distance() const { return glm::length(eye - glm::clamp(eye, 0.0, double{chunk_side})); }

    /// In the chunk's cells.
    Vec3 eye;
    /// In body heights.
    double cell_size;
};

/// Visits each chunk of the horizon that lies within the view distance.
template <class Visit>
void for_each_outermost(const Horizon& horizon, const View& view, Visit&& visit) {
    Placement centre{view.eye.offset, 1 / view.body_height};
    for (const Node* node = view.eye.chunk.get(); node != horizon[Int3(0)]; node = node->parent()) {
        centre = {centre.eye / double{chunk_side} + Vec3(node->step().xyz()),
                  centre.cell_size * chunk_side};
    }
    Horizon::for_each_offset([&](Int3 offset) {
        const Placement placement{centre.eye - Vec3(offset * chunk_side), centre.cell_size};
        if (horizon[offset] && placement.distance() * placement.cell_size < view_distance) {
            visit(*horizon[offset], offset, placement);
        }
    });
}

}  // namespace inward
