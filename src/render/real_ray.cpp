#include "real_ray.hpp"

namespace inward::render {

tree::Light RealLevel::light_at(Vec3 point, float (*share_of)(double)) const {
    if (outer == nullptr) return tree::open_daylight;
    const tree::Light around = outer->light_at(point, share_of);
    const float share = share_of(cell_size);
    if (share == 0) return around;
    const tree::Light own = chunk.light().at(glm::clamp(cells_at(point), 0.0, double{chunk_side}));
    return tree::light_within(around, glm::mix(tree::open_daylight, own, share));
}

RealRay::RealRay(Vec3 start, Vec3 way, double from_range, double angle, double widening)
    : source(start),
      range(from_range),
      first_range(from_range),
      pixel_angle(angle),
      spread(widening) {
    turn(way);
}

double RealRay::width() const {
    // Nothing counts as nearer, or the block that holds the eye would open for ever.
    constexpr double nearest = 0.02;
    return (std::max(glm::length(point()), nearest) + spread * (range - first_range)) * pixel_angle;
}

void RealRay::turn(Vec3 way) {
    const Vec3 here = point();
    direction = glm::normalize(way);
    for (int axis = 0; axis < 3; ++axis) {
        if (direction[axis] == 0) direction[axis] = 1e-12;
    }
    source = here - direction * range;
}

}  // namespace inward::render
