#include "marker.hpp"

#include "inward/core/text.hpp"
#include "inward/sim/orbiting.hpp"

namespace inward::client {
namespace {

struct ScreenPlace {
    /// It stays short of the screen's edge.
    glm::vec2 at;
    /// From the middle of the screen, to where it really is.
    glm::vec2 offset;
    /// Over 1 if it is too near the edge for a marker, or past it.
    float beyond;
};

ScreenPlace on_screen(Vec3 way, Rect screen, const render::Scene& scene) {
    const Vec3 ahead = scene.axes * look_direction(scene.yaw, scene.pitch);
    const Vec3 right = scene.axes * look_direction(scene.yaw + 90, 0);
    const Vec3 to = way / std::max(glm::length(way), 1e-9);
    const double lens = screen.height / 2 / tree::half_view_slope * scene.magnification;
    glm::vec2 offset(glm::dvec2(glm::dot(to, right), glm::dot(to, glm::cross(ahead, right))) *
                     lens / std::max(glm::dot(to, ahead), 1e-6));
    if (glm::dot(to, ahead) <= 0 && glm::length(offset) < screen.height)
        offset = {0, screen.height};

    const float beyond = glm::length(offset / (screen.centre() - glm::vec2(150, 170)));
    const glm::vec2 at = screen.centre() + offset / std::max(beyond, 1.0F);
    return {at, offset, beyond};
}

/// What to do next to reach a waypoint, in a few words.
std::string directions(const sim::Bearing& bearing, const std::string& shrink_key,
                       const std::string& grow_key) {
    // In blocks. Farther than this, it is quicker to grow first.
    constexpr double long_walk = 150;
    constexpr double near_enough_to_shrink = 6;
    const double distance = glm::length(bearing.offset);
    const std::string levels = counted(std::abs(bearing.levels_down), "level");
    if (bearing.levels_down < 0) return concat(levels, " up: press ", grow_key);
    if (distance > long_walk) return concat("far away: press ", grow_key, " to grow");
    if (bearing.levels_down > 0 && distance < near_enough_to_shrink)
        return concat(levels, " down: press ", shrink_key);
    return counted(std::lround(distance), "block") +
           (bearing.levels_down > 0 ? concat(", then ", levels, " down") : "");
}

}  // namespace

void paint_marker(const Painter& paint, const PlayContext& context, const render::Scene& scene) {
    const sim::Waypoints& waypoints = context.game.character().waypoints;
    const std::optional<sim::Bearing> bearing = waypoints.bearing_from(context.game.player().eye);
    if (!bearing) return;
    const auto [at, offset, beyond] = on_screen(bearing->offset, paint.screen(), scene);
    const glm::vec2 tip = beyond > 1 ? glm::normalize(offset) : glm::vec2(0, -1);
    const glm::vec2 side(-tip.y, tip.x);
    for (const auto& [size, ink] :
         {std::pair(14.0F, look::night), std::pair(10.0F, look::accent)}) {
        const std::array corners{at + tip * size * (beyond > 1 ? 1.4F : 1), at + side * size,
                                 at - tip * size * (beyond > 1 ? 0.001F : 1), at - side * size};
        paint.polygon(corners, ink);
    }
    const Rect name =
        paint.tag(at + glm::vec2(0, 22), {0.5F, 0}, waypoints.followed(), look::accent, Type::bold);
    paint.tag({at.x, name.high().y + 2}, {0.5F, 0},
              directions(*bearing, context.ui.key_for(Control::shrink),
                         context.ui.key_for(Control::grow)),
              look::text, Type::small);
}

void paint_planet_names(const Painter& paint, const PlayContext& context,
                        const render::Scene& scene) {
    // In blocks. A nearer one that is in sight needs no pointing out.
    constexpr double least_distance = 2;
    game::Game& game = context.game;
    if (game.simulation().zooming()) return;
    for (const auto& [way, type] : sim::planets_in_sight(game.player(), game.world())) {
        const auto [edge, offset, beyond] = on_screen(way, paint.screen(), scene);
        const glm::vec2 middle = paint.screen().centre();
        const std::string name = game.catalog().title(type);
        if (std::abs(offset.x) > middle.x || std::abs(offset.y) > middle.y) {
            const glm::vec2 tip = glm::normalize(offset) * 7.0F;
            const glm::vec2 side(-tip.y, tip.x);
            paint.polygon(std::array{edge + 2.0F * tip, edge + side, edge - side}, look::faint);
            paint.tag(edge + glm::vec2(0, 16), {0.5F, 0}, name, look::faint, Type::small);
        } else if (glm::length(way) >= least_distance) {
            paint.arc(middle + offset, 30, 1, look::faint, 1.5F);
            paint.tag(middle + offset + glm::vec2(0, 34), {0.5F, 0}, name, look::text, Type::small);
        }
    }
}

}  // namespace inward::client
