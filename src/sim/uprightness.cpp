#include "inward/sim/uprightness.hpp"

namespace inward::sim {
namespace {

/// In body heights.
constexpr double past_a_border = 0.25;

/// The point is in the cells of a chunk, and may lie outside it.
std::optional<int> up_at(world::World& world, world::Node& chunk, Vec3 point) {
    const Int3 chunks = chunk_of(cell_at(point));
    const world::NodeRef holder = chunks == Int3(0) ? &chunk : chunk.beside(chunks);
    if (!holder) return std::nullopt;
    return world.orientations(*holder).at(point - Vec3(chunks * chunk_side)).up();
}

}  // namespace

std::optional<int> new_up_for(const Pose& pose, world::World& world, Plumb plumb) {
    world::Node& chunk = *pose.eye.chunk;
    if (world.catalog()[world.identify(chunk).enclosing].medium == content::Medium::drift)
        return std::nullopt;
    const Vec3 point = pose.eye.offset -
                       pose.upward() * (plumb == Plumb::from_feet ? eye_level * pose.height() : 0);
    const int there = up_at(world, chunk, point).value_or(pose.up);
    if (there == pose.up) return std::nullopt;
    for (int face = 0; face < face_count; ++face) {
        const Vec3 beside = point + Vec3(normal_of(face)) * (past_a_border * pose.height());
        if (up_at(world, chunk, beside) == pose.up) return std::nullopt;
    }
    return there;
}

}  // namespace inward::sim
