// The landscape or the globe whose clouds, air and star the eye sees.
#pragma once

#include "inward/render/atmosphere.hpp"
#include "surrounding.hpp"

namespace inward::render {

struct NearLand {
    Atmosphere::Land land;
    /// The type of the globe that the eye is in, and how far it has risen out of that one's air,
    /// from 0 to 1.
    std::optional<BlockId> globe{};
    float risen = 0;
    /// The block that a globe lies in, if that is one of space.
    std::optional<Surrounding> orbit{};
    Atmosphere::Star star{};
};

/// A world with no landscape has its clouds just over its root.
NearLand find_land(world::World& world, const Surrounding& chunk);

}  // namespace inward::render
