#pragma once

#include "inward/changes/storage/save_state.hpp"
#include "inward/sim/inventory.hpp"
#include "inward/sim/journal.hpp"
#include "inward/sim/vitals.hpp"
#include "inward/sim/waypoints.hpp"

namespace inward::sim {

enum class Mode { creative, survival };

Mode parse_mode(std::string_view text);
std::string_view name_of(Mode mode);

struct Character {
    bool survives() const { return mode == Mode::survival; }
    /// The waypoints, the way back and home.
    std::vector<const Bookmark*> bookmarks() const;
    void move_bookmarks(const std::function<bool(Bookmark&)>& move);
    /// An Error, about `what`, while it is in a parcel that they carry. If they have thrown that
    /// away, it is where it was.
    Pose place_of(const Bookmark& bookmark, std::string_view what) const;

    Player body;
    Mode mode;
    Inventory inventory;
    Vitals vitals{};
    Waypoints waypoints{};
    Journal journal{};
    /// Where it was before the last zoom, jump or death.
    std::optional<Bookmark> way_back{};
    /// Where it last left the size that it began at.
    std::optional<Bookmark> home{};
};

Character new_character(const content::WorldType& start, world::World& world, Mode mode);
changes::SavedPlayer to_saved(const Character& character, const content::Catalog& catalog);
/// An Error if the values are not those of a player. `from_saved` takes only those that pass.
void expect_sound(const changes::SavedPlayer& saved, const content::Catalog& catalog);
Character from_saved(const changes::SavedPlayer& saved, const world::World& world);

changes::SavedPose to_saved(const Pose& pose);
bool is_sound(const changes::SavedPose& pose);
Pose from_saved(const changes::SavedPose& pose, const world::World& world);

}  // namespace inward::sim
