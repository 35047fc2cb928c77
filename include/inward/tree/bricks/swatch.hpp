#pragma once

#include "inward/content/catalog.hpp"
#include "inward/tree/light/light_volume.hpp"

namespace inward::tree {

/// How bright full lamplight is, against daylight.
inline constexpr float lamp_strength = 3;

/// What a white surface gives back of it. It falls off steeply, so that a lamp has a pool of light
/// around it, and counts for less by day, as it does to the eye.
inline content::Colour lamplight_of(Light light) {
    const content::Colour square = content::Colour(light) * content::Colour(light);
    return square * square * (lamp_strength * (1 - 0.5F * light.a * light.a));
}

/// The factor on what is seen through a liquid of that colour.
inline content::Colour tint_through(content::Colour liquid) {
    return glm::sqrt(liquid / (std::max({liquid.r, liquid.g, liquid.b}) + 1e-6F));
}

/// What rays meet, on average, in something too small to draw in detail. Colours are linear, and
/// already multiplied by the cover.
struct Swatch {
    Swatch operator*(float share) const {
        return {reflected * share, emitted * share, facing * share, cover * share};
    }
    Swatch& operator+=(const Swatch& other) {
        reflected += other.reflected;
        emitted += other.emitted;
        facing += other.facing;
        cover += other.cover;
        return *this;
    }
    Swatch tinted(content::Colour tint) const {
        return {reflected * tint, emitted * tint, facing, cover};
    }

    Swatch turned(Orientation turn) const {
        const glm::vec3 across(facing, cover - facing.x - facing.y);
        return {reflected, emitted, glm::vec2(glm::abs(turn(across))), cover};
    }

    /// Of white light.
    content::Colour reflected{0};
    content::Colour emitted{0};
    /// The parts of the cover whose faces lie across x and across y. The rest lie across z.
    glm::vec2 facing{0};
    /// The share of rays that it stops.
    float cover = 0;
};

/// A swatch in eight bytes, as res/shaders/closed.glsl reads it.
struct PackedSwatch {
    static constexpr float most_reflected = 2;
    static constexpr float most_emitted = 4;

    PackedSwatch() = default;
    explicit PackedSwatch(const Swatch& swatch);
    Swatch unpack() const;
    PackedSwatch turned(Orientation turn) const;

    /// Each colour is the square root of its share of the most, before the cover. The fourth byte
    /// of `reflected` is the cover, and that of `emitted` has four bits for each facing.
    glm::u8vec4 reflected{0};
    glm::u8vec4 emitted{0};
};

}  // namespace inward::tree
