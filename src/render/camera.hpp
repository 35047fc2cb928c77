#pragma once

#include <array>

#include <glm/mat3x3.hpp>

#include "inward/render/picture.hpp"
#include "inward/render/scene.hpp"

namespace inward {

/// An eye at the origin. A point's clip x, y and w are its dot products with the three rows.
struct Camera {
    Camera(const Scene& scene, Size size)
        : forward(look_direction(scene.yaw, scene.pitch)),
          right(look_direction(scene.yaw + 90, 0) / (half_view_slope * size.width / size.height)),
          up(look_direction(scene.yaw, scene.pitch + 90) / half_view_slope) {}

    /// False only if a cube lies wholly beyond one side of the frustum.
    bool may_see(Vec3 centre, double half_side) const {
        return std::ranges::all_of(
            std::array{forward + right, forward - right, forward + up, forward - up},
            [&](Vec3 inward) {
                return glm::dot(inward, centre) + half_side * glm::dot(glm::abs(inward), Vec3(1)) >=
                       0;
            });
    }

    glm::mat3 rows() const { return {glm::vec3(right), glm::vec3(up), glm::vec3(forward)}; }

    Vec3 forward;
    Vec3 right;
    Vec3 up;
};

}  // namespace inward
