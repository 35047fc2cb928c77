#include "inward/game/game.hpp"

#include <ctime>

#include "cached_chunks.hpp"
#include "inward/core/files.hpp"
#include "inward/game/facts.hpp"
#include "inward/game/parcel_files.hpp"
#include "inward/storage/save_names.hpp"

namespace inward {
namespace {

/// How long the autopilot waits, after a zoom of its own, for the body to find room.
constexpr int most_settling_ticks = 2 * ticks_per_second;
constexpr int ticks_per_minute = 60 * ticks_per_second;

std::unique_ptr<SaveFile> open_if_saved(const std::optional<SavePlace>& place) {
    if (!place || !save_exists(place->path)) return nullptr;
    auto save = std::make_unique<SaveFile>(place->path);
    // Before the packs are read, since a newer Inward's would fail with a less useful message.
    expect_algorithms(save->facts(), save->path());
    return save;
}

Catalog load_catalog(const GameSetup& setup, const SaveFile* save, Resources& resources) {
    if (save == nullptr) return Catalog(resources.packs(setup.packs));
    Catalog catalog(save->packs());
    resources.count_loads(catalog.packs().size());
    expect_playable(save->facts(), catalog, save->path());
    return catalog;
}

}  // namespace

SavePlace SavePlace::titled(const std::string& title, const Resources& resources) {
    return {path_for_title(resources.home() / "saves", title), title};
}

Game::Loaded::Loaded(Game& game, std::unique_ptr<SaveFile> save,
                     const std::optional<PreviousSave>& previous)
    : changes(game.types_, std::move(save), previous),
      world(game.generator_, changes, game.progress_),
      tree(world, game.kiln_, game.jobs_, game.quality_, game.problems_.reporter()),
      simulation(world, game.catalog_.world(game.facts_.world),
                 game.first_character(changes, previous, world), game.notices_.reporter()),
      saved{simulation.inventory(), 0, simulation.character().journal.size()},
      being_saved(saved) {
    world.load(*simulation.player().eye.chunk);
    ++game.tree_builds_;
}

Game::Game(const GameSetup& setup, Resources& resources, Progress progress)
    : Game(setup, resources, std::move(progress), open_if_saved(setup.save)) {}

Game::Game(const GameSetup& setup, Resources& resources, Progress progress,
           std::unique_ptr<SaveFile> save)
    : resources_(resources),
      progress_(std::move(progress)),
      quality_(setup.quality),
      first_mode_(setup.mode),
      catalog_(load_catalog(setup, save.get(), resources)),
      facts_(save ? save->facts() : new_world_facts(catalog_, setup.world, setup.seed)),
      types_(facts_.types, catalog_),
      generator_(catalog_, catalog_.world(facts_.world).root, facts_.seed, problems_.reporter(),
                 {setup.planet_cache, progress_}, printed_.reporter()),
      jobs_(setup.threads),
      save_place_(setup.save) {
    if (save) generator_.take_on_trust(from_cache(save->cache(), catalog_));
    loaded_ = std::make_unique<Loaded>(*this, std::move(save), std::nullopt);
}

Character Game::first_character(const Changes& changes, const std::optional<PreviousSave>& previous,
                                const World& world) const {
    const SaveFile* const save = changes.save();
    const SaveState* const state = previous          ? &previous->state
                                   : save != nullptr ? &save->state()
                                                     : nullptr;
    if (state == nullptr || !state->player) {
        Character character = new_character(catalog_.world(facts_.world), world, first_mode_);
        // An exported parcel, opened as a world.
        if (const Parcel last = changes.last_parcel(); last != 0)
            character.inventory.put(0, {{changes.parcel(last)->block(), 0, last}, 1});
        return character;
    }
    try {
        return from_saved(*state->player, world);
    } catch (const Error& error) {
        fail(save_place_.value().path.string(), ": ", error.what());
    }
}

void Game::start_autopilot(const Actions& held, int ticks, bool steer) {
    if (ticks > 0) autopilot_ = {{held, held, steer}, ticks};
}

void Game::tick(const Input& input) {
    unsaved_ticks_ = has_unsaved_edits() ? unsaved_ticks_ + 1 : 0;
    if (unsaved_ticks_ > 0 && unsaved_ticks_ % (reminder_minutes * ticks_per_minute) == 0) {
        notices_.post(concat("You have not saved for ", unsaved_minutes(), " minutes."));
    }
    if (!autopilot_) {
        simulation().tick(input);
        return;
    }
    Autopilot pilot = *std::exchange(autopilot_, std::nullopt);
    simulation().tick(pilot.ticks_left > 0 ? pilot.input : Input());
    pilot.input.pressed = {};
    const bool settling = pilot.input.steer && simulation().zooming();
    if (--pilot.ticks_left > (settling ? -most_settling_ticks : 0)) autopilot_ = pilot;
}

View Game::view(double behind) const {
    Player seen = player();
    seen.move((seen.last_movement * -behind - Vec3(0, seen.step_lag, 0)) * seen.height());
    const double zoom_speed =
        loaded_->simulation.zooming() ? seen.zoom_rate / double{size_per_tick} : 0;
    return {
        seen.eye,    seen.height(),  picture_height_, seen.last_movement * double{ticks_per_second},
        seen.look(), view_distance_, zoom_speed};
}

bool Game::has_unsaved_edits() const {
    Inventory carried = character().inventory;
    carried.select(loaded_->saved.inventory.selected());
    return changes().unsaved() || loaded_->notes != loaded_->saved.notes ||
           character().journal.size() != loaded_->saved.discoveries ||
           (character().survives() && carried != loaded_->saved.inventory);
}

std::int64_t Game::unsaved_minutes() const {
    return unsaved_ticks_ / ticks_per_minute;
}

void Game::begin_save(const std::optional<SavePlace>& elsewhere) {
    finish_save();
    if (!elsewhere && !save_place_) {
        fail("this game has no save file; use 'save as NAME' or 'save FILE', or start with --save");
    }
    SavePlace place = elsewhere ? *elsewhere : *save_place_;
    if (!place.title.empty()) make_folders(place.path.parent_path());
    const SaveFile* const base = changes().save();
    if (place.title.empty() && base != nullptr && base->path() == place.path)
        place.title = base->state().title;
    const std::int64_t now = std::time(nullptr);
    SaveCover cover = base != nullptr ? base->state().cover : SaveCover{now, now, {}};
    cover.played = now;
    if (!cover_picture_.empty()) cover.picture = cover_picture_;
    loaded_->being_saved = {character().inventory, loaded_->notes, character().journal.size()};
    saver_.begin({place.path, place.title, std::move(cover), to_saved(character(), catalog_),
                  world().sites_under(*player().eye.chunk)},
                 facts_, loaded_->changes);
}

void Game::finish_save() {
    if (!saver_.busy()) return;
    saver_.finish(loaded_->changes);
    loaded_->saved = loaded_->being_saved;
    save_place_ = {changes().save()->path(), changes().save()->state().title};
    unsaved_ticks_ = 0;
}

Item Game::import_parcel(const std::filesystem::path& file) {
    simulation().builder().expect_free_slot();
    NamedChunkFiles files = read_parcel_file(file, facts_, catalog_);
    Item item;
    try {
        const std::optional<ParcelLabel>& label = files.back().second.label;
        if (!label || !label->provenance) fail("its last parcel is not a whole block");
        item.parcel = loaded_->changes.adopt(std::move(files));
    } catch (const Error& error) {
        fail(file.string(), " is damaged: ", error.what());
    }
    item.block = changes().parcel(item.parcel)->block();
    simulation().builder().receive(item);
    return item;
}

void Game::load(Which which) {
    finish_save();
    saver_.rest();
    if (!save_place_) fail("there is nothing to load: this game has no save file");
    const std::filesystem::path& path = save_place_->path;
    if (!save_exists(path)) fail("there is nothing to load: no save at ", path.string());
    auto save = std::make_unique<SaveFile>(path, changes().save());
    if (save->facts() != facts_)
        fail(path.string(), " now holds another world; start again to open it");

    std::optional<PreviousSave> previous;
    if (which == Which::previous) {
        previous = save->previous();
        if (!previous)
            fail("there is no previous save: no save has changed a block since the first");
    }
    generator_.take_on_trust(from_cache(save->cache(), catalog_));
    const int zoom_rate = player().zoom_rate;
    auto loaded = std::make_unique<Loaded>(*this, std::move(save), previous);
    loaded->tree.inherit(tree());
    loaded_ = std::move(loaded);
    simulation().set_zoom_rate(zoom_rate);
    autopilot_.reset();
    unsaved_ticks_ = 0;
}

}  // namespace inward
