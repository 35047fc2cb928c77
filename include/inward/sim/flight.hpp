// A zoom that flies itself to a place or a size: out until the goal is near, in to it, and then a
// short glide. It speeds up as it goes, and slows for the end.
#pragma once

#include "inward/sim/character.hpp"
#include "inward/sim/zoom.hpp"

namespace inward::sim {

class Flight {
public:
    /// In blocks. A goal that is farther off is reached by growing first.
    static constexpr double farthest_glide = 24;

    /// What a tick should do.
    struct Controls {
        Input input;
        Guidance guidance;
    };

    /// To the standard size at a depth above, wherever that leaves the body.
    explicit Flight(Depth depth = 1) : depth_(depth) {}
    explicit Flight(const Pose& goal) : goal_(to_saved(goal)), depth_(goal.depth()) {}

    /// One for a film, which takes each level at one pace and skips none.
    static Flight steady(const Pose& from, const Pose& goal);
    /// Of a steady one, roughly.
    static int ticks_between(const Pose& from, const Pose& goal);

    /// None when it moves the body itself, which it does last.
    std::optional<Controls> tick(Player& player, const world::World& world, const Zoom& zoom);
    bool arrived() const { return ticks_to_glide_ == 0; }

    /// For one that comes from a file.
    bool is_sound() const;

    template <class Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        archive& goal_& depth_& ticks_& levels_flown_& direction_& ticks_to_glide_;
        if (goal_) archive & goal_->up& steady_pace_;
    }

private:
    static constexpr int quick_glide_ticks = 20;
    static constexpr int steady_glide_ticks = 100;

    int glide_ticks() const { return steady_pace_ > 0 ? steady_glide_ticks : quick_glide_ticks; }

    void glide(Player& player, Vec3 offset);
    void arrive(Player& player, const world::World& world);

    std::optional<changes::SavedPose> goal_;
    std::int32_t depth_;
    std::int32_t ticks_ = 0;
    std::int32_t levels_flown_ = 0;
    /// As a zoom's.
    std::int32_t direction_ = 0;
    std::int32_t ticks_to_glide_ = quick_glide_ticks;
    /// The ticks for each level of a steady one, and else 0.
    std::int32_t steady_pace_ = 0;
    /// Only a cache.
    std::optional<Compass> compass_;
};

}  // namespace inward::sim
