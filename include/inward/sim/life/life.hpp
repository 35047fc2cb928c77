// All that moves or reacts besides the player: behaviours, creatures and the packs' own scripts.
//
// It runs a tick at a time, to a budget that is counted and never timed, so what happens depends on
// the world and the inputs alone. Generated matter sleeps until something changes beside it.
// Main thread only.
#pragma once

#include "inward/sim/character.hpp"
#include "inward/sim/clock.hpp"
#include "inward/sim/feedback.hpp"
#include "inward/sim/life/life_state.hpp"

namespace inward::sim {

class Scripts;
struct Activity;

/// Particles that fly from a point. Play never depends on them.
struct Burst {
    world::Position at;
    content::Colour colour{1};
    int count = 0;
    bool glows = false;
};

/// What life acts on besides the world. It must all outlive that.
struct LifeSetting {
    Scripts& scripts;
    Character& character;
    Feedback& feedback;
    DayClock& clock;
    Activity& activity;
    const content::WorldType& start;
};

/// Its parts are the files beside src/sim/life/life.cpp, which share it.
class Life : public LifeSetting {
public:
    Life(world::World& lived_in, const LifeSetting& setting, LifeState first);
    ~Life();
    Life(const Life&) = delete;
    Life& operator=(const Life&) = delete;

    /// After the player's own. A zoom or a flight spares the player, and most of the looking
    /// around.
    void tick();

    const Player& player() const { return character.body; }
    const content::CreatureKind& kind_of(const Creature& creature) const {
        return catalog.creatures()[creature.kind];
    }
    /// Null if none that is awake has the number.
    Creature* creature(std::uint32_t number);
    /// It follows the player, and brings each creature's place in it up to date.
    const Frame& frame();
    void locate(Creature& creature) const;
    std::span<const BodyBox> body(std::size_t kind);
    /// The factor on the player's gravity.
    double gravity() const;

    /// Whether any type has an `arrive` hook.
    bool has_arrivals();

    /// In survival, less the player's armour.
    void harm_player(int points, std::string_view how);
    /// Both are dropped if they are far from the player.
    void sound(const world::Position& at, const PlayEvent& event);
    void burst(Burst particles);
    std::vector<Burst> take_bursts() { return std::exchange(bursts_, {}); }

    /// Counts what the player would mind losing, besides blocks.
    std::size_t notes() const { return notes_; }
    void note_unsaved() { ++notes_; }

    world::World& world;
    const content::Catalog& catalog;
    LifeState state;

    /// What the catalog has at all, so that a tick need not look for anything else.
    const bool has_behaviours;
    /// The widest reach of a region, if there is any.
    const std::optional<int> widest_region;

private:
    bool is_near(const world::Position& at);
    void update_packs();

    Frame frame_;
    std::vector<std::optional<std::vector<BodyBox>>> bodies_;
    std::vector<Burst> bursts_;
    std::size_t notes_ = 0;
    std::optional<bool> has_arrivals_;
    /// No pack's script is due before this. With none, their `load` hooks have yet to run.
    std::optional<std::uint64_t> next_pack_update_;
};

}  // namespace inward::sim
