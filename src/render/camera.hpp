#pragma once

#include <array>

#include <glm/matrix.hpp>

#include "inward/core/direction.hpp"
#include "inward/render/picture.hpp"
#include "inward/render/scene.hpp"

namespace inward::render {

/// An eye at the origin. Pixels count from the lower left corner.
struct Camera {
    Camera(const Scene& scene, Size whole) : size(whole) {
        const double pixel = 2 * tree::half_view_slope / scene.magnification / size.height;
        rays[0] = look_direction(scene.yaw + 90, 0) * pixel;
        rays[1] = look_direction(scene.yaw, scene.pitch + 90) * pixel;
        rays[2] = look_direction(scene.yaw, scene.pitch);
        rays[2] = through(glm::dvec2(size.width, size.height) * -0.5);
    }

    /// One step forward, and so not of length 1.
    Vec3 through(glm::dvec2 pixel) const { return rays * Vec3(pixel, 1); }
    double pixel_slope() const { return glm::length(rays[0]); }

    /// The camera of a part of the picture.
    Camera cropped(glm::dvec2 corner, Size part) const {
        Camera camera = *this;
        camera.rays[2] = through(corner);
        camera.size = part;
        return camera;
    }

    /// From a point to its clip x, y and w.
    glm::dmat3 to_clip() const {
        return glm::dmat3(2.0 / size.width, 0, 0, 0, 2.0 / size.height, 0, -1, -1, 1) *
               glm::inverse(rays);
    }

    glm::dmat3 rays{1};
    Size size;
};

/// What a camera may see, with a pixel to spare on each side.
class Frustum {
public:
    explicit Frustum(const Camera& camera) {
        const glm::dmat3 rows = glm::transpose(
            camera.cropped({-1, -1}, {camera.size.width + 2, camera.size.height + 2}).to_clip());
        inward_ = {rows[2] + rows[0], rows[2] - rows[0], rows[2] + rows[1], rows[2] - rows[1]};
    }

    bool may_hold(const tree::ShownChunk& chunk) const {
        const double width = chunk.cell_size * chunk_side;
        return std::ranges::all_of(inward_, [&](Vec3 inward) {
            return glm::dot(inward, chunk.origin + glm::step(0.0, inward) * width) >= 0;
        });
    }

private:
    std::array<Vec3, 4> inward_{};
};

/// Where in their pixels the four rays of a still picture go: a grid, turned so that each has a row
/// and a column of its own.
inline const std::array<glm::dvec2, 4> still_offsets{
    {{-0.125, -0.375}, {0.125, 0.375}, {0.375, -0.125}, {-0.375, 0.125}}};

}  // namespace inward::render
