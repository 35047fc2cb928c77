#pragma once

#include <optional>
#include <vector>

#include "inward/sim/ray.hpp"

namespace inward::sim {

/// The eye's way through one level of a zoom.
struct Course {
    void scale(double factor) {
        for (Vec3& leg : legs) leg *= factor;
        if (sight) *sight *= factor;
    }

    /// Straight, in blocks and first to last.
    std::vector<Vec3> legs;
    /// What to look at on the way, from its end.
    std::optional<Vec3> sight{};
    bool lands_on_a_planet = false;
    bool ends_beside_a_build = false;
};

/// Whether a type is a planet, or a place whose every way onward is one.
bool leads_only_to_planets(BlockId type, const content::Catalog& catalog);

inline constexpr double grain_width = 1.0 / chunk_side;

/// Whether the eye can be in a grain.
inline bool is_open(world::Vicinity& vicinity, Int3 grain) {
    return vicinity.type(vicinity.grain(grain)).fluid();
}

/// In blocks: the point of a grain that is farthest from the walls beside it.
Vec3 off_the_walls(world::Vicinity& vicinity, Int3 grain);

/// Whether a straight flight stays so many grains clear of every wall.
bool clear_between(world::Vicinity& vicinity, Vec3 from, Vec3 to, double clearance = 0.2);

/// To the last of some points, by as few of the others as the walls allow.
Course course_through(world::Vicinity& vicinity, Vec3 from, const std::vector<Vec3>& points,
                      Vec3 sight);

/// Rounds its corners where there is room, and the first from a `heading` if there is one.
void smooth(Course& course, world::Vicinity& vicinity, Vec3 from, Vec3 heading);

}  // namespace inward::sim
