// All that lights one scene, as numbers for the shaders, and as formulas for the reference.
// res/shaders/air.glsl, surface.glsl and weather.glsl have the same formulas, under the same names.
#pragma once

#include "clouds.hpp"
#include "inward/render/scene.hpp"
#include "inward/render/sky.hpp"

namespace inward::render {

// Lengths are in body heights.
/// How far an eye sees in its own liquid.
inline constexpr float swimmer_clear_depth = 5.5F;
/// Sunbeams show this far from the eye.
inline constexpr float dust_reach = 8;
/// A ray starts this share of its range off a surface, or this many pixels if that is more.
inline constexpr float shadow_lift = 0.004F;
inline constexpr float lift_in_pixels = 1.4F;
/// In radians. It is wider than the real sun, for softer shadows.
inline constexpr float sun_width = 0.03F;
/// How many times as fast as a ray from the eye these widen.
inline constexpr float shadow_spread = 3;
inline constexpr float mirror_spread = 2;

/// A ray through a globe's air is lit at so many places.
inline constexpr int rim_steps = 6;

struct Lighting {
    explicit Lighting(const Scene& scene);

    content::Colour sky_toward(glm::vec3 way) const;
    content::Colour lights_toward(glm::vec3 way) const;
    content::Colour ambient_on(glm::vec3 normal, tree::Light light, float range) const;
    float glint_along(glm::vec3 way, float gloss) const;
    /// Haze grows with the logarithm of the range, so each level outward is paler.
    float haze_at(float range) const;
    float dust_toward(glm::vec3 way, float range) const;
    float paleness(float way) const;
    float through_leaves(float way) const;

    /// Their colour and their cover. `range` is the way to them.
    glm::vec4 clouds_along(glm::vec3 point, glm::vec3 way, float& range) const;
    float sun_between_clouds(glm::vec3 point) const;
    /// What reaches the eye of the light from so far along a ray.
    content::Colour through_rim(content::Colour light, glm::vec3 way, float range) const;
    glm::vec3 ripple_slope(glm::vec3 point) const;
    float caustics_at(glm::vec3 point) const;

    Sky sky;
    /// Its columns point east, up and south.
    glm::mat3 level;
    float farthest;
    /// The share of the air that is.
    float enclosed;
    /// From 0 to 1: how far the place is likely to be specks against the dark.
    float specks = 0;
    /// A shadow is whole from the first of these ways off, and gone from the second.
    glm::vec2 shadow_reach{0};
    Clouds clouds;
    /// As res/shaders/rim.glsl says.
    glm::vec3 rim_shape{0};
    content::Colour rim_colour{0};
    /// The eye's place in the noise, the scale of the noise, and its strength.
    std::array<glm::vec4, 2> ripples{};
    float ripple_drift = 0;
    /// Of a liquid that is seen from outside.
    float clear_depth = 0;
    /// The brightness of haze near the eye, against that far off.
    float near_haze = 1;
    /// How fast dim things darken with their range.
    float gloom = 0;
    /// What a sunbeam gives off.
    content::Colour dust{0};

private:
    glm::vec4 ripples_at(glm::vec2 point) const;
};

float murk_between(float near, float far, float clear_depth);
float mirrored_share(const tree::Material& material, float cosine);

}  // namespace inward::render
