#pragma once

#include "inward/sim/life/life.hpp"
#include "inward/tree/view.hpp"

namespace inward::client {

/// From life's frame to a scene's coordinates.
struct ToScene {
    ToScene(sim::Life& life, const tree::View& view)
        : eye(life.frame().locate(*view.eye.chunk).value_or(sim::ChunkPlace())(view.eye.offset)),
          scale(1 / view.body_height) {}

    Vec3 operator()(Vec3 place) const { return (place - eye) * scale; }

    Vec3 eye;
    double scale;
};

}  // namespace inward::client
