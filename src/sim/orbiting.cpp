#include "inward/sim/orbiting.hpp"

#include "course.hpp"
#include "inward/core/direction.hpp"

namespace inward::sim {
namespace {

/// In blocks.
constexpr double widest_orbit = 2.5;
/// The cosine of 50°.
constexpr double least_regard = 0.64;
constexpr double floating_pace = 0.35;
constexpr double flying_pace = 0.125;
/// A sky of placed planets needs no names.
constexpr int most_in_sight = 12;

std::optional<BlockId> planet_in(world::World& world, world::Node& block) {
    const content::Catalog& catalog = world.catalog();
    if (const BlockId own = world.block(block).type; catalog.is_planet(own)) return own;
    const BlockId middle = (*world.load(block))[Step(8, 8, 8)].type;
    return catalog.is_planet(middle) ? std::optional(middle) : std::nullopt;
}

}  // namespace

std::vector<PlanetInSight> planets_in_sight(const Pose& pose, world::World& world) {
    const content::Catalog& catalog = world.catalog();
    if (!catalog[world.block(*pose.eye.chunk)].is_space()) return {};
    const CellMask cells = world.load(*pose.eye.chunk)->blocks->where([&](Cell cell) {
        return leads_only_to_planets(cell.type, catalog);
    });
    std::vector<PlanetInSight> planets;
    if (cells.count() > most_in_sight) return planets;
    cells.for_each_step([&](Step step) {
        if (const std::optional<BlockId> type = planet_in(world, *pose.eye.chunk->child(step)))
            planets.push_back({centre_of(step.xyz()) - pose.eye.offset, *type});
    });
    return planets;
}

Footing move_or_orbit(Body& body, world::World& world, Steering steering, bool weightless) {
    const world::Position from = body.eye;
    std::optional<Vec3> before;
    for (const auto& [offset, type] : planets_in_sight(body, world)) {
        const double distance = glm::length(offset);
        const bool itself =
            (*world.load(*from.chunk))[Step(cell_at(from.offset + offset))].type == type;
        if (itself && distance < (before ? glm::length(*before) : widest_orbit) &&
            glm::dot(offset, body.look()) > least_regard * distance)
            before = offset;
    }
    if (before) steering.pace = body.flying ? flying_pace : floating_pace;
    const Footing footing = move_body(body, world, steering, weightless);
    if (!before || body.eye.chunk != from.chunk || body.eye == from) return footing;

    Pose was = body;
    Pose is = body;
    was.look_along(*before);
    is.look_along(*before + from.offset - body.eye.offset);
    // Straight over it, the least step would spin the view.
    const double turn = std::clamp(std::remainder(is.yaw - was.yaw, 360), -2.0, 2.0);
    body.yaw = std::fmod(body.yaw + turn, 360);
    body.velocity = look_direction(turn + 90, 0) * body.velocity.x + Vec3(0, body.velocity.y, 0) -
                    look_direction(turn, 0) * body.velocity.z;
    body.pitch = std::clamp(body.pitch + is.pitch - was.pitch, -90.0, 90.0);
    return footing;
}

}  // namespace inward::sim
