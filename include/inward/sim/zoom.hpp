// Shrinking and growing.
//
// For each level the eye is given a course, and flies it at a speed in step with the body's size,
// to arrive as that reaches the next standard size. Shrinking goes to what is aimed at, and growing
// backs away from what is left. Only the eye is sure to be clear of walls. The body finds room at
// the end.
#pragma once

#include <deque>
#include <optional>

#include "inward/sim/body.hpp"
#include "inward/sim/feedback.hpp"
#include "inward/sim/input.hpp"
#include "inward/sim/journal.hpp"
#include "inward/sim/ray.hpp"

namespace inward::sim {

inline constexpr std::string_view root_reached = "This is the root: nothing is larger.";

/// In blocks: how far away a shrink can aim on the working level.
inline constexpr double aim_range = 160;

struct Course;

/// What leads a zoom, besides the keys and the mouse.
struct Guidance {
    /// In size a tick, from the next level on.
    int rate = size_per_tick;
    /// From the eye. Shrinking toward it goes straight there.
    std::optional<Vec3> lure{};
    /// Shrinking goes toward the lure wherever the eye looks, and keeps it in view.
    bool homing = false;
};

class Zoom {
public:
    void tick(Player& player, world::World& world, const Input& input, const Guidance& guidance,
              const Journal& journal, const Feedback& feedback);
    /// The body then slides to the nearest room.
    void stop();

    /// Changing size, or finding room after it.
    bool busy() const { return direction_ != 0 || finding_room_; }
    bool growing() const { return direction_ > 0; }
    /// Moving the body by itself.
    bool pulling() const { return !legs_.empty(); }
    /// On its way through a level.
    bool under_way() const { return ticks_to_arrive_ > 0; }
    /// Its last level ended beside something that was built.
    bool went_to_a_build() const { return went_to_a_build_; }
    int rate() const { return rate_; }
    /// From the eye to the point of its course that lies so many blocks before the end.
    Vec3 before_goal(double distance) const;
    /// The factor on the body's size by the end.
    double scale_to_come() const;

    /// For one that comes from a file.
    bool is_sound() const;

    template <class Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        archive& direction_& rate_& ticks_held_& finding_room_& ticks_searched_;
        archive& legs_& ticks_to_arrive_& aim_& last_look_& ticks_steered_& sight_& landings_;
        archive& heading_& went_to_a_build_;
    }

private:
    void follow_keys(const Player& player, const Input& input);
    bool follow_mouse(const Player& player);
    void resize(Player& player, int by);
    std::optional<Course> choose_way_in(const Player& player, world::World& world, bool autopilot,
                                        const Guidance& guidance, const Journal& journal) const;
    void begin_level(const Player& player, int rate, const std::optional<Course>& course);
    void pull(Player& player);
    Vec3 way_to_face() const;
    void turn_head(Player& player, Vec3 heading);
    void find_room(Player& player, world::World& world);

    /// -1 while shrinking, and 1 while growing.
    int direction_ = 0;
    int rate_ = size_per_tick;
    int ticks_held_ = 0;
    bool finding_room_ = false;
    std::uint64_t ticks_searched_ = 0;

    /// What is left of the course, in blocks of the working level.
    std::deque<Vec3> legs_;
    int ticks_to_arrive_ = 0;
    /// The way that the eye last flew, which the next course starts in.
    Vec3 heading_{0};
    bool went_to_a_build_ = false;
    /// The look that the course was planned for, as the zoom itself has turned it since.
    std::optional<Vec3> aim_;
    /// As the last tick left it. Any other is the mouse's doing.
    std::optional<Vec3> last_look_;
    /// For so many more, the mouse alone says where to go.
    int ticks_steered_ = 0;
    /// What the head turns to, from the end of the legs.
    std::optional<Vec3> sight_;
    int landings_ = 0;
};

}  // namespace inward::sim
