#pragma once

#include "inward/game/builder.hpp"
#include "inward/game/zoom.hpp"

namespace inward {

/// The player in the world, a tick at a time. What happens depends on the inputs alone.
class Simulation {
public:
    /// `tell` gets what the player should read.
    Simulation(World& world, Player player, Reporter tell);

    const Player& player() const { return player_; }
    bool zooming() const { return zoom_.busy(); }

    void tick(const Input& input);

    void go_to(Node& block);
    /// Moves the eye by some blocks, through whatever is there.
    void shift(Vec3 by) { player_.move(by); }
    void look(double yaw, double pitch);
    void set_flying(bool flying) { player_.flying = flying; }
    void select(int slot) { player_.slot = slot; }
    void take(Cell block) { player_.hotbar[player_.slot] = block; }

private:
    World& world_;
    Reporter tell_;
    Player player_;
    Zoom zoom_;
    Builder builder_;
};

}  // namespace inward
