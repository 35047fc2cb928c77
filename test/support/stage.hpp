#pragma once

#include "support/drawing.hpp"

namespace inward::test {

/// An empty world to build a scene in, and a camera.
struct Stage : PlainOpenGl, Playing {
    explicit Stage(const std::string& world = "test:empty") : Playing(world) { run("time 12"); }

    Scene scene(const Quality& quality = medium_quality) const {
        game().set_quality(quality);
        game().set_picture_height(small.height);
        game().settle();
        Scene made;
        compose_scene(game(), 0, made);
        return made;
    }
    Picture take(const Scene& of, int rays = 4) {
        return photographer.renderer().photograph(of, small, rays);
    }
    Picture take(const Quality& quality = medium_quality) { return take(scene(quality)); }

    /// Where a point of the eye's chunk shows.
    glm::ivec2 pixel_of(Vec3 point) const {
        const Vec3 way = point - player().eye.offset;
        const glm::dvec2 slope =
            glm::dvec2(glm::dot(way, look_direction(player().yaw + 90, 0)),
                       -glm::dot(way, look_direction(player().yaw, player().pitch + 90))) /
            glm::dot(way, player().look());
        return glm::dvec2(small.width, small.height) / 2.0 +
               slope * (small.height / 2.0 / half_view_slope);
    }
    /// The mean colour of so many pixels each way around that.
    Vec3 colour_at(const Picture& picture, Vec3 point, int reach = 1) const {
        const Int3 centre(pixel_of(point), 0);
        BOOST_TEST_REQUIRE((std::min(centre.x, centre.y) >= reach &&
                            centre.x + reach < small.width && centre.y + reach < small.height));
        Vec3 sum(0);
        for_each_cell(centre - Int3(reach, reach, 0), centre + Int3(reach, reach, 0),
                      [&](Int3 at) { sum += Vec3(pixel(picture, at.x, at.y)); });
        return sum / std::pow(2.0 * reach + 1, 2);
    }

    Photographer photographer{game()};
};

inline Vec3 mean_colour(const Picture& picture) {
    return tile_means(picture.size, max_picture_side,
                      [&](int x, int y) { return pixel(picture, x, y); })
        .front();
}

}  // namespace inward::test
