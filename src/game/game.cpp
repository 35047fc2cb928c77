#include "inward/game/game.hpp"

#include <ctime>

#include "cached_chunks.hpp"
#include "inward/changes/storage/save_names.hpp"
#include "inward/core/files.hpp"
#include "inward/core/text.hpp"
#include "inward/game/facts.hpp"
#include "inward/game/parcel_files.hpp"

namespace inward::game {
namespace {

constexpr int ticks_per_minute = 60 * sim::ticks_per_second;

std::unique_ptr<changes::SaveFile> open_playable(const std::filesystem::path& path,
                                                 const changes::SaveFile* earlier = nullptr) {
    auto save = std::make_unique<changes::SaveFile>(path, earlier);
    // Before the packs are read, since a newer Inward's would fail with a less useful message.
    expect_algorithms(save->facts(), path);
    sim::expect_known_sections(save->state(), path);
    return save;
}

bool leaves_room_for(const GameSetup& setup, const changes::WorldFacts& facts) {
    const GameSetup usual;
    return (setup.seed == facts.seed || setup.seed == usual.seed) &&
           (equal_ignoring_case(setup.world, facts.world) || setup.world == usual.world);
}

content::Catalog load_catalog(const GameSetup& setup, const changes::SaveFile* save,
                              content::Resources& resources) {
    if (save == nullptr) return content::Catalog(resources.packs(setup.packs));
    content::Catalog catalog(save->packs());
    resources.count_loads(catalog.packs().size());
    expect_playable(save->facts(), catalog, save->path());
    return catalog;
}

}  // namespace

SavePlace SavePlace::titled(const std::string& title, const content::Resources& resources) {
    return {changes::path_for_title(resources.home() / "saves", title), title};
}

Game::Opening::Opening(const GameSetup& setup)
    : is_the_save(setup.save && changes::save_exists(setup.save->path)) {
    if (!setup.save) return;
    if (is_the_save) {
        file = open_playable(setup.save->path);
        return;
    }
    const std::vector<std::filesystem::path> rescues = changes::rescues_of(setup.save->path);
    try {
        if (!rescues.empty()) file = open_playable(rescues.back());
    } catch (const Error&) {
        // The command `rescue` says what is wrong with it.
    }
    if (file && !leaves_room_for(setup, file->facts())) file.reset();
}

Game::Loaded::Loaded(Game& game, std::unique_ptr<changes::SaveFile> save,
                     const std::optional<changes::SaveOverlay>& overlay)
    : changes(game.types_, std::move(save), overlay),
      world(game.generator_, changes, game.progress_),
      tree(world, game.brick_builder_, game.jobs_, game.quality_, game.problems_.reporter()),
      simulation(world, game.catalog_.world(game.facts_.world),
                 game.first_play(changes, overlay, world), game.notices_.reporter()),
      saved{simulation.inventory(), 0, simulation.character().journal.size()},
      being_saved(saved) {
    world.load(*simulation.player().eye.chunk);
    ++game.tree_builds_;
}

Game::Game(const GameSetup& setup, content::Resources& resources, Progress progress)
    : Game(setup, resources, std::move(progress), Opening(setup)) {}

Game::Game(const GameSetup& setup, content::Resources& resources, Progress progress,
           Opening opening)
    : resources_(resources),
      progress_(std::move(progress)),
      quality_(setup.quality),
      first_mode_(setup.mode),
      catalog_(load_catalog(setup, opening.file.get(), resources)),
      facts_(opening.file ? opening.file->facts()
                          : new_world_facts(catalog_, setup.world, setup.seed)),
      types_(facts_.types, catalog_),
      generator_(catalog_, catalog_.world(facts_.world).root, facts_.seed, problems_.reporter(),
                 {setup.planet_cache, progress_}, printed_.reporter()),
      jobs_(setup.threads),
      save_place_(setup.save) {
    if (opening.file) opened_from_ = opening.file->path();
    if (!opening.is_the_save) opening.file.reset();
    if (opening.file) take_charge_of(*opening.file);
    loaded_ = std::make_unique<Loaded>(*this, std::move(opening.file), std::nullopt);
}

void Game::take_charge_of(const changes::SaveFile& save) {
    save.clear_journal(problems_.reporter());
    save.keep_in_memory();
    generator_.take_on_trust(from_cache(save.cache(), catalog_));
}

sim::PlayState Game::first_play(const changes::Changes& changes,
                                const std::optional<changes::SaveOverlay>& overlay,
                                world::World& world) const {
    const changes::SaveFile* const save = changes.save();
    const changes::SaveState* const state = overlay           ? &overlay->state
                                            : save != nullptr ? &save->state()
                                                              : nullptr;
    if (state == nullptr || !state->player) {
        sim::Character character =
            sim::new_character(catalog_.world(facts_.world), world, first_mode_);
        // An exported parcel, opened as a world.
        if (const Parcel last = state != nullptr ? state->parcels : 0; changes.has_parcel(last))
            character.inventory.put(0, {{changes.parcel(last)->block(), 0, last}, 1});
        return sim::begin_play(std::move(character), world);
    }
    try {
        sim::expect_sound(*state, catalog_);
    } catch (const Error& error) {
        fail(save_place_.value().path.string(), ": ", error.what());
    }
    return sim::from_saved(*state, world);
}

void Game::start_autopilot(const sim::Actions& held, int ticks, bool steer) {
    simulation().start_autopilot(held, ticks, steer);
    ++autopilot_starts_;
}

void Game::tick(const sim::Input& input) {
    unsaved_ticks_ = has_unsaved_edits() ? unsaved_ticks_ + 1 : 0;
    if (unsaved_ticks_ > 0 && unsaved_ticks_ % (reminder_minutes * ticks_per_minute) == 0) {
        notices_.post(concat("You have not saved for ", unsaved_minutes(), " minutes."));
    }
    simulation().tick(input);
}

tree::View Game::view(double behind) const {
    sim::Player seen = player();
    seen.move((seen.last_movement * -behind - Vec3(0, seen.step_lag, 0)) * seen.height());
    const double zoom_speed =
        loaded_->simulation.zooming() ? seen.zoom_rate / double{sim::size_per_tick} : 0;
    return {seen.eye,        seen.height(),
            picture_height_, seen.last_movement * double{sim::ticks_per_second},
            seen.look(),     view_distance_,
            zoom_speed};
}

bool Game::has_unsaved_edits() const {
    return has_unsaved_work() || character().journal.size() != loaded_->saved.discoveries;
}

bool Game::has_unsaved_work() const {
    sim::Inventory carried = character().inventory;
    carried.select(loaded_->saved.inventory.selected());
    const UnsavedPlayerState& saved = loaded_->saved;
    return changes().unsaved() || loaded_->restored_rescue || loaded_->notes != saved.notes ||
           (carried != saved.inventory &&
            (character().survives() ||
             !std::ranges::includes(saved.inventory.parcels(), carried.parcels())));
}

std::int64_t Game::unsaved_minutes() const {
    return unsaved_ticks_ / ticks_per_minute;
}

void Game::begin_save(const std::optional<SavePlace>& elsewhere) {
    finish_save();
    if (!elsewhere && !save_place_) {
        fail("this game has no save file; use 'save as NAME' or 'save FILE', or start with --save");
    }
    const SavePlace place = elsewhere ? *elsewhere : *save_place_;
    if (elsewhere && (!save_place_ || place.path != save_place_->path) &&
        !changes::save_exists(place.path) && !changes::rescues_of(place.path).empty())
        fail("cannot save to ", place.path.string(), ": a world of that name has rescued work");
    if (!place.title.empty()) make_folders(place.path.parent_path());
    loaded_->being_saved = {character().inventory, loaded_->notes, character().journal.size()};
    saver_.begin({place.path, state_to_save(place), world().sites_under(*player().eye.chunk),
                  problems_.reporter()},
                 facts_, loaded_->changes);
}

changes::SaveState Game::state_to_save(const SavePlace& place) const {
    changes::SaveState state = sim::to_saved(simulation().state(), catalog_);
    const changes::SaveFile* const base = changes().save();
    const bool keeps_title = place.title.empty() && base != nullptr && base->path() == place.path;
    state.title = keeps_title ? base->state().title : place.title;
    const std::int64_t now = std::time(nullptr);
    state.cover = base != nullptr ? base->state().cover : changes::SaveCover{now, now, {}};
    state.cover.played = now;
    if (!cover_picture_.empty()) state.cover.picture = cover_picture_;
    return state;
}

void Game::finish_save() {
    if (!saver_.busy()) return;
    saver_.finish(loaded_->changes);
    loaded_->saved = loaded_->being_saved;
    drop_restored_rescue();
    save_place_ = {changes().save()->path(), changes().save()->state().title};
    unsaved_ticks_ = 0;
}

content::Item Game::import_parcel(const std::filesystem::path& file) {
    simulation().builder().expect_free_slot();
    const changes::NamedChunkFiles files = read_parcel_file(file, facts_, catalog_);
    content::Item item;
    try {
        item.parcel = loaded_->changes.adopt(files, simulation().builder().parcels_to_join());
    } catch (const Error& error) {
        fail(file.string(), " is damaged: ", error.what());
    }
    item.block = changes().parcel(item.parcel)->block();
    simulation().builder().receive(item);
    return item;
}

void Game::load(Which which) {
    finish_save();
    if (!save_place_) fail("there is nothing to load: this game has no save file");
    std::unique_ptr<changes::SaveFile> save = reopen_save();
    if (!save) fail("there is nothing to load: no save at ", save_place_->path.string());
    std::optional<changes::SaveOverlay> previous;
    if (which == Which::previous) {
        previous = save->previous();
        if (!previous)
            fail("there is no previous save: no save has changed a block since the first");
    }
    begin_again(std::move(save), previous);
}

std::unique_ptr<changes::SaveFile> Game::reopen_save() {
    saver_.rest();
    const std::filesystem::path& path = save_place_.value().path;
    if (!changes::save_exists(path)) return nullptr;
    std::unique_ptr<changes::SaveFile> save = open_playable(path, changes().save());
    if (save->facts() != facts_)
        fail(path.string(), " now holds another world; start again to open it");
    take_charge_of(*save);
    return save;
}

void Game::begin_again(std::unique_ptr<changes::SaveFile> save,
                       const std::optional<changes::SaveOverlay>& overlay) {
    auto loaded = std::make_unique<Loaded>(*this, std::move(save), overlay);
    loaded->tree.inherit(tree());
    loaded_ = std::move(loaded);
    unsaved_ticks_ = 0;
}

}  // namespace inward::game
