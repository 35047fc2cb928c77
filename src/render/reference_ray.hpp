#pragma once

#include "lighting.hpp"
#include "real_ray.hpp"

namespace inward::render {

/// The light that comes to the eye along one ray of the reference, by res/shaders/trace.frag's
/// rules.
class ReferenceRay {
public:
    struct Setting {
        const RealLevel& top;
        const tree::Faces& faces;
        const Atmosphere& air;
        const Lighting& lighting;
    };

    /// Each number of `chance` is from 0 to 1.
    ReferenceRay(const Setting& setting, double pixel_angle, glm::vec4 chance)
        : setting_(setting), pixel_angle_(pixel_angle), chance_(chance) {}

    content::Colour cast(Vec3 direction) const;

private:
    struct Seen;

    Seen follow(RealRay ray) const;
    content::Colour light_of(const Seen& seen, const RealRay& ray, bool first) const;
    content::Colour sunlight_at(Vec3 point, float daylight) const;
    Vec3 lifted(Vec3 point, glm::vec3 normal) const;
    float veil_over(const RealLevel& level, Cell block) const;

    const Setting& setting_;
    double pixel_angle_;
    glm::vec4 chance_;
};

}  // namespace inward::render
