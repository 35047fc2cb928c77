#include "inward/sim/body.hpp"

#include <cmath>
#include <numbers>

#include "inward/core/maths.hpp"

namespace inward::sim {
namespace {

/// The largest coordinate inside a chunk.
/// The share of its lag that the picture makes up each tick, and the lag too small to see.
constexpr double catching_up = 0.2;
constexpr double unseen_lag = 1e-4;

/// Its columns point right, up and back.
glm::dmat3 view_of(const Pose& pose) {
    return pose.axes().matrix() * glm::dmat3(look_direction(pose.yaw + 90, 0),
                                             look_direction(pose.yaw, pose.pitch + 90),
                                             -look_direction(pose.yaw, pose.pitch));
}

/// Makes the picture go on from where it was.
void begin_sway(Body& body, const Pose& before, Vec3 eye_moved) {
    const Sway left = body.sway.after(body.ticks_swayed);
    body.sway = {left.view * glm::quat_cast(view_of(before) * glm::transpose(view_of(body))),
                 left.sky * glm::quat_cast(Orientation::between(body.up, before.up).matrix()),
                 left.eye + before.upward() * -std::exchange(body.step_lag, 0) - eye_moved};
    body.ticks_swayed = 0;
    body.on_ground = false;
}

}  // namespace

double Pose::height() const {
    return standard_height * portable::exp2(4.0 * size / size_per_level);
}

Vec3 Pose::look() const {
    return axes()(look_direction(yaw, pitch));
}

void Pose::look_along(Vec3 way) {
    constexpr double degrees = 180 / std::numbers::pi;
    const Vec3 own = axes().inverse()(way);
    const double level = std::sqrt(own.x * own.x + own.z * own.z);
    pitch = std::clamp(portable::atan2(own.y, level) * degrees, -90.0, 90.0);
    if (level > 1e-9 * std::abs(own.y)) yaw = portable::atan2(own.x, -own.z) * degrees;
}

void Body::move(Vec3 by) {
    last_movement += by / height();
    eye.move(by);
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
        eye = {eye.chunk->parent(), glm::min(offset, world::Position::chunk_edge)};
        size -= size_per_level;
        return -1;
    }
    return 0;
}

void Body::take_pose(Pose pose) {
    static_cast<Pose&>(*this) = std::move(pose);
    velocity = last_movement = Vec3(0);
    step_lag = 0;
    sway = {};
    on_ground = false;
}

void Body::tip_over(int face) {
    const Pose before = *this;
    const Orientation carried = Orientation::between(up, face) * axes();
    up = face;
    const Orientation to_own = axes().inverse() * carried;
    velocity = to_own(velocity);
    // Its fall ends at the edge, and a new one begins.
    velocity.y = std::max(velocity.y, 0.0);
    // That is a turn about y, by whole quarters.
    const Int3 ahead = to_own(Int3(0, 0, -1));
    yaw = std::fmod(yaw + (ahead.z > 0 ? 180 : 90 * ahead.x), 360);
    // It turns about its feet, unless that would put its head where they were.
    const Vec3 swing =
        face == opposite(before.up) ? Vec3(0) : (upward() - before.upward()) * eye_level;
    move(swing * height());
    last_movement -= swing;
    begin_sway(*this, before, swing);
}

void Body::roll_over(int face) {
    const Pose before = *this;
    up = face;
    velocity = (axes().inverse() * before.axes())(velocity);
    look_along(before.look());
    begin_sway(*this, before, Vec3(0));
}

void Body::begin_tick() {
    const double caught_up = step_lag * (std::abs(step_lag) < unseen_lag ? 1 : catching_up);
    step_lag -= caught_up;
    last_movement = upward() * caught_up;
    ticks_swayed = std::min(ticks_swayed + 1, ticks_of_a_sway + 1);
}

Body Body::as_drawn(double behind) const {
    Body seen = *this;
    seen.sway = sway.after(ticks_swayed - behind);
    seen.move((last_movement * -behind - upward() * step_lag + seen.sway.eye) * height());
    return seen;
}

Pose pose_in(world::World& world, world::Node& block, double yaw, double pitch) {
    return {block.parent() != nullptr
                ? world::Position{block.parent(), centre_of(block.step().xyz())}
                : world::Position{&block, Vec3(chunk_side / 2.0)},
            0, yaw, pitch, world.upright_at(block).up()};
}

Pose starting_pose(const content::WorldType& start, world::World& world) {
    return pose_in(world, *world.reach(world.generator().starting_path(start)), start.yaw,
                   start.pitch);
}

}  // namespace inward::sim
