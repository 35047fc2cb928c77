#pragma once

#include "inward/client/screens/hud.hpp"

namespace inward::client {

/// Where the followed waypoint lies, or an arrow at the edge if that is out of sight.
void paint_marker(const Painter& paint, const PlayContext& context, const render::Scene& scene);
/// In space, where each planet is. Most are only specks.
void paint_planet_names(const Painter& paint, const PlayContext& context,
                        const render::Scene& scene);

}  // namespace inward::client
