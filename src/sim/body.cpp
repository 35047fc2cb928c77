#include "inward/sim/body.hpp"

#include <cmath>

#include "inward/core/maths.hpp"

namespace inward::sim {
namespace {

/// The largest coordinate inside a chunk.
constexpr double chunk_edge = chunk_side * (1 - 0x1p-53);
/// The share of its lag that the picture makes up each tick, and the lag too small to see.
constexpr double catching_up = 0.2;
constexpr double unseen_lag = 1e-4;

}  // namespace

double Pose::height() const {
    return standard_height * portable::exp2(4.0 * size / size_per_level);
}

Vec3 Pose::look() const {
    return look_direction(yaw, pitch);
}

void Body::move(Vec3 by) {
    last_movement += by / height();
    eye.offset += by;
    const Int3 chunks = chunk_of(cell_at(eye.offset));
    if (chunks == Int3(0)) return;
    if (world::NodeRef next = eye.chunk->beside(chunks)) {
        eye.chunk = std::move(next);
        eye.offset -= Vec3(chunks * chunk_side);
    }
    eye.offset = glm::clamp(eye.offset, 0.0, chunk_edge);
}

int Body::resize(int by) {
    size += by;
    if (size < -size_per_level / 2) {
        eye = {eye_block(), glm::fract(eye.offset) * double{chunk_side}};
        size += size_per_level;
        return 1;
    }
    if (size >= size_per_level / 2) {
        const Vec3 offset = Vec3(eye.chunk->step().xyz()) + eye.offset / double{chunk_side};
        eye = {eye.chunk->parent(), glm::min(offset, chunk_edge)};
        size -= size_per_level;
        return -1;
    }
    return 0;
}

void Body::take_pose(Pose pose) {
    static_cast<Pose&>(*this) = std::move(pose);
    velocity = last_movement = Vec3(0);
    step_lag = 0;
    on_ground = false;
}

void Body::begin_tick() {
    const double caught_up = step_lag * (std::abs(step_lag) < unseen_lag ? 1 : catching_up);
    step_lag -= caught_up;
    last_movement = {0, caught_up, 0};
}

Body Body::as_drawn(double behind) const {
    Body seen = *this;
    seen.move((last_movement * -behind - Vec3(0, step_lag, 0)) * height());
    return seen;
}

Pose pose_in(world::Node& block, double yaw, double pitch) {
    return {block.parent() != nullptr
                ? world::Position{block.parent(), centre_of(block.step().xyz())}
                : world::Position{&block, Vec3(chunk_side / 2.0)},
            0, yaw, pitch};
}

Pose starting_pose(const content::WorldType& start, const world::World& world) {
    return pose_in(*world.reach(world.generator().starting_path(start)), start.yaw, start.pitch);
}

}  // namespace inward::sim
