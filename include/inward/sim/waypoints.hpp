// Named places, and the way to one across any number of levels.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "inward/sim/bookmark.hpp"

namespace inward::sim {

inline constexpr std::size_t max_waypoints = 100;
inline constexpr std::size_t max_waypoint_name_bytes = 200;

struct Bearing {
    /// From the eye, in blocks of the working level. Past 10^12, only its direction is right.
    Vec3 offset{0};
    /// To the goal's working level.
    int levels_down = 0;
};

/// It remembers what it worked out for the eye's ancestors, so a reading is flat in depth.
class Compass {
public:
    explicit Compass(const Pose& goal);

    Bearing from(const world::Position& eye);

private:
    struct Level {
        const world::Node* node = nullptr;
        /// From the eye's ancestor to the goal's, in chunks.
        Vec3 apart{0};
    };

    Vec3 step_at(Depth depth) const;

    Depth goal_depth_;
    /// To the goal's point, on past its block for as long as its offset has digits.
    Path steps_;
    std::vector<Level> levels_;
    /// Keeps the nodes of `levels_` alive.
    world::NodeRef last_chunk_;
};

struct Waypoint {
    std::string name;
    Bookmark pose;
};

/// Names match in either letter case. An unknown one is an Error.
class Waypoints {
public:
    std::span<const Waypoint> all() const { return all_; }
    /// Null if none has the name.
    const Waypoint* find(std::string_view name) const;
    const Waypoint& operator[](std::string_view name) const;

    /// Moves one that has the name already.
    void set(std::string_view name, const Bookmark& pose);
    void remove(std::string_view name);
    /// `move` says whether it has moved one.
    void move_each(const std::function<bool(Bookmark&)>& move);

    void follow(std::string_view name);
    void stop_following();
    /// Empty if none is.
    const std::string& followed() const { return followed_; }
    /// None while that one is carried.
    std::optional<Bearing> bearing_from(const world::Position& eye) const;

private:
    std::vector<Waypoint> all_;
    std::string followed_;
    mutable std::optional<Compass> compass_;
};

/// An Error if a waypoint cannot have it.
void expect_waypoint_name(std::string_view name);

}  // namespace inward::sim
