#include "inward/sim/motion.hpp"

#include <algorithm>

#include "inward/sim/collision.hpp"
#include "inward/sim/input.hpp"

namespace inward::sim {
namespace {

// Lengths are in body heights and times in seconds, so everything scales with the body.
constexpr double walking_speed = 2.4;
constexpr double swimming_speed = 1.8;
constexpr double flying_speed = 5;
constexpr double gravity = 17;
constexpr double jump_speed = 5.3;
constexpr double fastest_fall = 30;
constexpr double sinking_speed = 0.3;
constexpr double ledge_height = 1.0 / 3;
constexpr double standstill = 0.01;

constexpr double tick_seconds = 1.0 / ticks_per_second;
constexpr Vec3 own_up(0, 1, 0);

enum class Gait { walk, swim, drift, fly };

bool is_liquid(Vec3 point, world::Vicinity& vicinity) {
    return vicinity.type(vicinity.grain(cell_at(point * double{chunk_side}))).matter ==
           content::Matter::liquid;
}

Gait choose_gait(const Body& body, world::Vicinity& vicinity) {
    if (body.flying) return Gait::fly;
    const Vec3 hips = body.eye.offset - body.upward() * (0.7 * body.height());
    if (is_liquid(hips, vicinity)) return Gait::swim;
    const BlockId enclosing = vicinity.world().identify(*body.eye.chunk).enclosing;
    switch (vicinity.type({enclosing}).medium) {
        case content::Medium::swim:
            return Gait::swim;
        case content::Medium::drift:
            return Gait::drift;
        case content::Medium::walk:
            break;
    }
    return Gait::walk;
}

Vec3 wished_velocity(const Body& body, const Steering& steering, Gait gait) {
    const bool follows_look = gait == Gait::swim || gait == Gait::drift;
    Vec3 wish = look_direction(body.yaw, follows_look ? body.pitch : 0) * steering.forward +
                look_direction(body.yaw + 90, 0) * steering.right;
    if (wish != Vec3(0)) wish = glm::normalize(wish);
    if (gait == Gait::walk) {
        return wish * walking_speed * (steering.sneak ? 0.3 : steering.sprint ? 1.4 : 1);
    }
    wish.y += static_cast<int>(steering.jump) - static_cast<int>(steering.sneak);
    wish *= (gait == Gait::fly ? flying_speed : swimming_speed) * (steering.sprint ? 2.5 : 1) *
            steering.pace;
    return gait == Gait::swim ? wish - own_up * sinking_speed : wish;
}

void accelerate(Body& body, const Steering& steering, Gait gait, bool weightless) {
    const bool falls = gait == Gait::walk && !weightless;
    // The share of the way to the wished velocity that one tick goes.
    const double grip = falls && !body.on_ground ? 0.08 : gait == Gait::swim ? 0.12 : 0.22;
    const Vec3 wish = wished_velocity(body, steering, gait);
    const double rising = body.velocity.y;
    body.velocity += (wish - body.velocity) * grip;
    if (wish == Vec3(0) && glm::length(body.velocity) < standstill) body.velocity = Vec3(0);
    if (!falls) return;
    body.velocity.y = body.on_ground && steering.jump
                          ? jump_speed
                          : std::clamp(rising - gravity * steering.gravity * tick_seconds,
                                       -fastest_fall, fastest_fall);
}

/// Moves a body by sweeps along one of its own axes at a time.
class Mover {
public:
    Mover(Body& body, Obstacles& obstacles)
        : body_(body),
          obstacles_(obstacles),
          axes_(body.axes()),
          start_(box_of(body)),
          height_(body.height()) {}

    /// Puts a body that has sunk into the floor back on top of it.
    bool surface() {
        for (int grains = 1; grains <= height_ * chunk_side; ++grains) {
            const double lift = grains / double{chunk_side};
            if (obstacles_.overlap(start_ + axes_(own_up * lift))) continue;
            step(lift + sweep(own_up * lift, 1, -lift));
            return true;
        }
        return false;
    }

    void slide(int axis, bool climbs, bool keeps_to_ground) {
        const double wanted = body_.velocity[axis] * height_ * tick_seconds;
        Vec3 along(0);
        along[axis] = sweep(moved_, axis, wanted);
        double rise = 0;
        if (climbs && along[axis] != wanted) {
            const double headroom = sweep(moved_, 1, ledge());
            const double higher = sweep(moved_ + own_up * headroom, axis, wanted);
            if (std::abs(higher) > std::abs(along[axis])) {
                along[axis] = higher;
                rise = headroom + sweep(moved_ + own_up * headroom + along, 1, -headroom);
            }
        }
        if (keeps_to_ground && sweep(moved_ + along + own_up * rise, 1, -ledge()) == -ledge())
            along[axis] = 0;
        if (along[axis] != wanted) {
            body_.velocity[axis] = 0;
            blocked_ = true;
        }
        moved_ += along;
        step(rise);
    }

    /// With `hugs_ground` it follows the floor down small ledges rather than hopping off them.
    void fall(bool hugs_ground) {
        if (hugs_ground && body_.velocity.y < 0) {
            const double drop = sweep(moved_, 1, -ledge());
            if (drop != -ledge()) step(drop);
        }
        const double wanted = body_.velocity.y * height_ * tick_seconds;
        const double allowed = sweep(moved_, 1, wanted);
        moved_.y += allowed;
        if (wanted != 0) body_.on_ground = wanted < 0 && allowed != wanted;
        if (allowed != wanted) body_.velocity.y = 0;
    }

    bool blocked() const { return blocked_; }
    Vec3 moved() const { return axes_(moved_); }

    void finish() {
        body_.move(moved());
        body_.last_movement -= body_.upward() * (stepped_ / height_);
        body_.step_lag = std::clamp(body_.step_lag + stepped_ / height_, -1.0, 1.0);
    }

private:
    /// From where a move would leave the body.
    double sweep(Vec3 move, int axis, double distance) const {
        const int face = axes_.face(face_towards(axis, 1));
        return sign_of(face) *
               obstacles_.sweep(start_ + axes_(move), axis_of(face), sign_of(face) * distance);
    }

    double ledge() const { return ledge_height * height_; }
    void step(double rise) {
        moved_.y += rise;
        stepped_ += rise;
    }

    Body& body_;
    Obstacles& obstacles_;
    Orientation axes_;
    Box start_;
    double height_;
    Vec3 moved_{0};
    double stepped_ = 0;
    bool blocked_ = false;
};

}  // namespace

Footing move_body(Body& body, world::World& world, const Steering& steering, bool weightless) {
    world::Vicinity vicinity(world, body.eye.chunk);
    Obstacles obstacles(vicinity);
    Mover mover(body, obstacles);
    const Gait gait = choose_gait(body, vicinity);

    // After `goto`, `set` or `undo` the body may be inside something. It can always leave.
    if (obstacles.overlap(box_of(body)) && (gait != Gait::walk || weightless || !mover.surface())) {
        obstacles.ignore_overlapped(box_of(body));
        weightless = true;
    }

    accelerate(body, steering, gait, weightless);
    const bool walks = gait == Gait::walk && body.on_ground;
    // The faster way goes first, so that a corner is rounded alike whichever way it lies.
    const int first = std::abs(body.velocity.x) >= std::abs(body.velocity.z) ? 0 : 2;
    for (const int axis : {first, 2 - first})
        mover.slide(axis, walks || gait != Gait::walk, walks && steering.sneak && !weightless);
    // A swimmer who pushes at a bank kicks up onto it.
    if (gait == Gait::swim && steering.jump && mover.blocked() &&
        !is_liquid(body.eye.offset, vicinity))
        body.velocity.y = jump_speed;
    const double falling = std::min(body.velocity.y, 0.0);
    mover.fall(walks);

    Footing footing;
    footing.supported = gait != Gait::walk || body.on_ground;
    footing.swimming = gait == Gait::swim;
    if (gait == Gait::walk && body.on_ground && !walks)
        footing.fall = falling * falling / (2 * gravity) * standard_height;
    const Vec3 eye = body.eye.offset + mover.moved();
    footing.under_water = is_liquid(eye, vicinity);
    footing.ground = vicinity.block(cell_at(eye - body.upward() * body.height())).cell;
    mover.finish();
    return footing;
}

}  // namespace inward::sim
