#include "inward/game/simulation.hpp"

#include <algorithm>
#include <cmath>

#include "motion.hpp"

namespace inward {
namespace {

/// The share of its lag that the picture makes up each tick, and the lag too small to see.
constexpr double catching_up = 0.2;
constexpr double unseen_lag = 1e-4;

}  // namespace

Simulation::Simulation(World& world, Player player, Reporter tell)
    : world_(world), tell_(std::move(tell)), player_(std::move(player)) {
    world_.focus(*player_.eye.chunk);
}

void Simulation::tick(const Input& input) {
    const double caught_up =
        player_.step_lag * (std::abs(player_.step_lag) < unseen_lag ? 1 : catching_up);
    player_.step_lag -= caught_up;
    player_.last_movement = {0, caught_up, 0};

    zoom_.tick(player_, world_, input, tell_);
    if (!zoom_.pulling()) move_body(player_, world_, input.held, zoom_.busy());
    builder_.tick(player_, world_, input, tell_);
    world_.focus(*player_.eye.chunk);
}

void Simulation::go_to(Node& block) {
    // The long part comes first, so that a failure or a cancellation leaves the player in place.
    Player moved = player_;
    place_eye(moved, block);
    world_.load(*moved.eye.chunk);
    world_.focus(*moved.eye.chunk);
    player_ = std::move(moved);
    zoom_ = {};
}

void Simulation::look(double yaw, double pitch) {
    player_.yaw = std::fmod(yaw, 360);
    player_.pitch = std::clamp(pitch, -90.0, 90.0);
}

}  // namespace inward
