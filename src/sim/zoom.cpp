#include "inward/sim/zoom.hpp"

#include <algorithm>
#include <numbers>
#include <numeric>

#include "curiosity.hpp"
#include "inward/core/maths.hpp"
#include "inward/sim/collision.hpp"
#include "soundness.hpp"
#include "way_in.hpp"
#include "way_onward.hpp"
#include "way_out.hpp"

namespace inward::sim {
namespace {

/// A key held no longer than this was tapped.
constexpr int tap_ticks = 14;
/// The cosine of 25°. A look that near a lure aims at it.
constexpr double near_lure = 0.906;
/// The cosine of 6°. Turning farther than that aims anew.
constexpr double same_aim = 0.9945;
/// The cosine of 0.05°. Less is no movement of the mouse.
constexpr double same_look = 0.9999996;
constexpr int ticks_steered_by_a_move = 45;
/// How curious a tap is that was aimed at nothing.
constexpr double curiosity_of_a_miss = 0.15;
/// In body heights a tick.
constexpr double sliding_speed = 0.2;
/// A dive can outrun streaming, and each block that the search for room opens may then have to be
/// generated. So the search widens by this many a tick.
constexpr std::size_t blocks_opened_a_tick = 6;

/// Each planet takes seconds to shape, so a long dive passes the later ones by.
constexpr int most_landings = 2;
/// The head turns this share of the way each tick, but no faster than so many degrees.
constexpr double turning_share = 0.08;
constexpr double fastest_turn = 3;

/// The factor on the body's size after some ticks.
double scale_after(int ticks, int size_a_tick) {
    return portable::exp2(4.0 * size_a_tick * ticks / size_per_level);
}

int ticks_for(int size, int rate) {
    return (size + rate - 1) / rate;
}

/// Whether the eye is over a landscape, or by a planet that it may land on.
bool has_land(world::World& world, const Player& player, bool may_land) {
    const world::SharedChunk chunk = world.load(*player.eye.chunk);
    return chunk->overview ||
           (may_land && std::ranges::any_of(chunk->blocks->palette(), [&](Cell cell) {
                return world.catalog().is_planet(cell.type);
            }));
}

bool looks_at_the_sky(world::World& world, const Player& player) {
    const content::BlockType& around = world.catalog()[world.block(*player.eye.chunk)];
    // In a thing that stands free, such as a tree, the sky shows past it on every side.
    if (around.translucent() && !around.realm && !around.part) return false;
    // One more level in mid-air would leave everything out of a dive's reach.
    world::Node* const outer = player.eye.chunk->parent();
    if (!player.on_ground && outer != nullptr && world.block(*player.eye.chunk) == air_cell &&
        world.block(*outer) == air_cell)
        return false;
    const BlockId air = world.identify(*player.eye.chunk).atmosphere;
    return player.pitch >= 0 && world.catalog()[air].air_inside() == content::Air::open;
}

}  // namespace

void Zoom::tick(Player& player, world::World& world, const Input& input, const Guidance& guidance,
                const Journal& journal, const Feedback& feedback) {
    follow_keys(player, input);
    const int to_standard = -player.size * direction_;
    const bool last_level = direction_ > 0 ? player.depth() == 1 : player.depth() == max_depth;
    if (direction_ != 0 && last_level && to_standard <= 0) {
        feedback.tell(direction_ > 0 ? std::string(root_reached)
                                     : concat("This is the limit of ", max_depth, " levels."));
        stop();
    }

    if (direction_ != 0) {
        const bool aimed_anew = follow_mouse(player) && direction_ < 0 && !guidance.homing;
        if (aimed_anew || !under_way()) {
            begin_level(player, guidance.rate,
                        direction_ > 0
                            ? find_way_out(world, player, heading_)
                            : choose_way_in(player, world, input.steer, guidance, journal));
        }
        pull(player);
        if (sight_) turn_head(player, way_to_face());
        last_look_ = player.look();
        resize(player, direction_ * (to_standard > 0 ? std::min(to_standard, rate_) : rate_));
    }
    if ((direction_ > 0 && !pulling()) || finding_room_) find_room(player, world);
}

/// Returns whether it has turned far enough to be aiming at something else.
bool Zoom::follow_mouse(const Player& player) {
    ticks_steered_ = std::max(ticks_steered_ - 1, 0);
    if (last_look_ && glm::dot(*last_look_, player.look()) < same_look) {
        ticks_steered_ = ticks_steered_by_a_move;
        sight_.reset();
    }
    return aim_ && glm::dot(*aim_, player.look()) < same_aim;
}

void Zoom::follow_keys(const Player& player, const Input& input) {
    const int held = input.held.axis(Action::grow, Action::shrink);
    if (held == 0) {
        // A tap goes on by itself to the next standard size.
        if (direction_ != 0 && (ticks_held_ > tap_ticks || player.size == 0)) stop();
        return;
    }
    if (held != direction_) stop();
    if (input.pressed[held > 0 ? Action::grow : Action::shrink]) ticks_held_ = 0;
    direction_ = held;
    finding_room_ = false;
    ++ticks_held_;
}

Vec3 Zoom::before_goal(double distance) const {
    Vec3 point(0);
    for (auto leg = legs_.rbegin(); leg != legs_.rend(); ++leg) {
        const double length = glm::length(*leg);
        if (length > distance) point += *leg * (1 - distance / length);
        distance = std::max(distance - length, 0.0);
    }
    return point;
}

double Zoom::scale_to_come() const {
    return scale_after(ticks_to_arrive_, direction_ * rate_);
}

bool Zoom::is_sound() const {
    return direction_ >= -1 && direction_ <= 1 && is_count(ticks_held_) && ticks_to_arrive_ >= 0 &&
           is_count(ticks_to_arrive_) && is_count(landings_) && is_count(ticks_steered_) &&
           rate_ >= 1 && rate_ <= size_per_level / 2 && std::ranges::all_of(legs_, is_way) &&
           is_way(aim_.value_or(Vec3(0))) && is_way(sight_.value_or(Vec3(0))) &&
           is_way(last_look_.value_or(Vec3(0))) && is_way(heading_);
}

void Zoom::stop() {
    went_to_a_build_ = std::exchange(*this, Zoom()).went_to_a_build_;
    finding_room_ = true;
}

void Zoom::resize(Player& player, int by) {
    const double height_before = player.height();
    const int levels_down = player.resize(by);
    const double scale = portable::exp2(4.0 * levels_down);
    for (Vec3& leg : legs_) leg *= scale;
    if (sight_) *sight_ *= scale;
    // Someone standing keeps their feet where they are.
    if (player.on_ground)
        player.move(player.upward() * (eye_level * (player.height() - height_before * scale)));
}

std::optional<Course> Zoom::choose_way_in(const Player& player, world::World& world, bool autopilot,
                                          const Guidance& guidance, const Journal& journal) const {
    world::Vicinity vicinity(world, player.eye.chunk);
    if (const std::optional<Vec3>& lure = guidance.lure) {
        if (guidance.homing) return find_way_down(vicinity, player, *lure);
        const double distance = glm::length(*lure);
        if (distance <= aim_range &&
            (distance < 1 || glm::dot(*lure, player.look()) > near_lure * distance))
            return Course{{*lure}};
    }

    // The first level goes where it is aimed, and so does any that the mouse has steered. A hand
    // that has picked a spot on a globe is taken all the way down to it.
    const bool descends = !autopilot && world.orientations(*player.eye.chunk).blocks_per_cell() > 1;
    const bool by_aim = !aim_ || ticks_steered_ > 0 || descends;
    const bool may_land = landings_ < most_landings;
    const Ray ray{player.eye.offset, player.look(), aim_range};
    std::optional<Course> course = by_aim ? find_aimed_way(vicinity, ray) : std::nullopt;
    if (!course && by_aim && !autopilot) course = find_far_way(world, player);
    if (!course && (autopilot || (!by_aim && has_land(world, player, may_land))))
        course = find_way_onward(vicinity, player, may_land);
    if (!course && (autopilot || !by_aim || !looks_at_the_sky(world, player))) {
        const double strength = autopilot ? 0 : by_aim ? curiosity_of_a_miss : 1;
        course = find_curious_way(world, player, {journal, strength, may_land});
    }
    if (!course && !by_aim) course = find_aimed_way(vicinity, ray);
    if (!course) return std::nullopt;
    smooth(*course, vicinity, ray.origin, heading_);
    return course;
}

void Zoom::begin_level(const Player& player, int rate, const std::optional<Course>& course) {
    aim_ = player.look();
    // Looking away at nothing does not break off a course.
    if (!course && pulling()) return;
    rate_ = rate;
    const int past_standard = player.size * direction_;
    // A shrink from above the standard size makes for the level below all the same.
    ticks_to_arrive_ = past_standard >= 0
                           ? ticks_for(size_per_level - past_standard, rate)
                           : ticks_for(-past_standard, rate) +
                                 (direction_ < 0 ? ticks_for(size_per_level, rate) : 0);
    sight_.reset();
    went_to_a_build_ = course && course->ends_beside_a_build;
    if (!course) return;
    legs_.assign(course->legs.begin(), course->legs.end());
    if (ticks_steered_ == 0) sight_ = course->sight;
    landings_ += static_cast<int>(course->lands_on_a_planet);
}

void Zoom::pull(Player& player) {
    const double remaining =
        std::accumulate(legs_.begin(), legs_.end(), 0.0,
                        [](double sum, Vec3 leg) { return sum + glm::length(leg); });
    const int rate = direction_ * rate_;
    double travel =
        remaining * (1 - scale_after(1, rate)) / (1 - scale_after(ticks_to_arrive_, rate));
    const bool arrives = --ticks_to_arrive_ == 0;
    if (pulling()) {
        player.on_ground = false;
        player.velocity = Vec3(0);
    }
    for (; pulling(); legs_.pop_front()) {
        Vec3& leg = legs_.front();
        const double length = glm::length(leg);
        if (length > 0) heading_ = leg / length;
        if (length > travel && !arrives) {
            player.move(leg * (travel / length));
            leg *= 1 - travel / length;
            return;
        }
        player.move(leg);
        travel -= length;
    }
}

/// The sight itself at first. Later the way that it will lie in the end, so that there is time to
/// turn.
Vec3 Zoom::way_to_face() const {
    const double levels_left = static_cast<double>(ticks_to_arrive_) * rate_ / size_per_level;
    const double late = direction_ < 0 ? 1 - glm::smoothstep(0.15, 0.5, levels_left) : 0;
    const Vec3 now = before_goal(0) + *sight_;
    return glm::mix(now * glm::length(*sight_), *sight_ * glm::length(now), late);
}

void Zoom::turn_head(Player& player, Vec3 heading) {
    constexpr double degrees = 180 / std::numbers::pi;
    heading = player.axes().inverse()(heading);
    const double level = std::sqrt(heading.x * heading.x + heading.z * heading.z);
    const double pitch = portable::atan2(heading.y, level) * degrees;
    // Straight up or down, any yaw will do.
    const double yaw = level <= 0.2 * std::abs(heading.y)
                           ? player.yaw
                           : portable::atan2(heading.x, -heading.z) * degrees;
    // It ends facing that way, however few ticks a level has.
    const double haste = static_cast<double>(rate_) / size_per_tick;
    const double share =
        std::min(std::max(turning_share * haste, 2.0 / (ticks_to_arrive_ + 2)), 1.0);
    const auto eased = [&](double turn) {
        return std::clamp(turn * share, -fastest_turn * haste, fastest_turn * haste);
    };
    player.yaw = std::fmod(player.yaw + eased(std::remainder(yaw - player.yaw, 360)), 360);
    player.pitch += eased(pitch - player.pitch);
    aim_ = player.look();
}

void Zoom::find_room(Player& player, world::World& world) {
    world::Vicinity vicinity(world, player.eye.chunk);
    Obstacles obstacles(vicinity);
    if (!obstacles.overlap(box_of(player))) {
        finding_room_ = false;
        return;
    }
    const std::size_t most_opened =
        direction_ == 0 ? ++ticks_searched_ * blocks_opened_a_tick : SIZE_MAX;
    const std::optional<Vec3> room = obstacles.nearest_room(player, most_opened);
    if (!room && vicinity.opened() > most_opened) return;
    const double stride = sliding_speed * player.height();
    const bool far = room && glm::length(*room) > stride;
    finding_room_ = far && direction_ == 0;
    if (!room) return;
    player.move(far ? glm::normalize(*room) * stride : *room);
    player.on_ground = false;
}

}  // namespace inward::sim
