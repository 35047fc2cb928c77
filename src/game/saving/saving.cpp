#include "inward/game/saving/saving.hpp"

#include <ctime>

#include "inward/changes/storage/save_names.hpp"
#include "inward/core/files.hpp"
#include "inward/game/game.hpp"

namespace inward::game {
namespace {

constexpr int ticks_per_minute = 60 * sim::ticks_per_second;

}  // namespace

SavePlace SavePlace::titled(const std::string& title, const content::Resources& resources) {
    return {changes::path_for_title(resources.home() / "saves", title), title};
}

Saving::UnsavedPlayerState Saving::player_state() const {
    const sim::Character& character = game_.character();
    UnsavedPlayerState state{{},
                             character.inventory.parcels(),
                             notes_ + game_.simulation().life_notes(),
                             character.journal.size()};
    for (int slot = 0; slot < sim::output_slot; ++slot)
        state.stacks.push_back(character.inventory[slot]);
    return state;
}

bool Saving::has_unsaved_edits() const {
    return has_unsaved_work() || game_.character().journal.size() != saved_.discoveries;
}

bool Saving::has_unsaved_work() const {
    if (game_.changes().unsaved() || restored_rescue_ ||
        notes_ + game_.simulation().life_notes() != saved_.notes)
        return true;
    const sim::Inventory& carried = game_.character().inventory;
    for (int slot = 0; slot < sim::output_slot; ++slot) {
        if (carried[slot] == saved_.stacks[slot]) continue;
        return game_.character().survives() ||
               !std::ranges::includes(saved_.parcels, carried.parcels());
    }
    return false;
}

std::int64_t Saving::unsaved_minutes() const {
    return unsaved_ticks_ / ticks_per_minute;
}

void Saving::tick() {
    unsaved_ticks_ = has_unsaved_edits() ? unsaved_ticks_ + 1 : 0;
    if (unsaved_ticks_ > 0 && unsaved_ticks_ % (reminder_minutes * ticks_per_minute) == 0)
        game_.notices().post(concat("You have not saved for ", unsaved_minutes(), " minutes."));
}

void Saving::begin(const std::optional<SavePlace>& elsewhere) {
    finish();
    if (!elsewhere && !place_)
        fail("this game has no save file; use 'save as NAME' or 'save FILE', or start with --save");
    const SavePlace place = elsewhere ? *elsewhere : *place_;
    if (elsewhere && (!place_ || place.path != place_->path) && !changes::save_exists(place.path) &&
        !changes::rescues_of(place.path).empty())
        fail("cannot save to ", place.path.string(), ": a world of that name has rescued work");
    if (!place.title.empty()) make_folders(place.path.parent_path());
    being_saved_ = player_state();
    saver_.begin(
        {place.path, state_for(place), game_.world().sites_under(*game_.player().eye.chunk),
         game_.problems().reporter()},
        game_.facts(), game_.changes());
}

changes::SaveState Saving::state_for(const SavePlace& place) const {
    changes::SaveState state = sim::to_saved(game_.simulation().state(), game_.catalog());
    const changes::SaveFile* const base = game_.changes().save();
    const bool keeps_title = place.title.empty() && base != nullptr && base->path() == place.path;
    state.title = keeps_title ? base->state().title : place.title;
    const std::int64_t now = std::time(nullptr);
    state.cover = base != nullptr ? base->state().cover : changes::SaveCover{now, now, {}};
    state.cover.played = now;
    if (!cover_picture_.empty()) state.cover.picture = cover_picture_;
    return state;
}

void Saving::finish() {
    if (!saver_.busy()) return;
    saver_.finish(game_.changes());
    saved_ = being_saved_;
    delete_restored_rescue();
    place_ = {game_.changes().save()->path(), game_.changes().save()->state().title};
    unsaved_ticks_ = 0;
}

void Saving::start_afresh(std::optional<std::filesystem::path> rescue) {
    saved_ = player_state();
    restored_rescue_ = std::move(rescue);
    unsaved_ticks_ = 0;
}

void Saving::delete_restored_rescue() {
    std::error_code ignored;
    if (const auto file = std::exchange(restored_rescue_, std::nullopt)) remove(*file, ignored);
}

}  // namespace inward::game
