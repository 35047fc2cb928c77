#include "inward/sim/flight.hpp"

#include <algorithm>
#include <cmath>

namespace inward::sim {
namespace {

/// The ticks for each of the first levels, for each of the last, and for those between.
constexpr std::array ticks_setting_off{28, 17, 11, 7, 5, 3};
constexpr std::array ticks_arriving{18, 10, 6, 3};
constexpr int least_ticks_a_level = 2;
/// A longer flight skips the rest of the way.
constexpr int most_flight_ticks = 7 * ticks_per_second;

int ticks_at(std::span<const int> table, int level) {
    return level < std::ssize(table) ? table[level] : least_ticks_a_level;
}

constexpr int most_steady_ticks = 1 << 24;

/// Up to the chunk that holds both, and down again.
int levels_between(const Pose& from, const Pose& goal) {
    int levels = 0;
    for (const world::Node *one = from.eye.chunk.get(), *other = goal.eye.chunk.get(); one != other;
         ++levels) {
        const world::Node*& deeper = one->depth() > other->depth() ? one : other;
        deeper = deeper->parent();
    }
    return levels;
}

/// A second a level, or faster if the whole would take over a minute.
int steady_pace_for(int levels) {
    return std::clamp(60 * ticks_per_second / std::max(levels, 1), 8, ticks_per_second);
}

}  // namespace

Flight Flight::steady(const Pose& from, const Pose& goal) {
    Flight flight(goal);
    flight.steady_pace_ = steady_pace_for(levels_between(from, goal));
    flight.ticks_to_glide_ = flight.glide_ticks();
    return flight;
}

int Flight::ticks_between(const Pose& from, const Pose& goal) {
    const int levels = levels_between(from, goal);
    return levels * steady_pace_for(levels) + steady_glide_ticks;
}

std::optional<Flight::Controls> Flight::tick(Player& player, const world::World& world,
                                             const Zoom& zoom) {
    if (goal_ && !compass_) compass_.emplace(from_saved(*goal_, world));
    const Bearing bearing =
        compass_ ? compass_->from(player.eye) : Bearing{Vec3(0), depth_ - player.depth()};
    if (ticks_to_glide_ == glide_ticks() && (direction_ == 0 || !zoom.under_way())) {
        const bool far = glm::length(bearing.offset) > farthest_glide && player.depth() > 1;
        const bool too_small = bearing.levels_down < 0 || (!goal_ && player.size < 0);
        direction_ = far || too_small ? 1 : bearing.levels_down > 0 ? -1 : 0;
        ++levels_flown_;
    }
    if (++ticks_ > (steady_pace_ > 0 ? most_steady_ticks : most_flight_ticks) ||
        (direction_ == 0 && (!goal_ || ticks_to_glide_ == 1))) {
        arrive(player, world);
        return std::nullopt;
    }
    if (direction_ == 0) {
        glide(player, bearing.offset);
        return std::nullopt;
    }
    const int ticks =
        steady_pace_ > 0
            ? steady_pace_
            : std::max(ticks_at(ticks_setting_off, levels_flown_ - 1),
                       ticks_at(ticks_arriving, std::max(std::abs(bearing.levels_down) - 1, 0)));
    return Controls{{{direction_ > 0 ? Action::grow : Action::shrink}, {}},
                    {(size_per_level + ticks - 1) / ticks, bearing.offset, true}};
}

void Flight::glide(Player& player, Vec3 offset) {
    const changes::SavedPose& goal = goal_.value();
    // A steady one gathers speed as gently as it loses it.
    const auto way_left = [&](int ticks) {
        return glm::smoothstep(0.0, 1.0 * glide_ticks(), 1.0 * ticks);
    };
    const int left = ticks_to_glide_--;
    const double share =
        steady_pace_ > 0 ? 1 - way_left(left - 1) / way_left(left) : 2.0 / (left + 1);
    if (player.up != goal.up) player.roll_over(goal.up);
    player.move(offset * share);
    player.size += static_cast<int>((goal.size - player.size) * share);
    player.yaw = std::fmod(player.yaw + std::remainder(goal.yaw - player.yaw, 360) * share, 360);
    player.pitch += (goal.pitch - player.pitch) * share;
}

void Flight::arrive(Player& player, const world::World& world) {
    ticks_to_glide_ = 0;
    if (goal_) {
        // A glide may have ended in the middle of a sway.
        const Sway sway = player.sway;
        player.take_pose(from_saved(*goal_, world));
        player.sway = sway;
        return;
    }
    player.size = 0;
    while (player.depth() > depth_) player.resize(size_per_level);
}

bool Flight::is_sound() const {
    return (!goal_ || sim::is_sound(*goal_)) && depth_ >= 1 && depth_ <= max_depth && ticks_ >= 0 &&
           ticks_ <= most_steady_ticks && steady_pace_ >= 0 && steady_pace_ <= ticks_per_second &&
           levels_flown_ >= (direction_ == 0 ? 0 : 1) && levels_flown_ <= ticks_ &&
           std::abs(std::int64_t{direction_}) <= 1 && ticks_to_glide_ >= 1 &&
           ticks_to_glide_ <= glide_ticks();
}

}  // namespace inward::sim
