#include "inward/sim/simulation.hpp"

#include <algorithm>
#include <cmath>

#include "inward/core/text.hpp"
#include "inward/sim/collision.hpp"
#include "inward/sim/life/handling.hpp"
#include "inward/sim/motion.hpp"
#include "inward/sim/orbiting.hpp"
#include "inward/sim/uprightness.hpp"

namespace inward::sim {
namespace {

constexpr int journey_ticks = 3 * ticks_per_second;
/// How long the autopilot waits, after a zoom of its own, for the body to find room.
constexpr int most_settling_ticks = 2 * ticks_per_second;
/// A waypoint of this name is where the player comes back to life.
constexpr std::string_view bed_waypoint = "Bed";
constexpr int meal_ticks = 48;
constexpr int bite_ticks = 12;
/// In body heights.
constexpr double stride_length = 0.95;
constexpr double arrival_distance = 1.2;

Steering steering_of(const Actions& held) {
    return {.forward = static_cast<double>(held.axis(Action::forward, Action::back)),
            .right = static_cast<double>(held.axis(Action::right, Action::left)),
            .jump = held[Action::jump],
            .sneak = held[Action::sneak],
            .sprint = held[Action::sprint]};
}

DayClock first_clock(const content::WorldType& world) {
    DayClock clock{.held = world.holds_hour};
    clock.set_hour(world.hour);
    return clock;
}

/// A zoom ends where a sculpture, a landmark or a build looks its best, and a fall would end right
/// against it, or under it. Over a globe, a fall would move the aim by miles.
bool hangs(const Player& body, const Zoom& zoom, world::World& world, const Steering& steering) {
    if (!body.cushioned || body.on_ground || body.velocity != Vec3(0) || steering.moves())
        return false;
    if (zoom.went_to_a_build()) return true;
    if (world.orientations(*body.eye.chunk).blocks_per_cell() > 1) return true;
    if (world.catalog()[world.block(*body.eye.chunk)].landmark) return true;
    const auto is_sculpted = [&](world::Node* node) {
        return node != nullptr && world.load(*node)->blocks->has_parts();
    };
    return is_sculpted(body.eye.chunk.get()) || is_sculpted(body.eye.chunk->parent());
}

/// Whether growing would leave a smaller body within a glide of a place.
bool is_under(const Pose& place, Body body) {
    while (body.depth() > place.depth()) body.resize(size_per_level);
    return glm::length(Compass(place).from(body.eye).offset) < Flight::farthest_glide;
}

}  // namespace

Simulation::Simulation(world::World& world, const content::WorldType& start, PlayState play,
                       Scripts& scripts, const Reporter& tell)
    : world_(world),
      start_(start),
      start_depth_(world.catalog().start_depth(start)),
      character_(std::move(play.character)),
      feedback_(tell),
      activity_(std::move(play.activity)),
      clock_(play.clock.value_or(first_clock(start))),
      life_(std::make_unique<Life>(
          world, LifeSetting{scripts, character_, feedback_, clock_, activity_, start},
          play.life.empty() ? LifeState()
                            : decode_life(play.life, *player().eye.chunk, world.catalog()))),
      builder_(*life_, start_depth_, std::move(play.hand)) {
    world_.focus(*player().eye.chunk);
}

Simulation::~Simulation() = default;

PlayState Simulation::state() const {
    return {character_, activity_, builder_.hand(), clock_,
            encode_life(life_->state, *player().eye.chunk, world_.catalog())};
}

std::size_t Simulation::life_notes() const {
    return life_->notes();
}

double Simulation::progress() const {
    return std::max(builder_.progress(), static_cast<double>(activity_.ticks_chewed) / meal_ticks);
}

void Simulation::start_autopilot(const Actions& held, int ticks, bool steer) {
    if (ticks <= 0) return;
    stop_autopilot();
    activity_.autopilot = {{held, held, steer}, ticks};
}

void Simulation::stop_autopilot() {
    activity_.autopilot.reset();
    if (std::exchange(activity_.flight, std::nullopt)) activity_.zoom.stop();
}

void Simulation::fly_home() {
    if (levels_down() == 0 && player().size == 0)
        return feedback_.tell("This is your first size. The map shows where you started.");
    const bool from_below = levels_down() > 0 || (levels_down() == 0 && player().size < 0);
    // It may be in the player's pocket, or have been put down at another level.
    const std::optional<Bookmark>& home = character_.home;
    const bool stands = home && !home->carried() && home->depth() == start_depth_;
    if (from_below && !(stands && is_under(*home, player())))
        return start_flight(Flight(start_depth_));
    start_flight(Flight(stands ? Pose(*home) : start()));
}

void Simulation::note_home() {
    if (levels_down() == 0 && player().size == 0) character_.home = Bookmark{player()};
}

void Simulation::fly_back() {
    start_flight(Flight(way_back()));
}

void Simulation::start_flight(Flight flight) {
    if (character_.vitals.dead()) fail("you are dead");
    activity_.autopilot.reset();
    activity_.flight = std::move(flight);
    activity_.zoom = {};
    character_.way_back = Bookmark{player()};
    activity_.ticks_of_journey_left = journey_ticks;
}

void Simulation::fly() {
    // A tick that fails ends it.
    Flight flight = std::exchange(activity_.flight, std::nullopt).value();
    Player& body = character_.body;
    if (const auto controls = flight.tick(body, world_, activity_.zoom)) {
        step(controls->input, controls->guidance);
    } else {
        world_.focus(*body.eye.chunk);
        body.cushioned = true;
        activity_.zoom.stop();
    }
    if (!flight.arrived()) {
        activity_.flight = std::move(flight);
        return;
    }
    activity_.ticks_of_journey_left = 0;
    watch_for_discovery();
}

double Simulation::zoom_speed() const {
    return zooming() ? activity_.zoom.rate() / double{size_per_tick} : 0;
}

void Simulation::tick(const Input& input) {
    character_.body.begin_tick();
    clock_.tick();
    tick_player(input);
    life_->tick();
}

void Simulation::tick_player(const Input& input) {
    if (activity_.flight) return fly();
    if (!activity_.autopilot) return step(input);
    // A tick that fails ends it.
    Autopilot pilot = *std::exchange(activity_.autopilot, std::nullopt);
    step(pilot.ticks_left > 0 ? pilot.input : Input());
    pilot.input.pressed = {};
    const bool settling = pilot.input.steer && zooming();
    if (--pilot.ticks_left > (settling ? -most_settling_ticks : 0)) activity_.autopilot = pilot;
}

void Simulation::step(const Input& keys, const std::optional<Guidance>& guidance) {
    Player& body = character_.body;
    if (character_.vitals.dead()) return;

    const Input input = guidance ? keys : handle_input(*life_, keys, builder_.fine(), zooming());
    Actions held = input.held;
    if (character_.survives() && !character_.vitals.can_sprint()) held.set(Action::sprint, false);
    tick_zoom(input, guidance ? *guidance : guidance_for_hand());
    Steering steering = steering_of(held);
    steering.gravity = life_->gravity();
    const bool floats = activity_.zoom.busy() || hangs(body, activity_.zoom, world_, steering);
    live(activity_.zoom.pulling() ? Footing() : move_or_orbit(body, world_, steering, floats),
         held);
    stand_upright();
    builder_.tick(input);
    chew(input);
    watch_for_arrival();
    world_.focus(*body.eye.chunk);
    // What flashes by in a flight has not been found.
    if (!guidance) watch_for_discovery();
}

void Simulation::stand_upright() {
    Player& body = character_.body;
    const Zoom& zoom = activity_.zoom;
    // Backing away from one side of a globe may pass over another.
    if (zoom.growing() && world_.orientations(*body.eye.chunk).blocks_per_cell() > 0) return;
    const bool flown = zoom.busy() || (body.cushioned && body.velocity == Vec3(0));
    const std::optional<int> up =
        new_up_for(body, world_, flown ? Plumb::from_eye : Plumb::from_feet);
    if (!up) return;
    Player turned = body;
    flown ? turned.roll_over(*up) : turned.tip_over(*up);
    // In a shaft there is no room to turn, and it goes on to the middle.
    world::Vicinity vicinity(world_, turned.eye.chunk);
    if (!zoom.busy() && Obstacles(vicinity).overlap(box_of(turned))) return;
    body = std::move(turned);
    body.cushioned = true;
}

void Simulation::watch_for_discovery() {
    const content::Place* const place = place_around(world_, *player().eye.chunk);
    if (place == nullptr || !character_.journal.note(*place)) return;
    feedback_.tell(concat(discovery_heading, place->title, " (",
                          character_.journal.found(world_.catalog()), " of ",
                          world_.catalog().places().size(), ")"));
    feedback_.note(PlayEvent::Kind::arrival);
}

Guidance Simulation::guidance_for_hand() const {
    const std::optional<Bearing> bearing = character_.waypoints.bearing_from(player().eye);
    return {player().zoom_rate,
            bearing && bearing->levels_down > 0 ? std::optional(bearing->offset) : std::nullopt};
}

void Simulation::tick_zoom(const Input& input, const Guidance& guidance) {
    Player& body = character_.body;
    const bool asked = input.held.axis(Action::grow, Action::shrink) != 0;
    if (asked && activity_.ticks_of_journey_left == 0) character_.way_back = Bookmark{body};
    if (asked) note_home();
    activity_.ticks_of_journey_left =
        asked ? journey_ticks : std::max(activity_.ticks_of_journey_left - 1, 0);

    activity_.zoom.tick(body, world_, input, guidance, character_.journal, feedback_);
    if (activity_.zoom.busy()) body.cushioned = true;
}

void Simulation::live(const Footing& footing, const Actions& held) {
    Player& body = character_.body;
    const double fall = body.cushioned ? 0 : footing.fall;
    if (footing.supported && !activity_.zoom.busy()) body.cushioned = false;
    const double pace = glm::length(body.velocity * Vec3(1, 0, 1)) / ticks_per_second;
    activity_.stride += body.on_ground && !body.flying ? pace : 0;
    if (footing.fall > 1) {
        feedback_.note(PlayEvent::Kind::landing, footing.ground);
    } else if (activity_.stride >= stride_length) {
        feedback_.note(PlayEvent::Kind::step, footing.ground);
    }
    activity_.stride = std::fmod(activity_.stride, stride_length);
    if (!std::exchange(activity_.swimming, footing.swimming) && activity_.swimming)
        feedback_.note(PlayEvent::Kind::splash);
    if (!character_.survives()) return;

    const auto harm = character_.vitals.tick({body.depth() > start_depth_, footing.under_water,
                                              pace > 0, pace > 0 && held[Action::sprint], fall});
    if (!harm) return;
    activity_.last_harm = *harm;
    feedback_.note(PlayEvent::Kind::harm);
    if (character_.vitals.dead()) feedback_.tell(concat(*harm, '.'));
}

void Simulation::chew(const Input& input) {
    const content::Thing* const held = world_.catalog().thing(character_.inventory.held().item);
    const bool eats = input.held[Action::place] && held != nullptr && held->food > 0 &&
                      character_.vitals.hunger < Vitals::full;
    activity_.ticks_chewed = eats ? activity_.ticks_chewed + 1 : 0;
    if (activity_.ticks_chewed % bite_ticks == 1) feedback_.note(PlayEvent::Kind::bite);
    if (activity_.ticks_chewed == meal_ticks) eat();
}

void Simulation::eat() {
    const content::Item item = character_.inventory.held().item;
    const content::Thing* const held = world_.catalog().thing(item);
    Vitals& vitals = character_.vitals;
    if (held == nullptr || held->food == 0) fail("hold some food to eat");
    if (vitals.hunger == Vitals::full) fail("you are not hungry");
    character_.inventory.take({item, 1});
    vitals.hunger = std::min(vitals.hunger + held->food, Vitals::full);
    activity_.ticks_chewed = 0;
}

void Simulation::watch_for_arrival() {
    const std::optional<Bearing> bearing = character_.waypoints.bearing_from(player().eye);
    if (!bearing || bearing->levels_down != 0 || activity_.zoom.busy() ||
        glm::length(bearing->offset) > arrival_distance * player().height())
        return;
    feedback_.tell("You have reached " + character_.waypoints.followed());
    feedback_.note(PlayEvent::Kind::arrival);
    character_.waypoints.stop_following();
}

void Simulation::jump_to(Pose pose) {
    // The long part comes first, so that a failure or a cancellation leaves the player in place.
    world_.load(*pose.eye.chunk);
    world_.focus(*pose.eye.chunk);
    // An address may know nothing of its up.
    if (const std::optional<int> up = new_up_for(pose, world_, Plumb::from_feet)) {
        const Vec3 look = pose.look();
        pose.up = *up;
        pose.look_along(look);
    }
    character_.way_back = Bookmark{player()};
    note_home();
    character_.body.take_pose(std::move(pose));
    stop_autopilot();
    activity_.ticks_of_journey_left = 0;
    activity_.zoom = {};
}

void Simulation::go_to(world::Node& block) {
    jump_to(pose_in(world_, block, player().yaw, player().pitch));
}

void Simulation::travel(const Pose& pose) {
    jump_to(pose);
    character_.body.cushioned = true;
    activity_.zoom.stop();
}

world::NodeRef Simulation::nearest_planet() const {
    return sim::nearest_planet(world_, player().eye, start_);
}

void Simulation::land(Coordinates coordinates) {
    const world::NodeRef planet = nearest_planet();
    if (!planet) fail("there is no planet near");
    travel(landing_pose(world_, *planet, coordinates, player().yaw));
}

void Simulation::go_back() {
    travel(way_back());
}

Pose Simulation::way_back() const {
    if (!character_.way_back) fail("there is nowhere to go back to yet");
    return character_.place_of(*character_.way_back, "where you were");
}

void Simulation::respawn() {
    if (!character_.vitals.dead()) fail("you are alive");
    const Waypoint* const bed = character_.waypoints.find(bed_waypoint);
    travel(bed != nullptr && !bed->pose.carried() ? Pose(bed->pose) : start());
    character_.vitals = {};
}

void Simulation::look(double yaw, double pitch) {
    character_.body.yaw = std::fmod(yaw, 360);
    character_.body.pitch = std::clamp(pitch, -90.0, 90.0);
}

void Simulation::set_flying(bool flying) {
    if (flying && character_.survives()) fail("there is no flying in survival");
    character_.body.flying = flying;
}

void Simulation::set_mode(Mode mode) {
    if (std::exchange(character_.mode, mode) == mode) return;
    character_.vitals = {};
    life_->state.still = false;
    character_.body.flying = false;
    character_.body.cushioned = true;
}

}  // namespace inward::sim
