// From a flower up to the planet in space, round to another side, and down to a flower there. It
// uses only what a hand has: keys and the look.
#pragma once

#include <deque>

#include "support/globes.hpp"

namespace inward::bench {

class OrbitTour {
public:
    /// Takes the player to the first flower.
    explicit OrbitTour(game::Game& game) : game_(game) {
        const world::NodeRef planet = game.simulation().nearest_planet();
        const std::optional<sim::Pose> first =
            planet ? flower_near(game.player(), 0) : std::nullopt;
        if (!first) fail("this world does not start by a flower on a planet");
        face(*first, 1);
        for (int tick = 0; tick < second; ++tick) game.tick({{sim::Action::shrink}, {}});

        add(4 * second, [] { return sim::Actions{sim::Action::grow}; });
        add(second, [] { return sim::Actions{sim::Action::right}; });
        add(second * 2 / 3, [] { return sim::Actions{sim::Action::right, sim::Action::sneak}; });
        const sim::Pose last = flower_in_the_east(*planet);
        for (int level = 0; level < 4; ++level) {
            add(second / 3, [this, last] {
                face(last, 0.35);
                return sim::Actions();
            });
            add(second, [] { return sim::Actions{sim::Action::shrink}; });
        }
        add(second / 2, [] { return sim::Actions(); });
    }

    /// False once it is over.
    bool tick() {
        if (parts_.empty()) return false;
        Part& part = parts_.front();
        game_.tick({part.keys(), {}});
        if (++part.done == part.ticks) parts_.pop_front();
        return true;
    }

private:
    static constexpr int second = sim::ticks_per_second;

    struct Part {
        int ticks;
        std::function<sim::Actions()> keys;
        int done = 0;
    };

    void add(int ticks, std::function<sim::Actions()> keys) {
        parts_.push_back({ticks, std::move(keys)});
    }

    /// Turns the head a share of the way.
    void face(const sim::Pose& goal, double share) {
        sim::Pose pose = game_.player();
        pose.look_along(
            glm::mix(pose.look(), glm::normalize(sim::Compass(goal).from(pose.eye).offset), share));
        game_.simulation().look(pose.yaw, pose.pitch);
    }

    /// The nearest that has only air and flowers above it, and for so many blocks around.
    std::optional<sim::Pose> flower_near(const sim::Pose& pose, int around) const {
        constexpr int reach = 7;
        world::Vicinity vicinity(game_.world(), pose.eye.chunk);
        const Cell flower = game_.catalog().parse("inward:flower");
        const Int3 eye = cell_at(pose.eye.offset);
        std::optional<Int3> best;
        for_each_cell(eye - reach, eye + reach, [&](Int3 at) {
            if (vicinity.block(at).cell != flower) return;
            bool open = true;
            for_each_cell(Int3(-around, 0, -around), Int3(around, 12, around), [&](Int3 above) {
                const Cell cell = vicinity.block(at + pose.axes()(above)).cell;
                open = open && (cell == air_cell || cell == flower);
            });
            if (open && (!best || glm::length(Vec3(at - eye)) < glm::length(Vec3(*best - eye))))
                best = at;
        });
        return best ? std::optional(sim::pose_in(game_.world(), *vicinity.node(*best), 0, 0))
                    : std::nullopt;
    }

    /// There it is day when the start has its morning.
    sim::Pose flower_in_the_east(world::Node& planet) const {
        Random random(1);
        for (int tries = 0; tries < 2000; ++tries) {
            const double latitude = random.between(-30, 30);
            const sim::Coordinates spot{latitude, 1.0 * random.between(60, 120)};
            if (const auto flower =
                    flower_near(sim::landing_pose(game_.world(), planet, spot, 0), 2))
                return *flower;
        }
        fail("this planet has no flowers on its eastern side");
    }

    game::Game& game_;
    std::deque<Part> parts_;
};

}  // namespace inward::bench
