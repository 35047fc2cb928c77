#pragma once

#include "inward/core/direction.hpp"
#include "inward/sim/sway.hpp"
#include "inward/world/world.hpp"

namespace inward::sim {

/// Size is logarithmic and whole, so that any amount of zooming comes back to a standard size
/// exactly.
inline constexpr int size_per_level = 960;
/// A level a second.
inline constexpr int size_per_tick = 16;

/// In blocks of the working level.
inline constexpr double standard_height = 1.8;
/// Of the body's height.
inline constexpr double eye_level = 0.9;
inline constexpr double half_width = 1.0 / 6;

/// Where a body is, how large, and which way it looks.
struct Pose {
    /// The working level: the depth of the blocks in the eye's chunk.
    Depth depth() const { return eye.chunk->depth() + 1; }
    world::NodeRef eye_block() const { return eye.chunk->child(Step(cell_at(eye.offset))); }
    /// In blocks of the working level: from a quarter of the standard height up to four times it.
    double height() const;
    Vec3 look() const;
    /// To the root's axes from its own, in which it stands along y.
    Orientation axes() const { return Orientation::upright(up); }
    Vec3 upward() const { return {normal_of(up)}; }
    /// The yaw stays as it is if that is straight up or down.
    void look_along(Vec3 way);

    world::Position eye;
    /// Zero is the standard size. Always within half a level of that.
    int size = 0;
    /// As `look_direction` takes them, in its own axes.
    double yaw = 0;
    double pitch = 0;
    /// The face that its head points to.
    int up = top_face;
};

/// Anything that moves by the rules of motion.hpp.
struct Body : Pose {
    /// In blocks of the working level. The eye moves to another chunk as it needs to.
    void move(Vec3 by);
    /// Changes the working level as it needs to, and returns by how many levels that went down.
    int resize(int by);
    /// Is there at once, and at rest.
    void take_pose(Pose pose);
    /// Turns to a new up with its look and its speed, as when it walks over an edge.
    void tip_over(int face);
    /// Turns to a new up, and goes on looking and moving as it did.
    void roll_over(int face);

    /// Before each tick moves it.
    void begin_tick();
    /// Where the picture shows it, `behind` of a tick ago.
    Body as_drawn(double behind) const;
    /// Of one that is `as_drawn`: in place of `axes`, for the view and for the sky.
    glm::dmat3 view_axes() const { return glm::mat3_cast(sway.view) * axes().matrix(); }
    glm::dmat3 sky_axes() const { return glm::mat3_cast(sway.sky) * axes().matrix(); }

    /// In its own axes, and in body heights a second, so that it means the same at any size.
    Vec3 velocity{0};
    bool flying = true;
    bool on_ground = false;

    /// For drawing between ticks, in body heights: the last tick's movement, and how far the
    /// picture trails the eye after steps up and down. Play never reads these.
    Vec3 last_movement{0};
    double step_lag = 0;
    /// As it was when its up last changed.
    Sway sway{};
    int ticks_swayed = ticks_of_a_sway;
};

struct Player : Body {
    /// The fall that it is in does no harm.
    bool cushioned = false;
    /// In size a tick.
    int zoom_rate = size_per_tick;
};

/// Upright at a block's centre, at the standard size for its level.
Pose pose_in(world::World& world, world::Node& block, double yaw, double pitch);
Pose starting_pose(const content::WorldType& start, world::World& world);

}  // namespace inward::sim
