#pragma once

#include "inward/content/catalog.hpp"
#include "inward/tree/light/light_volume.hpp"

namespace inward::tree {

/// How bright a block with a glow of 1 is, and full lamplight, against daylight.
inline constexpr float glow_strength = 1.4F;
inline constexpr float lamp_strength = 1.5F;

/// The sun is warm and fixed, and the shade is cool. By face.
inline const std::array<content::Colour, face_count> face_shades{{{0.42F, 0.46F, 0.55F},
                                                                  {0.70F, 0.66F, 0.62F},
                                                                  {0.33F, 0.33F, 0.37F},
                                                                  {1.10F, 1.05F, 0.96F},
                                                                  {0.54F, 0.57F, 0.64F},
                                                                  {0.88F, 0.83F, 0.76F}}};

/// What a white surface gives back of it. It counts for less by day, as it does to the eye.
inline content::Colour lamplight_of(Light light) {
    light *= light;
    return content::Colour(light) * (lamp_strength * (1 - 0.6F * light.a));
}

/// The factor on what is seen through a liquid of that colour.
inline content::Colour tint_through(content::Colour liquid) {
    return glm::sqrt(liquid / (std::max({liquid.r, liquid.g, liquid.b}) + 1e-6F));
}

/// What rays meet, on average, in something too small to draw in detail. Colours are linear, and
/// already multiplied by the cover.
struct Swatch {
    Swatch operator*(float share) const {
        return {reflected * share, emitted * share, cover * share};
    }
    Swatch& operator+=(const Swatch& other) {
        reflected += other.reflected;
        emitted += other.emitted;
        cover += other.cover;
        return *this;
    }
    Swatch tinted(content::Colour tint) const { return {reflected * tint, emitted * tint, cover}; }

    /// Of white daylight, with the shade of the faces that are met.
    content::Colour reflected{0};
    content::Colour emitted{0};
    /// The share of rays that it stops.
    float cover = 0;
};

/// A swatch in eight bytes, as res/shaders/closed.glsl reads it.
struct PackedSwatch {
    PackedSwatch() = default;
    explicit PackedSwatch(const Swatch& swatch);
    Swatch unpack() const;

    /// Each colour is the square root of half its value, before the cover. The cover is the fourth
    /// byte of `reflected`.
    glm::u8vec4 reflected{0};
    glm::u8vec4 emitted{0};
};

}  // namespace inward::tree
