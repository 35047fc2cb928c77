#pragma once

#include <glm/vec3.hpp>

#include "inward/generation/planet/surface.hpp"

namespace inward::generation {

/// In blocks. Each square of this side has one cave system at most, which stays inside it.
inline constexpr int cave_tile_side = 128;

/// Hollow within the radius of a line. A chamber is a short, wide one.
struct Tunnel {
    glm::ivec3 from;
    glm::ivec3 to;
    int radius;
};

/// Chambers that are all joined by winding passages, with a ramp or two up to the open air.
/// There are none where no dry entrance can be found.
std::vector<Tunnel> cave_system(const Surface& surface, glm::ivec2 tile);

}  // namespace inward::generation
