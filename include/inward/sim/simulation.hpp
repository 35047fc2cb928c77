#pragma once

#include "inward/sim/geography.hpp"
#include "inward/sim/motion.hpp"
#include "inward/sim/play_state.hpp"

namespace inward::sim {

/// The number of today's rules of play. It rises in each release that moves a body, or answers a
/// command, otherwise than the last. No old rules are kept, so replays name theirs.
inline constexpr int play_rules = 2;

class Scripts;

/// The player and all that lives in the world, a tick at a time. What happens depends on the inputs
/// alone.
class Simulation {
public:
    /// `tell` gets what the player should read.
    Simulation(world::World& world, const content::WorldType& start, PlayState play,
               Scripts& scripts, const Reporter& tell);
    Simulation(const Simulation&) = delete;
    Simulation& operator=(const Simulation&) = delete;
    ~Simulation();

    PlayState state() const;
    const Character& character() const { return character_; }
    const Player& player() const { return character_.body; }
    Inventory& inventory() { return character_.inventory; }
    Waypoints& waypoints() { return character_.waypoints; }
    Builder& builder() { return builder_; }
    Life& life() { return *life_; }
    /// Counts the changes in life that are worth saving, besides those to blocks.
    std::size_t life_notes() const;
    Feedback& feedback() { return feedback_; }
    DayClock& clock() { return clock_; }

    bool zooming() const { return activity_.zoom.busy(); }
    /// In levels a second.
    double zoom_speed() const;
    const Zoom& zoom() const { return activity_.zoom; }
    Pose start() const { return starting_pose(start_, world_); }
    /// The working level that the world starts at.
    Depth start_depth() const { return start_depth_; }
    int levels_down() const { return player().depth() - start_depth_; }
    /// From 0 to 1: how far a block is mined, or a meal eaten.
    double progress() const;
    std::string_view last_harm() const { return activity_.last_harm; }

    /// While the autopilot runs, it takes the place of `input`.
    void tick(const Input& input);
    /// Holds some actions for the next ticks.
    void start_autopilot(const Actions& held, int ticks, bool steer);
    /// Flies to the first size: from below wherever that leads, and from above to where it was
    /// left.
    void fly_home();
    /// Flies to where `go_back` jumps.
    void fly_back();
    void start_flight(Flight flight);
    /// A flight counts as the autopilot's.
    bool autopilot_running() const { return activity_.autopilot || activity_.flight; }
    void stop_autopilot();

    /// To a block's centre, whatever is there.
    void go_to(world::Node& block);
    /// To a pose, or the nearest room beside it, with no harm from the fall.
    void travel(const Pose& pose);
    /// On the planet that the player is on, or else the nearest.
    void land(Coordinates coordinates);
    /// Null if the world has none.
    world::NodeRef nearest_planet() const;
    void go_back();
    void respawn();
    /// Moves the eye by some blocks, through whatever is there.
    void shift(Vec3 by) { character_.body.move(by); }
    void look(double yaw, double pitch);
    void set_flying(bool flying);
    void set_mode(Mode mode);
    void set_zoom_rate(int size_a_tick) { character_.body.zoom_rate = size_a_tick; }
    /// One of what is held.
    void eat();

private:
    void tick_player(const Input& input);
    void step(const Input& keys, const std::optional<Guidance>& guidance = std::nullopt);
    /// Before leaving the first size.
    void note_home();
    void fly();
    Pose way_back() const;
    void jump_to(Pose pose);
    Guidance guidance_for_hand() const;
    void tick_zoom(const Input& input, const Guidance& guidance);
    void stand_upright();
    void live(const Footing& footing, const Actions& held);
    void chew(const Input& input);
    void watch_for_arrival();
    void watch_for_discovery();

    world::World& world_;
    const content::WorldType& start_;
    Depth start_depth_;
    Character character_;
    Feedback feedback_;
    Activity activity_;
    DayClock clock_;
    std::unique_ptr<Life> life_;
    Builder builder_;
};

}  // namespace inward::sim
