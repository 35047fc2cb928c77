#pragma once

#include "inward/game/ground.hpp"
#include "inward/game/mailbox.hpp"
#include "inward/sim/simulation.hpp"
#include "inward/tree/active_tree.hpp"

namespace inward::game {

/// The changes over a ground, the active tree that shows them, and the player among them. A load
/// replaces all of it.
struct Session {
    struct Options {
        tree::Jobs& jobs;
        tree::Quality quality;
        Mailboxes& mail;
        Progress progress;
        /// Of a player who has not been saved yet.
        sim::Mode first_mode;
        /// Names the save, if its state is damaged.
        std::filesystem::path save;
    };

    /// With no player in `state`, a new one begins.
    Session(Ground& ground, std::shared_ptr<changes::Changes> made, const changes::SaveState& state,
            const Options& options);

    std::shared_ptr<changes::Changes> changes;
    world::World world;
    tree::ActiveTree tree;
    sim::Simulation simulation;
};

}  // namespace inward::game
