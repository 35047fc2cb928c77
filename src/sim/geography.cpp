#include "inward/sim/geography.hpp"

#include <map>

#include "inward/core/text.hpp"

namespace inward::sim {
namespace {

/// From a galaxy, a planet is this many levels down.
constexpr int farthest_planet_levels = 4;
/// In blocks: how far a landing steps aside for a tree or an edge.
constexpr int farthest_sidestep = 12;

/// How many steps onward lead from a type to a planet, if there are no more than `most`.
std::optional<int> levels_to_planet(BlockId type, const content::Catalog& catalog, int most) {
    if (catalog.is_planet(type)) return 0;
    const content::Place* const place = catalog.place(type);
    if (most == 0 || place == nullptr || !catalog[type].is_space()) return std::nullopt;
    std::optional<int> least;
    for (const BlockId next : place->onward) {
        if (const std::optional<int> levels = levels_to_planet(next, catalog, most - 1))
            least = std::min(least.value_or(most), *levels + 1);
    }
    return least;
}

/// In a chunk, and no more than `most` levels further down. The point is in the chunk's cells.
world::NodeRef planet_within(world::World& world, world::Node& chunk, Vec3 point, int most) {
    const world::SharedChunk blocks = world.load(chunk);
    std::map<BlockId, std::optional<int>> levels;
    for (const Cell cell : blocks->blocks->palette())
        levels[cell.type] = levels_to_planet(cell.type, world.catalog(), most);
    std::optional<std::tuple<int, double, Step>> best;
    for (int index = 0; index < chunk_cells; ++index) {
        const Step step(index);
        const std::optional<int> down = levels[(*blocks)[step].type];
        if (!down) continue;
        const std::tuple merit(*down, glm::distance(point, centre_of(step.xyz())), step);
        if (!best || merit < *best) best = merit;
    }
    if (!best) return nullptr;
    const auto [down, distance, step] = *best;
    world::NodeRef block = chunk.child(step);
    // From afar, a planet is meant and not its moon, so the search goes on from the middle.
    return down == 0 ? block : planet_within(world, *block, Vec3(chunk_side / 2.0), down - 1);
}

/// The top block of the ground or the water, if a body can stand on it.
std::optional<Int3> foothold_at(generation::Terrain& terrain, const generation::Realm& realm,
                                generation::Int2 place) {
    const int at = (place.x & 15) + chunk_side * (place.y & 15);
    const auto plan = terrain.ground(realm, place >> 4);
    const Int3 top(place.x, std::max(plan->heights[at], plan->sea_levels[at]), place.y);
    const int reach = realm.landscape.width() / 2;
    if (!generation::bears_things(realm.landscape, top) || top.y + 2 >= content::landscape_height ||
        (realm.landscape.globe() == nullptr && glm::clamp(place, -reach, reach - 1) != place))
        return std::nullopt;
    const auto column = terrain.column(realm, place >> 4);
    const auto matter_at = [&](int rise) {
        return terrain.catalog()[(*column)[{place.x & 15, top.y + rise, place.y & 15}]].matter;
    };
    const bool free =
        matter_at(1) != content::Matter::solid && matter_at(2) != content::Matter::solid;
    return free && matter_at(0) != content::Matter::nothing ? std::optional(top) : std::nullopt;
}

Int3 foothold_near(generation::Terrain& terrain, const generation::Realm& realm,
                   Coordinates coordinates) {
    // On a globe, the column at some coordinates depends a little on the height there.
    int height = planet_sea_level;
    generation::Int2 place(0);
    for (int round = 0; round < 3; ++round) {
        place = column_at(realm.landscape, coordinates, height + 2);
        const auto plan = terrain.ground(realm, place >> 4);
        const int at = (place.x & 15) + chunk_side * (place.y & 15);
        height = std::max(plan->heights[at], plan->sea_levels[at]);
    }
    for (int ring = 0; ring <= farthest_sidestep; ++ring) {
        for (int z = -ring; z <= ring; ++z) {
            for (int x = -ring; x <= ring; ++x) {
                if (std::max(std::abs(x), std::abs(z)) != ring) continue;
                if (const auto top = foothold_at(terrain, realm, place + generation::Int2(x, z)))
                    return *top;
            }
        }
    }
    return {place.x, height, place.y};
}

}  // namespace

world::NodeRef planet_around(world::World& world, world::Node& chunk) {
    for (world::Node* node = &chunk; node != nullptr; node = node->parent()) {
        const BlockId type = world.identify(*node).site->cell().type;
        if (world.catalog()[type].realm && world.catalog().is_planet(type)) return node;
        if (world.catalog()[type].is_space()) break;
    }
    return nullptr;
}

std::optional<Coordinates> coordinates_on(world::World& world, world::Node& planet,
                                          const world::Position& position) {
    if (!position.chunk->is_within(planet)) return std::nullopt;
    Vec3 place = position.offset / double{chunk_side};
    for (const world::Node* node = position.chunk.get(); node != &planet; node = node->parent())
        place = (Vec3(node->step().xyz()) + place) / double{chunk_side};
    const generation::Site& site = *world.identify(planet).site;
    return generation::coordinates_within(*world.catalog().landscape_in(site.cell().type),
                                          site.orientation().inverse().point(place, 1));
}

world::NodeRef nearest_planet(world::World& world, const world::Position& position,
                              const content::WorldType& start) {
    if (world::NodeRef around = planet_around(world, *position.chunk)) return around;
    Vec3 point = position.offset;
    int level = 0;
    for (world::Node* node = position.chunk.get(); node != nullptr;
         node = node->parent(), ++level) {
        if (world.catalog().is_planet(world.block(*node).type)) return node;
        if (level <= world::outer_levels) {
            if (world::NodeRef held =
                    planet_within(world, *node, point, farthest_planet_levels - 1))
                return held;
        }
        point = Vec3(node->step().xyz()) + point / double{chunk_side};
    }
    return planet_around(world, *starting_pose(start, world).eye.chunk);
}

Pose landing_pose(world::World& world, world::Node& planet, Coordinates coordinates, double yaw) {
    const generation::SiteRef site = world.identify(planet).site;
    const generation::Realm realm = world.generator().realm_in(*site);
    if (planet.depth() + realm.landscape.levels > max_depth)
        fail("its ground lies past the limit of ", max_depth, " levels");
    Int3 head = foothold_near(world.generator().terrain(), realm, coordinates);
    head.y = std::min(head.y + 2, content::landscape_height - 1);
    world::NodeRef block = &planet;
    for (const Step step : generation::path_from(*site, realm.landscape, head))
        block = block->child(step);
    Pose pose = pose_in(world, *block, yaw, 0);
    pose.eye.offset += pose.upward() * (eye_level * standard_height - 1.5);
    return pose;
}

std::string format_coordinates(Coordinates coordinates) {
    return concat(
        std::lround(std::abs(coordinates.latitude)), coordinates.latitude < 0 ? "° S, " : "° N, ",
        std::lround(std::abs(coordinates.longitude)), coordinates.longitude < 0 ? "° W" : "° E");
}

}  // namespace inward::sim
