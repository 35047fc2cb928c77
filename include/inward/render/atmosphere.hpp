// The air that the eye is in, whatever the hour. Lengths are in body heights.
#pragma once

#include "inward/tree/light/light_volume.hpp"
#include "inward/tree/shown.hpp"
#include "inward/tree/view.hpp"
#include "inward/world/world.hpp"

namespace inward::render {

struct Atmosphere {
    /// A block around the eye that a pattern is fixed to, so that the pattern keeps its place.
    struct Anchor {
        /// From 0 to 1 within it.
        Vec3 eye{0};
        double width = 1;
        /// How much the pattern counts.
        float share = 0;
    };

    /// At noon, overhead and in the distance.
    content::Colour sky{0};
    content::Colour haze{0};
    /// The shares of it that are open air and space. The rest is enclosed.
    float open = 0;
    float space = 0;
    /// The share of it that is enclosed by walls which let little light in.
    float walled = 0;
    bool in_liquid = false;
    /// How far all is hidden that does not lie in a block of space, so that space has no walls.
    float veil = 0;
    /// One block of the landscape that the clouds lie over. The eye is counted in those, from its
    /// floor.
    Anchor land{};
    /// Or else that is only a stand-in, for a world that has none.
    bool in_landscape = false;
    /// Those of two sizes, which give way to the next as the body grows or shrinks.
    std::array<Anchor, 2> ripples{};
};

/// It changes smoothly with the eye's place and the body's size, but for the surface of a liquid.
Atmosphere atmosphere_at(world::World& world, const tree::View& view);

/// How much a chunk's own light counts. That of levels far larger than the body fades to open
/// daylight, or else a rock inside a rock would grow darker without end.
float light_share(double cell_size);
/// The same for the light that the eye adapts to, which leaves out levels far smaller too.
float light_share_at_eye(double cell_size);
tree::Light light_at_eye(const tree::ShownChunks& chunks);

}  // namespace inward::render
