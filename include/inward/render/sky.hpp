// The light that an atmosphere has at an hour. Colours are linear, and those of light are what a
// white surface gives back of it.
#pragma once

#include "inward/render/atmosphere.hpp"

namespace inward::render {

/// It rises toward +x, and stands toward +z at noon.
glm::vec3 sun_at(double hour);

struct Sky {
    Sky(const Atmosphere& air, double hour);

    /// The factor on light that suits an eye which has adapted to its place.
    float exposure(tree::Light at_eye) const;

    glm::vec3 sun;
    /// The way to what casts the shadows: the sun while it is up, and else the moon.
    glm::vec3 key;
    content::Colour key_light;
    content::Colour disc;
    /// From above and from below.
    content::Colour sky_light;
    content::Colour ground_light;
    content::Colour zenith;
    content::Colour horizon;
    /// Around the sun, and along the horizon under it.
    content::Colour glow;
    content::Colour cloud_light;
    content::Colour cloud_shade;
    /// The cosine and the sine of their turn, and their brightness.
    glm::vec3 stars;

private:
    /// How much the key light counts to an eye in full daylight.
    float sunny_;
    /// The factor on the sky's light that the eye does not adapt to.
    float sky_gain_;
};

}  // namespace inward::render
