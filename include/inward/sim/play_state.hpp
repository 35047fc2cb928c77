// All that the next tick depends on, besides the world and the input. A save keeps every field, so
// that saving and loading change nothing that follows.
#pragma once

#include "inward/sim/builder.hpp"
#include "inward/sim/clock.hpp"
#include "inward/sim/flight.hpp"

namespace inward::sim {

/// Holds some actions for the next ticks, in place of the player.
struct Autopilot {
    Input input;
    std::int32_t ticks_left = 0;

    template <class Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        archive& input.held& input.pressed& input.steer& ticks_left;
    }
};

/// What the player is in the middle of.
struct Activity {
    static constexpr std::size_t max_harm_bytes = 100;

    bool travelling() const { return zoom.busy() || flight; }

    Zoom zoom;
    std::optional<Autopilot> autopilot;
    std::optional<Flight> flight;
    /// Zooms that follow each other within this many ticks are one journey.
    std::int32_t ticks_of_journey_left = 0;
    std::int32_t ticks_chewed = 0;
    double stride = 0;
    bool swimming = false;
    /// As in "You drowned".
    std::string last_harm = "You died";

    template <class Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        archive& zoom& autopilot& flight;
        archive& ticks_of_journey_left& ticks_chewed& stride& swimming& last_harm;
    }
};

struct PlayState {
    Character character;
    Activity activity{};
    Hand hand{};
    /// None until the world has been played with one. Then it begins at the world's own hour.
    std::optional<DayClock> clock{};
    /// As `encode_life` gives it. It is empty until the world has been played with life.
    std::string life{};
};

/// For a character who is in the middle of nothing.
PlayState begin_play(Character character, world::World& world);

/// Fills in the player and the sections.
changes::SaveState to_saved(const PlayState& play, const content::Catalog& catalog);
/// `saved` must have a player, and be sound.
PlayState from_saved(const changes::SaveState& saved, world::World& world);
/// An Error if the values are not those of play.
void expect_sound(const changes::SaveState& saved, const content::Catalog& catalog);
/// Refuses a section that only a later Inward knows, which is no damage.
void expect_known_sections(const changes::SaveState& saved, const std::filesystem::path& file);

/// In the inventory, and wherever else the state names one.
void renumber_parcels(changes::SaveState& saved, const std::function<Parcel(Parcel)>& number_for);

}  // namespace inward::sim
