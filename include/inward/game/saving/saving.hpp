#pragma once

#include "inward/game/saving/saver.hpp"
#include "inward/game/setup.hpp"

namespace inward::game {

class Game;

/// How long play goes on with unsaved edits before each reminder.
inline constexpr std::int64_t reminder_minutes = 15;

/// Where a game is saved, what of it is not, and the save that is under way.
class Saving {
public:
    Saving(Game& game, std::optional<SavePlace> place) : game_(game), place_(std::move(place)) {}

    const std::optional<SavePlace>& place() const { return place_; }
    /// The next save then needs a name.
    void forget_place() { place_.reset(); }
    /// The PNG for the list of worlds, from the next save on.
    void set_cover_picture(std::string png) { cover_picture_ = std::move(png); }

    /// Blocks, waypoints, the journal, parcels, or in survival all that the player carries.
    bool has_unsaved_edits() const;
    /// The same but for the journal, which fills by itself.
    bool has_unsaved_work() const;
    void note_unsaved() { ++notes_; }
    /// Of play since the first edit that is not saved.
    std::int64_t unsaved_minutes() const;
    /// Counts those, and reminds the player.
    void tick();

    /// Starts to write the save, or a new one at `elsewhere` that then takes its place.
    void begin(const std::optional<SavePlace>& elsewhere = {});
    /// Waits for a save that has begun. After an Error, every change is still in memory.
    void finish();
    Saver& saver() { return saver_; }
    const Saver& saver() const { return saver_; }
    /// With the title that `place` has, or else the save's.
    changes::SaveState state_for(const SavePlace& place) const;

    /// The game has just been read: from its save, or from a rescue, which stays until the next.
    void start_afresh(std::optional<std::filesystem::path> rescue = {});
    const std::optional<std::filesystem::path>& restored_rescue() const { return restored_rescue_; }
    void delete_restored_rescue();

private:
    /// What is worth a question before it is lost, besides blocks.
    struct UnsavedPlayerState {
        std::vector<content::Stack> stacks;
        std::vector<Parcel> parcels;
        std::size_t notes = 0;
        std::size_t discoveries = 0;
    };

    UnsavedPlayerState player_state() const;

    Game& game_;
    std::optional<SavePlace> place_;
    std::string cover_picture_;
    /// Counts the changes to waypoints.
    std::size_t notes_ = 0;
    UnsavedPlayerState saved_;
    UnsavedPlayerState being_saved_;
    std::optional<std::filesystem::path> restored_rescue_;
    std::int64_t unsaved_ticks_ = 0;
    Saver saver_;
};

}  // namespace inward::game
