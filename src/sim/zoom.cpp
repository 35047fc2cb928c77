#include "inward/sim/zoom.hpp"

#include <algorithm>
#include <numbers>
#include <numeric>

#include "inward/core/maths.hpp"
#include "inward/sim/collision.hpp"
#include "way_in.hpp"
#include "way_onward.hpp"

namespace inward::sim {
namespace {

/// A key held no longer than this was tapped.
constexpr int tap_ticks = 14;
/// The cosine of 25°. A look that near a lure aims at it.
constexpr double near_lure = 0.906;
/// The cosine of 6°. Turning farther than that aims anew.
constexpr double same_aim = 0.9945;
/// In body heights a tick.
constexpr double sliding_speed = 0.2;
/// A dive can outrun streaming, and each block that the search for room opens may then have to be
/// generated. So the search widens by this many a tick.
constexpr std::size_t blocks_opened_a_tick = 6;

/// Each planet takes seconds to shape, so a long dive passes the later ones by.
constexpr int most_landings = 2;
/// The head turns this share of the way each tick, but no faster than so many degrees.
constexpr double turning_share = 0.12;
constexpr double fastest_turn = 3;
constexpr double steepest_look = 70;

/// What is left of the body's size after shrinking for some ticks.
double shrunk(const Player& player, int ticks) {
    return portable::exp2(-4.0 * player.zoom_rate * ticks / size_per_level);
}

/// Toward the block in the eye's chunk that takes the least turning and flying to reach.
std::optional<Vec3> toward_something(const Player& player, world::Vicinity& vicinity) {
    const Vec3 look = player.look();
    std::optional<Vec3> best;
    double best_merit = 0;
    for_each_cell(Int3(0), Int3(chunk_side - 1), [&](Int3 block) {
        if (vicinity.type(vicinity.block(block).cell).fluid() ||
            block == cell_at(player.eye.offset))
            return;
        const Vec3 offset = centre_of(block) - player.eye.offset;
        const double merit = glm::dot(glm::normalize(offset), look) - 0.01 * glm::length(offset);
        if (best && merit <= best_merit) return;
        best = glm::normalize(offset);
        best_merit = merit;
    });
    return best;
}

}  // namespace

void Zoom::tick(Player& player, world::World& world, const Input& input, std::optional<Vec3> lure,
                const Feedback& feedback) {
    follow_keys(player, input);
    const int to_standard = -player.size * direction_;
    const bool last_level = direction_ > 0 ? player.depth() == 1 : player.depth() == max_depth;
    if (direction_ != 0 && last_level && to_standard <= 0) {
        feedback.tell(direction_ > 0 ? std::string(root_reached)
                                     : concat("This is the limit of ", max_depth, " levels."));
        stop();
    }

    if (direction_ != 0) {
        if (direction_ < 0) plan_pull(player, world, input.steer, lure);
        if (direction_ < 0) pull(player);
        if (sight_) turn_head(player, std::accumulate(legs_.begin(), legs_.end(), *sight_));
        resize(player, direction_ * (to_standard > 0 ? std::min(to_standard, player.zoom_rate)
                                                     : player.zoom_rate));
    }
    if (direction_ > 0 || finding_room_) find_room(player, world);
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

bool Zoom::is_sound() const {
    // In blocks: far beyond any aim, which a change of level makes 16 times as long.
    constexpr double longest_leg = 1e6;
    constexpr int largest_count = 1 << 30;
    const auto near = [](Vec3 leg) { return glm::length(leg) <= longest_leg; };
    const auto counts = [](int ticks) { return ticks > -largest_count && ticks < largest_count; };
    return direction_ >= -1 && direction_ <= 1 && counts(ticks_held_) && counts(ticks_to_arrive_) &&
           counts(landings_) && std::ranges::all_of(legs_, near) && near(aim_.value_or(Vec3(0))) &&
           near(sight_.value_or(Vec3(0)));
}

void Zoom::stop() {
    *this = Zoom();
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
        player.move({0, eye_level * (player.height() - height_before * scale), 0});
}

void Zoom::plan_pull(const Player& player, world::World& world, bool steer,
                     std::optional<Vec3> lure) {
    const bool turned = !aim_ || glm::dot(*aim_, player.look()) < same_aim;
    if (!turned && ticks_to_arrive_ > 0) return;
    sight_.reset();

    const int ticks_to_next_level =
        (size_per_level + player.size + player.zoom_rate - 1) / player.zoom_rate;
    if (const double distance = glm::length(lure.value_or(Vec3(aim_range)));
        lure && distance <= aim_range &&
        (distance < 1 || glm::dot(*lure, player.look()) > near_lure * distance)) {
        aim_ = player.look();
        ticks_to_arrive_ = ticks_to_next_level;
        legs_.assign({*lure});
        return;
    }

    world::Vicinity vicinity(world, player.eye.chunk);
    Ray ray{player.eye.offset, player.look(), aim_range};
    std::optional<RayHit> hit = cast_ray(vicinity, ray, RayStop::surface_or_core);
    // The autopilot enters what is aimed at, and from there on follows the places.
    if (auto course = steer && (!turned || !hit)
                          ? find_way_onward(vicinity, player, landings_ < most_landings)
                          : std::nullopt) {
        aim_ = player.look();
        sight_ = course->sight;
        landings_ += static_cast<int>(course->lands_on_a_planet);
        ticks_to_arrive_ = ticks_to_next_level;
        legs_.assign(course->legs.begin(), course->legs.end());
        return;
    }
    // Once in a block, a dive stays in it, rather than leaving by a hole in the far side.
    if (!turned && hit && !inside_chunk(hit->block())) hit.reset();
    if (const auto direction =
            !hit && (steer || !turned) ? toward_something(player, vicinity) : std::nullopt) {
        ray.direction = *direction;
        hit = cast_ray(vicinity, ray, RayStop::surface_or_core);
    }

    aim_ = player.look();
    if (!hit && pulling()) return;
    ticks_to_arrive_ = ticks_to_next_level;
    if (!hit) return;
    const std::vector<Vec3> legs = find_way_in(vicinity, ray, *hit);
    legs_.assign(legs.begin(), legs.end());
}

void Zoom::pull(Player& player) {
    const double remaining =
        std::accumulate(legs_.begin(), legs_.end(), 0.0,
                        [](double sum, Vec3 leg) { return sum + glm::length(leg); });
    double travel = remaining * (1 - shrunk(player, 1)) / (1 - shrunk(player, ticks_to_arrive_));
    const bool arrives = --ticks_to_arrive_ == 0;
    if (pulling()) {
        player.on_ground = false;
        player.velocity = Vec3(0);
    }
    for (; pulling(); legs_.pop_front()) {
        Vec3& leg = legs_.front();
        const double length = glm::length(leg);
        if (length > travel && !arrives) {
            player.move(leg * (travel / length));
            leg *= 1 - travel / length;
            return;
        }
        player.move(leg);
        travel -= length;
    }
}

void Zoom::turn_head(Player& player, Vec3 heading) {
    constexpr double degrees = 180 / std::numbers::pi;
    const double level = std::sqrt(heading.x * heading.x + heading.z * heading.z);
    const double pitch =
        std::clamp(portable::atan2(heading.y, level) * degrees, -steepest_look, steepest_look);
    // Straight up or down, any yaw will do.
    const double yaw = level <= 0.2 * std::abs(heading.y)
                           ? player.yaw
                           : portable::atan2(heading.x, -heading.z) * degrees;
    const auto eased = [](double turn) {
        return std::clamp(turn * turning_share, -fastest_turn, fastest_turn);
    };
    player.yaw = std::fmod(player.yaw + eased(std::remainder(yaw - player.yaw, 360)), 360);
    player.pitch += eased(pitch - player.pitch);
    aim_ = player.look();
}

void Zoom::find_room(Player& player, world::World& world) {
    world::Vicinity vicinity(world, player.eye.chunk);
    Obstacles obstacles(vicinity);
    const Box body = box_of(player);
    if (!obstacles.overlap(body)) {
        finding_room_ = false;
        return;
    }
    const std::size_t most_opened =
        direction_ == 0 ? ++ticks_searched_ * blocks_opened_a_tick : SIZE_MAX;
    const std::optional<Vec3> room = obstacles.nearest_room(body, most_opened);
    if (!room && vicinity.opened() > most_opened) return;
    const double stride = sliding_speed * player.height();
    const bool far = room && glm::length(*room) > stride;
    finding_room_ = far && direction_ == 0;
    if (!room) return;
    player.move(far ? glm::normalize(*room) * stride : *room);
    player.on_ground = false;
}

}  // namespace inward::sim
