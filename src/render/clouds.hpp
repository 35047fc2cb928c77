#pragma once

#include "inward/render/atmosphere.hpp"

namespace inward::render {

/// They lie on a box around a globe. Over any other land it is so wide that only its top shows.
/// Places are from the eye, in the root's axes and in widths of the noise.
struct Clouds {
    /// In a landscape's blocks.
    static constexpr double noise_width = 3200;

    struct Met {
        /// The way to them. It is negative if the ray misses them.
        float far;
        glm::vec3 place;
        glm::vec2 in_noise;
        bool from_above;
    };

    Clouds(const Atmosphere& air, double seconds);

    /// The point is in body heights.
    Met met_by(glm::vec3 point, glm::vec3 way) const;
    glm::vec3 middle() const { return 0.5F * (low + high); }

    glm::vec3 low{0};
    glm::vec3 high{0};
    /// A place's two coordinates in the noise are its dot products with these, and their `w`.
    glm::vec4 across{0};
    glm::vec4 down{0};
    /// Of a body height.
    float scale = 1;
    float cover = 0;
    /// From 0 to 1: how far they are lit as they are seen from outside a globe's air.
    float from_space = 0;
};

/// With nothing so small that dividing by it would overflow.
inline glm::vec3 reciprocal_of(glm::vec3 way) {
    return 1.0F / glm::mix(way, glm::vec3(1e-4F), glm::lessThan(glm::abs(way), glm::vec3(1e-4F)));
}

}  // namespace inward::render
