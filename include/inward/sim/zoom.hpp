// Shrinking and growing.
//
// Shrinking pulls the eye toward what it aims at and into it, at a speed in step with the body's
// size, to arrive as the body reaches the next level's standard size. Growing slides the body to
// the nearest room. In both, only the eye is sure to be clear of walls; the body catches up at the
// end.
#pragma once

#include <deque>
#include <optional>

#include "inward/sim/body.hpp"
#include "inward/sim/feedback.hpp"
#include "inward/sim/input.hpp"
#include "inward/sim/ray.hpp"

namespace inward::sim {

inline constexpr std::string_view root_reached = "This is the root: nothing is larger.";

/// In blocks: how far away a shrink can aim.
inline constexpr double aim_range = 160;

class Zoom {
public:
    /// Shrinking toward the `lure`, which is an offset from the eye, goes straight to it.
    void tick(Player& player, world::World& world, const Input& input, std::optional<Vec3> lure,
              const Feedback& feedback);
    /// The body then slides to the nearest room.
    void stop();

    /// Changing size, or finding room after it.
    bool busy() const { return direction_ != 0 || finding_room_; }
    /// Moving the body by itself.
    bool pulling() const { return !legs_.empty(); }

    /// For one that comes from a file.
    bool is_sound() const;

    template <class Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        archive& direction_& ticks_held_& finding_room_& ticks_searched_;
        archive& legs_& ticks_to_arrive_& aim_& sight_& landings_;
    }

private:
    void follow_keys(const Player& player, const Input& input);
    void resize(Player& player, int by);
    void plan_pull(const Player& player, world::World& world, bool steer, std::optional<Vec3> lure);
    void pull(Player& player);
    void turn_head(Player& player, Vec3 heading);
    void find_room(Player& player, world::World& world);

    /// -1 while shrinking, and 1 while growing.
    int direction_ = 0;
    int ticks_held_ = 0;
    bool finding_room_ = false;
    std::uint64_t ticks_searched_ = 0;

    /// What is left of the way in, in blocks of the working level.
    std::deque<Vec3> legs_;
    int ticks_to_arrive_ = 0;
    /// The look that the way in was planned for.
    std::optional<Vec3> aim_;
    /// What the autopilot looks at, from the end of the legs.
    std::optional<Vec3> sight_;
    int landings_ = 0;
};

}  // namespace inward::sim
