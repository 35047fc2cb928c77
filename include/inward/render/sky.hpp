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

    float key_height() const { return glm::dot(key, up); }

    glm::vec3 up;
    glm::vec3 sun;
    /// The way to what casts the shadows: the sun while it is up, and else the moon.
    glm::vec3 key{0};
    content::Colour key_light{0};
    content::Colour disc{0};
    /// From above and from below.
    content::Colour sky_light{0};
    content::Colour ground_light{0};
    content::Colour zenith{0};
    content::Colour horizon{0};
    /// Around the sun, and along the horizon under it.
    content::Colour glow{0};
    content::Colour cloud_light{0};
    content::Colour cloud_shade{0};
    /// From a direction to its place in the grid that the stars lie in.
    glm::mat3 star_grid{1};
    /// Their brightness, and the sine of how far below the horizon they show.
    glm::vec2 starlight{0};

private:
    struct Daytime;

    void place_key(const Daytime& time);
    void colour_heavens(const Daytime& time);
    void light_shade(const Daytime& time);

    /// How much the key light counts to an eye in full daylight.
    float sunny_ = 0;
    /// The factor on the sky's light that the eye does not adapt to.
    float sky_gain_ = 1;
};

}  // namespace inward::render
