#include "way_onward.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "inward/sim/journal.hpp"
#include "trail.hpp"
#include "way_in.hpp"
#include "way_to_globe.hpp"

namespace inward::sim {
namespace {

// Costs, in blocks of detour.
constexpr int second_best_cost = 40;
/// A landing that strays over a globe's edge rolls the view in mid-flight.
constexpr int straying_cost = 400;
constexpr double turning_cost = 10;
/// What is nearer than this fills the view before it can be made out.
constexpr double good_distance = 4;

/// The cells that are wanted, each with how poor a choice it is.
using Wishes = std::map<Step, int>;

std::optional<int> rank_of(const content::Place& place, const content::BlockType& type) {
    const auto found = std::ranges::find(place.onward, type.namesake);
    if (found == place.onward.end()) return std::nullopt;
    return static_cast<int>(found - place.onward.begin());
}

Wishes wanted_blocks(const content::Place& place, const Blocks& blocks,
                     const content::Catalog& catalog) {
    Wishes wishes;
    for (int index = 0; index < chunk_cells; ++index) {
        if (const std::optional<int> rank = rank_of(place, catalog[blocks[Step(index)]]))
            wishes.emplace_hint(wishes.end(), Step(index), second_best_cost * *rank);
    }
    return wishes;
}

Wishes wanted_pieces(const content::Place& place, const generation::Overview& land,
                     world::World& world, const Player& player) {
    const content::Catalog& catalog = world.catalog();
    const generation::Orientations sides = world.orientations(*player.eye.chunk);
    const auto strays = [&](Int3 cell) {
        bool found = false;
        for_each_cell(Int3(0), Int3(1), [&](Int3 corner) {
            found = found || sides.at(Vec3(cell) + 0.01 + Vec3(corner) * 0.98).up() != player.up;
        });
        return found;
    };
    Wishes wishes;
    for (const generation::Overview::Spot& spot : land.ground) {
        const int rank =
            rank_of(place, catalog[spot.top]).value_or(static_cast<int>(place.onward.size()));
        // An islet would leave little but sea in view, and a plain little but grass.
        wishes.emplace(spot.cell, second_best_cost * rank + spot.bare +
                                      (strays(spot.cell.xyz()) ? straying_cost : 0));
    }
    return wishes;
}

/// Whether a straight flight stays a little clear of every block, but for at its ends.
bool in_sight(Vec3 from, Vec3 to, const std::function<bool(Int3)>& open) {
    constexpr double clearance = 0.15;
    const int steps = static_cast<int>(glm::distance(from, to) / clearance) + 1;
    for (int step = 1; step < steps; ++step) {
        const Vec3 at = glm::mix(from, to, static_cast<double>(step) / steps);
        const double margin = std::min(clearance, 0.02 * std::min(step, steps - step));
        bool clear = true;
        for_each_cell(cell_at(at - margin), cell_at(at + margin),
                      [&](Int3 cell) { clear = clear && open(cell); });
        if (!clear) return false;
    }
    return true;
}

/// The legs from a point in the open to a place inside a block, by its face on `side`.
std::vector<Vec3> way_into(world::Vicinity& vicinity, Vec3 from, Int3 target, Int3 side,
                           const content::BlockType& type) {
    const Vec3 heading = glm::normalize(centre_of(target) - from);
    // A landmark that stands free in its block is best seen from a corner.
    const bool stands_free = type.landmark && !type.opaque() && !type.realm;
    const Orientation axes = vicinity.orientation(target);
    const Vec3 own = axes.inverse()(heading);
    const Int3 corner =
        axes.cell({own.x < 0 ? chunk_side - 1 : 0, chunk_side - 1, own.z < 0 ? chunk_side - 1 : 0});
    const Int3 door = target * chunk_side +
                      glm::clamp((stands_free ? corner : Int3(chunk_side / 2)) + side * chunk_side,
                                 0, chunk_side - 1);
    const double distance = glm::distance(from, centre_of(target));
    return find_way_in(vicinity, {from, heading, distance}, {door, side, side, distance}).legs;
}

}  // namespace

std::optional<Course> find_way_onward(world::Vicinity& vicinity, const Player& player,
                                      bool may_land) {
    world::World& world = vicinity.world();
    world::Node& chunk = *player.eye.chunk;
    const content::Place* const place = place_around(world, chunk);
    if (place == nullptr || place->onward.empty()) return std::nullopt;
    const world::SharedChunk loaded = world.load(chunk);
    const generation::SharedBlocks& blocks = loaded->apparent;
    const generation::Overview* const land = loaded->overview.get();
    Wishes wishes = land != nullptr ? wanted_pieces(*place, *land, world, player)
                                    : wanted_blocks(*place, *blocks, world.catalog());
    if (!may_land)
        std::erase_if(wishes, [&](const auto& entry) {
            return leads_only_to_planets((*blocks)[entry.first].type, world.catalog());
        });

    const Vec3 eye = player.eye.offset;
    const auto open = [&](Int3 cell) {
        return inside_chunk(cell) && vicinity.type((*blocks)[Step(cell)]).fluid() &&
               (land == nullptr || land->clear[Step(cell)]);
    };
    const auto fault = [&](Int3 cell) -> std::optional<int> {
        const auto found = inside_chunk(cell) ? wishes.find(Step(cell)) : wishes.end();
        if (found == wishes.end() || cell == cell_at(eye)) return std::nullopt;
        const Vec3 offset = centre_of(cell) - eye;
        return found->second +
               static_cast<int>(turning_cost *
                                    (1 - glm::dot(glm::normalize(offset), player.look())) +
                                3 * std::max(0.0, good_distance - glm::length(offset)));
    };
    std::vector<Int3> trail = cheapest_trail({Int3(0), open, fault}, cell_at(eye));
    if (trail.empty()) return std::nullopt;

    const Int3 target = trail.back();
    if (world.catalog().globe_in((*blocks)[Step(target)].type) != nullptr)
        return find_way_to_land(vicinity, eye, target);
    trail.pop_back();
    const Int3 side = trail.back() - target;
    std::vector<Vec3> points;
    points.reserve(trail.size() + 1);
    for (const Int3 cell : trail) points.push_back(centre_of(cell));
    points.push_back(centre_of(target) + Vec3(side) * (0.5 + 0.5 / chunk_side));
    Course course{
        pull_tight(eye, points, [&](Vec3 from, Vec3 to) { return in_sight(from, to, open); })};
    // The last leg goes on into the block, so the way in starts where that leg did.
    const Vec3 from = points.back() - course.legs.back();
    course.legs.pop_back();
    course.lands_on_a_planet = world.catalog().is_planet((*blocks)[Step(target)].type);
    const Vec3 heading = glm::normalize(centre_of(target) - from);
    const content::BlockType& type = world.catalog()[(*blocks)[Step(target)]];
    std::ranges::copy(way_into(vicinity, from, target, side, type),
                      std::back_inserter(course.legs));
    // Past the block's middle, so that the head does not swing as the eye comes in. A landing looks
    // on toward the horizon, as the ground below soon shows little but grass.
    const bool landing = land != nullptr && land->blocks_per_cell == chunk_side;
    const Vec3 ahead =
        landing ? player.look() - player.upward() * glm::dot(player.look(), player.upward())
                : Vec3(0);
    const std::optional<Vec3> globe = globe_afloat_in(vicinity, target);
    course.sight =
        (globe ? *globe * grain_width : centre_of(target) + heading * 0.4 + ahead * 2.0) -
        std::accumulate(course.legs.begin(), course.legs.end(), eye);
    return course;
}

}  // namespace inward::sim
