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
        rays[0] = scene.axes * look_direction(scene.yaw + 90, 0) * pixel;
        rays[1] = scene.axes * look_direction(scene.yaw, scene.pitch + 90) * pixel;
        rays[2] = scene.axes * look_direction(scene.yaw, scene.pitch);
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

    /// The same view in another number of pixels.
    Camera resized(Size pixels) const {
        Camera camera = *this;
        camera.rays[0] *= static_cast<double>(size.width) / pixels.width;
        camera.rays[1] *= static_cast<double>(size.height) / pixels.height;
        camera.size = pixels;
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

    bool may_hold(const Box& box) const {
        return std::ranges::all_of(inward_, [&](Vec3 inward) {
            return glm::dot(inward, box.low + glm::step(0.0, inward) * (box.high - box.low)) >= 0;
        });
    }
    bool may_hold(const tree::ShownChunk& chunk) const {
        return may_hold(Box{chunk.origin, chunk.origin + chunk.cell_size * chunk_side});
    }

private:
    std::array<Vec3, 4> inward_{};
};

/// One ray for each pixel of a picture.
struct Pass {
    /// One of a series that fills the pixel, and the range of each random number, evenly however
    /// soon it is cut off.
    static Pass nth(int number) {
        // A grid, turned so that each has a row and a column of its own.
        static const std::array<glm::dvec2, 4> first{
            {{-0.125, -0.375}, {0.125, 0.375}, {0.375, -0.125}, {-0.375, 0.125}}};
        static const std::array<glm::vec4, 4> first_phases{{{0, 0, 0, 0},
                                                            {0.25, 0.5, 0.75, 0.5},
                                                            {0.5, 0.75, 0.5, 0.25},
                                                            {0.75, 0.25, 0.25, 0.75}}};
        const double count = number;
        const glm::vec4 more(
            glm::fract(glm::dvec4(0.7548776662, 0.5698402910, 0.8191725134, 0.6710436067) * count));
        if (number < 4) return {first[number], first_phases[number], more};
        return {
            glm::fract(glm::dvec2(0.7548776662, 0.5698402910) * count) - 0.5,
            glm::fract(glm::dvec4(0.6180339887, 0.4142135624, 0.7320508076, 0.3027756377) * count),
            more};
    }

    /// From the pixel's centre.
    glm::dvec2 offset;
    /// They turn each pixel's random numbers.
    glm::vec4 phases;
    glm::vec4 more_phases;
};

}  // namespace inward::render
