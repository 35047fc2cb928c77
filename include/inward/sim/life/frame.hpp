// One set of coordinates for all that is near the player, on any level: blocks of the working
// level, counted from the corner of the eye's chunk.
#pragma once

#include <optional>

#include "inward/world/world.hpp"

namespace inward::sim {

/// Where a chunk lies in the frame.
struct ChunkPlace {
    Vec3 operator()(Vec3 in_its_cells) const { return corner + in_its_cells * scale; }

    Vec3 corner{0};
    /// The width of its cells.
    double scale = 1;
};

class Frame {
public:
    Frame() = default;
    Frame(world::World& world, const world::NodeRef& eye_chunk);

    const world::NodeRef& eye_chunk() const { return eye_chunk_; }
    /// None beyond the horizon, or many levels down. It costs the same at any depth.
    std::optional<ChunkPlace> locate(const world::Node& chunk) const;

private:
    /// In the cells of the horizon's middle chunk.
    std::optional<ChunkPlace> on_horizon(const world::Node& chunk) const;

    world::NodeRef eye_chunk_;
    world::Horizon horizon_;
    ChunkPlace eye_;
};

}  // namespace inward::sim
