#include "inward/sim/bookmark.hpp"

#include <cmath>

namespace inward::sim {
namespace {

/// The same place within `block` as `pose` has within its ancestor at `top`.
Pose moved_into(world::World& world, world::Node& block, Pose pose, Depth top) {
    const Path path = pose.eye_block()->path();
    const world::NodeRef left =
        world.reach(std::span(path).first(std::min<std::size_t>(top, path.size())));
    const Orientation turn = world.upright_at(block) * world.upright_at(*left).inverse();
    if (turn.turns()) {
        const Vec3 look = turn(pose.look());
        pose.up = turn.face(pose.up);
        pose.look_along(look);
    }
    world::NodeRef moved = &block;
    for (Depth at = top; at < std::ssize(path) && moved->depth() < max_depth; ++at)
        moved = moved->child(turn(path[at]));

    const Vec3 corner(moved->step().xyz());
    Vec3 offset = corner + turn.point(glm::fract(pose.eye.offset), 1);
    // The sum can round up into the next block.
    for (int axis = 0; axis < 3; ++axis)
        offset[axis] = std::min(offset[axis], std::nextafter(corner[axis] + 1, 0.0));
    pose.eye = {moved->parent(), offset};
    // The first level and the last have only some of the sizes.
    if (pose.depth() == 1 || pose.depth() == max_depth) pose.size = 0;
    return pose;
}

}  // namespace

bool Bookmark::follow_move(const world::Node& from, world::Node& to, world::World& world) {
    if (carried() || !eye.chunk->is_within(from)) return false;
    static_cast<Pose&>(*this) = moved_into(world, to, *this, from.depth());
    return true;
}

bool Bookmark::follow(const changes::Transfer& transfer, world::Node& block, bool undone,
                      world::World& world) {
    if (transfer.picked_up == undone) {
        if (parcel != transfer.parcel) return false;
        static_cast<Pose&>(*this) = moved_into(world, block, *this, std::exchange(parcel_depth, 0));
        if (!undone) arrivals.push_back(parcel);
        parcel = 0;
        return true;
    }
    if (!lies_in(block) || (undone && (arrivals.empty() || arrivals.back() != transfer.parcel)))
        return false;
    if (undone) arrivals.pop_back();
    parcel = transfer.parcel;
    parcel_depth = block.depth();
    return true;
}

}  // namespace inward::sim
