#include "inward/client/figures.hpp"

#include <numbers>

#include "inward/sim/life/life.hpp"
#include "inward/sim/weather.hpp"
#include "to_scene.hpp"

namespace inward::client {
namespace {

constexpr double full_turn = 2 * std::numbers::pi;

glm::dmat3 turn_about(int axis, double radians) {
    const int one = (axis + 1) % 3;
    const int other = (axis + 2) % 3;
    glm::dmat3 turn(1);
    turn[one][one] = turn[other][other] = std::cos(radians);
    turn[one][other] = std::sin(radians);
    turn[other][one] = -turn[one][other];
    return turn;
}

/// In radians.
double swing_of(const content::Limb& limb, const sim::Creature& creature,
                const content::CreatureKind& kind, double ticks) {
    const double effort = std::min(3 * creature.speed / std::max(kind.speed, 0.1), 1.0);
    const double beats = limb.rate > 0
                             ? limb.rate * ticks / sim::ticks_per_second + 0.37 * creature.number
                             : creature.stride / (0.9 * kind.size);
    const bool lively = limb.rate > 0 && kind.gait != content::CreatureKind::Gait::fly;
    const double settled = static_cast<double>(creature.ticks_settled) / sim::ticks_to_settle;
    return glm::radians(limb.degrees) * std::sin(full_turn * (beats + limb.phase)) *
           (lively ? 0.6 + 0.4 * effort : effort) * (1 - settled);
}

void add_creature(sim::Life& life, const sim::Creature& creature, const ToScene& to_scene,
                  const tree::View& view, double behind, render::Scene& scene) {
    const content::CreatureKind& kind = life.kind_of(creature);
    const sim::BodyPose pose(creature, kind);
    const Vec3 trail =
        creature.last_movement * behind + Vec3(normal_of(creature.up)) * creature.step_lag;
    const Vec3 centre = to_scene(pose.centre - trail * creature.chunk_place.scale);
    const double grown =
        creature.birth != 0 ? glm::smoothstep(0.0, double{sim::ticks_to_appear}, 1.0 * creature.age)
                            : 1;
    const double cell = grown * pose.width * to_scene.scale / chunk_side;
    const double distance = std::max(glm::length(centre), 1e-9);
    const double radians = cell * chunk_side / distance;
    // Out of the widest view only its shadow can show, and its trunk is enough for that.
    const bool unseen =
        view.facing != Vec3(0) && glm::dot(centre, view.facing) / distance + radians < 0.25;
    const double pixels = std::min(radians * view.picture_height / (2 * tree::half_view_slope),
                                   unseen ? 7 : HUGE_VAL);
    if (pixels < 1.5) return;

    // The first turns the trunk, and each later one a limb. Each is a turn and then a shift.
    boost::container::small_vector<std::pair<glm::mat3, glm::vec3>, 16> parts;
    const glm::dmat3 axes = pose.axes * cell;
    parts.emplace_back(axes, centre - axes * Vec3(chunk_side / 2.0));
    const double ticks = static_cast<double>(life.state.now) - (life.state.still ? 0 : behind);
    for (const content::Limb& limb : kind.limbs) {
        if (pixels < 10) break;
        const glm::dmat3 turned =
            axes * turn_about(limb.axis, swing_of(limb, creature, kind, ticks));
        const Vec3 pivot = limb.pivot + 0.5;
        parts.emplace_back(turned, Vec3(parts[0].second) + axes * pivot - turned * pivot);
    }
    constexpr int ticks_of_a_flash = 10;
    const bool flashes = creature.ticks_hurt > sim::ticks_of_a_hurt - ticks_of_a_flash;
    const std::span<const sim::BodyBox> body = life.body(creature.kind);
    // The largest boxes come first, and are all that shows from afar.
    for (const sim::BodyBox& box :
         body.first(std::min(body.size(), static_cast<std::size_t>(1 + pixels * pixels / 12)))) {
        const auto& [turn, shift] = parts[box.limb + 1 < std::ssize(parts) ? box.limb + 1 : 0];
        const glm::vec3 half = glm::vec3(box.high - box.low) / 2.0F;
        const content::BlockType& type = life.catalog[box.cell];
        scene.figures.push_back({shift + turn * (glm::vec3(box.low) + half),
                                 {turn[0] * half.x, turn[1] * half.y, turn[2] * half.z},
                                 flashes ? content::Colour(0.9F, 0.08F, 0.05F)
                                         : type.colour * life.catalog.tint(box.cell),
                                 type.glow,
                                 static_cast<float>(cell)});
    }
}

}  // namespace

void add_creatures(game::Game& game, const tree::View& view, double behind, render::Scene& scene) {
    sim::Life& life = game.simulation().life();
    if (life.state.creatures.empty()) return;
    const ToScene to_scene(life, view);
    for (const sim::Creature& creature : life.state.creatures) {
        if (creature.near)
            add_creature(life, creature, to_scene, view, life.state.still ? 0 : behind, scene);
    }
}

void add_weather(game::Game& game, const tree::View& view, double behind, render::Scene& scene) {
    // In the landscape's blocks: the width of the cube of drops, which repeats in every direction.
    constexpr double period = chunk_side;
    constexpr int most_drops = 900;
    const sim::DayClock& clock = game.simulation().clock();
    const std::optional<sim::Weather> weather =
        sim::weather_at(game.world(), view.eye, clock, false);
    if (!weather || weather->strength == 0) return;
    // It has faded by the time that a zoom leaves the levels which have it.
    const double block = std::pow(chunk_side, weather->levels_down) / view.body_height;
    const double share = weather->strength * glm::smoothstep(0.14, 0.4, block) *
                         (1 - glm::smoothstep(12.0, 35.0, block));
    render::cloud_over(scene.atmosphere, static_cast<float>(share));
    if (scene.atmosphere.in_liquid || weather->levels_down > 0) return;

    const double seconds = (static_cast<double>(clock.ticks) - behind) / sim::ticks_per_second;
    const glm::dmat3 axes = game.player().axes().matrix();
    const Vec3 fall = axes * (weather->snow ? Vec3(0.35, -1.3, 0.2) : Vec3(1, -13, 0.5));
    const double outdoors = glm::smoothstep(0.6F, 0.85F, scene.light_at_eye.a);
    Random random(7);
    for (int left = static_cast<int>(most_drops * share * outdoors); left > 0; --left) {
        const Vec3 start = Vec3{random.fraction(), random.fraction(), random.fraction()} * period;
        const Vec3 sway =
            weather->snow
                ? axes * Vec3(std::sin(seconds + start.y), 0, std::cos(0.8 * seconds + start.x)) *
                      0.3
                : Vec3(0);
        const Vec3 place =
            glm::mod(start + fall * seconds + sway - view.eye.offset + period / 2, period) -
            period / 2;
        const double distance = glm::length(place);
        if (distance < 1 || distance > period / 2) continue;
        const Vec3 half = weather->snow
                              ? Vec3(0.018)
                              : Vec3(0.002 + 0.0007 * distance, 0.22, 0.002 + 0.0007 * distance);
        scene.figures.push_back(
            {place * block,
             glm::dmat3(axes[0] * half.x, axes[1] * half.y, axes[2] * half.z) * block,
             weather->snow ? content::Colour(1) : content::Colour(0.6F, 0.7F, 0.85F)});
    }
}

void Particles::pass(game::Game& game, double seconds) {
    constexpr std::size_t most_particles = 600;
    if (std::exchange(session_, game.sessions_begun()) != game.sessions_begun()) particles_.clear();
    for (const sim::Burst& burst : game.simulation().life().take_bursts()) {
        for (int left = burst.count; left > 0 && particles_.size() < most_particles; --left) {
            const Vec3 way = Vec3{random_.fraction(), random_.fraction(), random_.fraction()} - 0.5;
            particles_.push_back({{burst.at.chunk, burst.at.offset + way * 0.7},
                                  way * 4.0 + game.player().upward() * 1.8,
                                  burst.colour * static_cast<float>(0.7 + 0.5 * random_.fraction()),
                                  burst.glows,
                                  (burst.glows ? 1.2 : 0.6) * (0.6 + 0.4 * random_.fraction())});
        }
    }
    for (Particle& particle : particles_) {
        particle.velocity -= game.player().upward() * ((particle.glows ? 3 : 12) * seconds);
        particle.at.offset += particle.velocity * seconds;
        particle.life -= seconds;
    }
    std::erase_if(particles_, [](const Particle& particle) { return particle.life <= 0; });
}

void Particles::add_to(game::Game& game, const tree::View& view, render::Scene& scene) const {
    if (particles_.empty()) return;
    sim::Life& life = game.simulation().life();
    const ToScene to_scene(life, view);
    for (const Particle& particle : particles_) {
        const std::optional<sim::ChunkPlace> place = life.frame().locate(*particle.at.chunk);
        if (!place) continue;
        const double half = 0.05 * std::min(4 * particle.life, 1.0) * place->scale * to_scene.scale;
        scene.figures.push_back({to_scene((*place)(particle.at.offset)),
                                 glm::mat3(static_cast<float>(half)), particle.colour,
                                 particle.glows ? 0.6F : 0});
    }
}

}  // namespace inward::client
