#pragma once

#include <optional>
#include <vector>

#include "inward/game/collision.hpp"
#include "inward/game/game.hpp"

namespace inward {

struct Atmosphere {
    /// A share of the way to `target`.
    Atmosphere toward(const Atmosphere& target, float share) const;

    Colour sky{0};
    Colour haze{0};
    /// How fast things fade with each body height of distance, as under water.
    float murk = 0;
};

/// All that one picture shows, relative to the eye and measured in body heights.
struct Scene {
    std::vector<ShownChunk> chunks;
    double yaw = 0;
    double pitch = 0;
    Atmosphere atmosphere;
    /// The block that is aimed at.
    std::optional<Box> outline;
};

/// The game as it stands, `behind` of a tick ago, after one frame's streaming.
void compose_scene(Game& game, double behind, Scene& scene);

}  // namespace inward
