#pragma once

#include <glm/gtc/quaternion.hpp>

#include "inward/core/grid.hpp"

namespace inward::sim {

/// A body's up changes at once, and the picture swings round after it. Play never reads this.
struct Sway {
    /// What is left of it after so many ticks.
    Sway after(double ticks) const;

    /// How far the view and the sky are still turned back.
    glm::dquat view{1, 0, 0, 0};
    glm::dquat sky{1, 0, 0, 0};
    /// From the eye to where it was, in body heights.
    Vec3 eye{0};
};

inline constexpr int ticks_of_a_sway = 48;

inline Sway Sway::after(double ticks) const {
    if (ticks >= ticks_of_a_sway) return {};
    const double done = glm::smoothstep(0.0, double{ticks_of_a_sway}, ticks);
    return {glm::slerp(view, Sway().view, done), glm::slerp(sky, Sway().sky, done),
            eye * (1 - done)};
}

}  // namespace inward::sim
