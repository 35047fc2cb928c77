// Coming to a globe from space, for the tests and the benchmarks.
#pragma once

#include <cmath>

#include "inward/game/game.hpp"
#include "support/namespaces.hpp"

namespace inward::test {

/// In degrees, by the spherical law of cosines.
inline double arc_between(Coordinates one, Coordinates other) {
    const double north = glm::radians(one.latitude);
    const double other_north = glm::radians(other.latitude);
    return glm::degrees(
        std::acos(std::min(std::sin(north) * std::sin(other_north) +
                               std::cos(north) * std::cos(other_north) *
                                   std::cos(glm::radians(one.longitude - other.longitude)),
                           1.0)));
}

/// Evenly over the sphere.
inline Coordinates random_spot(Random& random) {
    const double latitude = glm::degrees(std::asin(2 * random.fraction() - 1));
    return {latitude, 360 * random.fraction() - 180};
}

/// So many levels larger than a pose, and so many of those blocks along a way from it, looking
/// back.
inline Pose pose_above(const Pose& ground, int levels, Vec3 away) {
    Body giant;
    giant.take_pose(ground);
    for (int level = 0; level < levels; ++level) giant.resize(size_per_level);
    giant.move(away);
    giant.look_along(-away);
    return giant;
}

/// In degrees: how far from a spot Z ends, when it is aimed there from orbit at a slant and held.
inline double miss_of_a_dive(Game& game, Node& planet, Coordinates spot, Random& random) {
    const Pose ground = landing_pose(game.world(), planet, spot, 0);
    const Vec3 away =
        ground.axes()(look_direction(360 * random.fraction(), 45 + 45 * random.fraction()));
    game.simulation().travel(pose_above(ground, 3, away * 1.2));
    for (int tick = 0; tick < 3 * ticks_per_second; ++tick) game.tick({{Action::shrink}, {}});
    game.tick({});
    const std::optional<Coordinates> reached =
        coordinates_on(game.world(), planet, game.player().eye);
    return reached && game.player().depth() == ground.depth() ? arc_between(*reached, spot) : 180;
}

}  // namespace inward::test
