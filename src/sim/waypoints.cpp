#include "inward/sim/waypoints.hpp"

#include <algorithm>

#include "inward/core/text.hpp"

namespace inward::sim {
namespace {

/// A double has no more hex digits than this.
constexpr int offset_digits = 13;
/// In chunks. Finer levels could not turn the direction, and would overflow.
constexpr double very_far = 1e12;

auto named(std::string_view name) {
    return [name](const Waypoint& waypoint) { return equal_ignoring_case(waypoint.name, name); };
}

}  // namespace

Compass::Compass(const Pose& goal) : goal_depth_(goal.depth()), steps_(goal.eye.chunk->path()) {
    Vec3 rest = goal.eye.offset;
    for (int digit = 0; digit < offset_digits; ++digit) {
        steps_.emplace_back(cell_at(rest));
        rest = glm::fract(rest) * double{chunk_side};
    }
}

Vec3 Compass::step_at(Depth depth) const {
    return depth < std::ssize(steps_) ? Vec3(steps_[depth].xyz()) : Vec3(0);
}

Bearing Compass::from(const world::Position& eye) {
    const Depth depth = eye.chunk->depth();
    levels_.resize(depth + 1);
    Depth known = depth;
    for (const world::Node* node = eye.chunk.get(); known > 0 && levels_[known].node != node;
         --known) {
        levels_[known].node = node;
        node = node->parent();
    }
    last_chunk_ = eye.chunk;
    for (; known < depth; ++known) {
        const Vec3 above = levels_[known].apart;
        Level& level = levels_[known + 1];
        level.apart = glm::length(above) > very_far ? above
                                                    : above * double{chunk_side} + step_at(known) -
                                                          Vec3(level.node->step().xyz());
    }

    Vec3 goal(0);
    for (int digit = offset_digits; digit-- > 0;)
        goal = goal / double{chunk_side} + step_at(depth + digit);
    return {levels_[depth].apart * double{chunk_side} + goal - eye.offset, goal_depth_ - depth - 1};
}

void expect_waypoint_name(std::string_view name) {
    if (trim(name).empty()) fail("a waypoint's name cannot be blank");
    if (name.size() > max_waypoint_name_bytes)
        fail("a waypoint's name is over the limit of ", max_waypoint_name_bytes, " bytes");
}

const Waypoint* Waypoints::find(std::string_view name) const {
    const auto found = std::ranges::find_if(all_, named(trim(name)));
    return found != all_.end() ? &*found : nullptr;
}

const Waypoint& Waypoints::operator[](std::string_view name) const {
    const Waypoint* const found = find(name);
    if (found == nullptr) fail("there is no waypoint ", quote(name));
    return *found;
}

void Waypoints::set(std::string_view name, const Bookmark& pose) {
    name = trim(name);
    expect_waypoint_name(name);
    const auto found = std::ranges::find_if(all_, named(name));
    if (found != all_.end()) {
        if (found->name == followed_) stop_following();
        found->pose = pose;
        return;
    }
    if (all_.size() == max_waypoints) fail("there can be at most ", max_waypoints, " waypoints");
    all_.push_back({std::string(name), pose});
}

void Waypoints::remove(std::string_view name) {
    const Waypoint& waypoint = (*this)[name];
    if (waypoint.name == followed_) stop_following();
    all_.erase(all_.begin() + (&waypoint - all_.data()));
}

void Waypoints::move_each(const std::function<bool(Bookmark&)>& move) {
    for (Waypoint& waypoint : all_) {
        if (move(waypoint.pose) && waypoint.name == followed_) follow(waypoint.name);
    }
}

void Waypoints::follow(std::string_view name) {
    const Waypoint& waypoint = (*this)[name];
    compass_.reset();
    if (!waypoint.pose.carried()) compass_.emplace(waypoint.pose);
    followed_ = waypoint.name;
}

void Waypoints::stop_following() {
    compass_.reset();
    followed_.clear();
}

std::optional<Bearing> Waypoints::bearing_from(const world::Position& eye) const {
    return compass_ ? std::optional(compass_->from(eye)) : std::nullopt;
}

}  // namespace inward::sim
