// The air that the eye is in, and what it does to light. res/shaders/air.glsl has the same
// formulas.
#pragma once

#include "inward/tree/light/light_volume.hpp"
#include "inward/tree/view.hpp"
#include "inward/world/world.hpp"

namespace inward::render {

struct Atmosphere {
    content::Colour sky_toward(glm::vec3 direction) const;
    content::Colour daylight() const;
    /// What a white surface gives back.
    content::Colour brightness(tree::Light light) const;

    content::Colour sky{0};
    content::Colour haze{0};
};

/// It changes smoothly with the eye's place and the body's size, but for the surface of a liquid.
Atmosphere atmosphere_at(world::World& world, const tree::View& view);

content::Colour sun_toward(glm::vec3 direction);

/// Ranges are in body heights. Haze grows with their logarithm, so each level outward is paler.
float haze_at(float range);
/// The share of a ray that a liquid takes between two ranges.
float murk_between(float near, float far);

/// How much a chunk's own light counts. That of levels far larger than the body fades to open
/// daylight, or else a rock inside a rock would grow darker without end.
float light_share(double cell_size);

content::Colour tone_mapped(content::Colour colour);

}  // namespace inward::render
