#include "curiosity.hpp"

#include <algorithm>
#include <map>

#include "way_in.hpp"

namespace inward::sim {
namespace {

// Merits, where turning by a right angle costs 2.
constexpr double turning_weight = 2;
constexpr double just_entered_merit = -8;
constexpr double lately_entered_merit = -4;
constexpr double undiscovered_merit = 1;
constexpr double onward_merit = 0.5;
/// A sculpture is only more of the same place, and a fractal never leads out again.
constexpr double part_merit = -5;
constexpr double dead_end_merit = -3;
constexpr double shut_merit = -20;

constexpr int remembered_levels = 16;
/// With nothing near, it looks as the levels above would.
constexpr int most_levels_up = 2;
/// In blocks. What is nearer fills the view before it can be made out.
constexpr double least_good_distance = 3;
/// Each costs a ray, which may have to generate what it passes.
constexpr std::size_t most_tried = 12;
constexpr int most_tried_of_a_type = 3;

class Taste {
public:
    Taste(world::World& world, world::Node& chunk, const Curiosity& curiosity)
        : catalog_(world.catalog()), curiosity_(curiosity), here_(place_around(world, chunk)) {
        world::Node* node = &chunk;
        for (int level = 0; node != nullptr && level < remembered_levels;
             ++level, node = node->parent())
            entered_.push_back(world.identify(*node).enclosing);
    }

    double merit(BlockId type) {
        const auto [known, is_new] = merits_.try_emplace(type);
        if (is_new) known->second = curiosity_.strength * judge(type);
        return known->second;
    }

private:
    double judge(BlockId id) const {
        const content::BlockType& type = catalog_[id];
        if (type.part) return part_merit;
        if (!type.has_interior() || (!curiosity_.may_land && leads_only_to_planets(id, catalog_)))
            return shut_merit;
        if (id == entered_.front()) return just_entered_merit;
        double sum = std::ranges::count(entered_, id) > 0 ? lately_entered_merit : 0;
        if (const content::Place* const place = catalog_.place(id)) {
            sum += curiosity_.journal.has(*place) ? 0 : undiscovered_merit;
            sum += place->onward.empty() ? dead_end_merit : 0;
        }
        if (here_ != nullptr && std::ranges::count(here_->onward, type.namesake) > 0)
            sum += onward_merit;
        return sum;
    }

    const content::Catalog& catalog_;
    const Curiosity& curiosity_;
    const content::Place* here_;
    /// The nearest first.
    std::vector<BlockId> entered_;
    std::map<BlockId, double> merits_;
};

struct Prospect {
    double merit;
    Int3 block;
    BlockId type;
};

/// Whether one of its faces that are turned to the eye touches something that can be seen through.
bool faces_the_eye(world::Vicinity& vicinity, Int3 block, Int3 eye) {
    for (int axis = 0; axis < 3; ++axis) {
        Int3 before = block;
        before[axis] += glm::sign(eye[axis] - block[axis]);
        if (before != block && !vicinity.type(vicinity.block(before).cell).opaque()) return true;
    }
    return false;
}

/// The best first.
std::vector<Prospect> prospects(world::Vicinity& vicinity, const Player& player,
                                const Curiosity& curiosity) {
    world::World& world = vicinity.world();
    const Vec3 eye = player.eye.offset;
    const Vec3 look = player.look();
    const Cell around = world.block(*player.eye.chunk);
    const bool in_the_open = around == air_cell || is_part(around.type);
    const Int3 low = in_the_open ? cell_at(eye + look * 3.0) - chunk_side / 2 : Int3(0);
    Taste taste(world, *player.eye.chunk, curiosity);
    std::vector<Prospect> all;
    for_each_cell(low, low + chunk_side - 1, [&](Int3 block) {
        const Cell cell = vicinity.block(block).cell;
        if (vicinity.type(cell).fluid() || cell == void_cell ||
            !faces_the_eye(vicinity, block, cell_at(eye)))
            return;
        const Vec3 offset = centre_of(block) - eye;
        const double distance = glm::length(offset);
        all.push_back({taste.merit(cell.type) + turning_weight * glm::dot(offset, look) / distance -
                           0.02 * distance - 0.3 * std::max(least_good_distance - distance, 0.0),
                       block, cell.type});
    });
    std::ranges::stable_sort(all, std::greater(), &Prospect::merit);
    return all;
}

std::optional<Course> find_way_nearby(world::Vicinity& vicinity, const Player& player,
                                      const Curiosity& curiosity) {
    const Vec3 eye = player.eye.offset;
    std::vector<BlockId> tried;
    std::optional<Ray> fallback;
    for (const auto& [merit, block, type] : prospects(vicinity, player, curiosity)) {
        if (std::ranges::count(tried, type) == most_tried_of_a_type) continue;
        tried.push_back(type);
        const Vec3 offset = centre_of(block) - eye;
        const Ray ray{eye, glm::normalize(offset), glm::length(offset) + 1};
        const std::optional<RayHit> hit = cast_ray(vicinity, ray, RayStop::surface_or_core);
        if (hit && vicinity.block(hit->block()).cell.type == type) {
            std::optional<Course> course = find_aimed_way(vicinity, ray);
            if (course) course->lands_on_a_planet = vicinity.world().catalog().is_planet(type);
            return course;
        }
        if (hit && !fallback) fallback = ray;
        if (tried.size() == most_tried) break;
    }
    return fallback ? find_aimed_way(vicinity, *fallback) : std::nullopt;
}

}  // namespace

std::optional<Course> find_curious_way(world::World& world, Player player,
                                       const Curiosity& curiosity) {
    player.size = 0;
    double scale = 1;
    for (int level = 0; level <= most_levels_up; ++level) {
        world::Vicinity vicinity(world, player.eye.chunk);
        if (std::optional<Course> course = find_way_nearby(vicinity, player, curiosity)) {
            course->scale(scale);
            return course;
        }
        if (player.depth() == 1) break;
        player.resize(size_per_level);
        scale *= chunk_side;
    }
    return std::nullopt;
}

}  // namespace inward::sim
