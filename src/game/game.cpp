#include "inward/game/game.hpp"

namespace inward {
namespace {

/// How long the autopilot waits, after a zoom of its own, for the body to find room.
constexpr int most_settling_ticks = 2 * ticks_per_second;

std::unique_ptr<SaveFile> open_if_saved(const std::optional<std::filesystem::path>& path) {
    return path && save_exists(*path) ? std::make_unique<SaveFile>(*path) : nullptr;
}

std::vector<Pack> load_packs(const GameSetup& setup, const SaveFile* save, Resources& resources) {
    if (save == nullptr) return resources.packs(setup.packs);
    std::vector<Pack> packs = save->packs();
    resources.count_loads(packs.size());
    return packs;
}

SaveState world_facts(const GameSetup& setup, const SaveFile* save, const Catalog& catalog) {
    SaveState facts;
    facts.seed = save != nullptr ? save->state().seed : setup.seed;
    facts.world = catalog.world(save != nullptr ? save->state().world : setup.world).name;
    facts.packs = hash_packs(catalog.packs());
    return facts;
}

}  // namespace

bool save_exists(const std::filesystem::path& path) {
    std::error_code ignored;
    return exists(path, ignored) && file_size(path, ignored) != 0;
}

Game::Loaded::Loaded(Game& game, std::unique_ptr<SaveFile> save)
    : changes(game.catalog_, std::move(save)),
      world(game.generator_, changes, game.progress_),
      tree(world, game.jobs_, game.quality_, game.problems_.reporter()),
      simulation(world, game.first_player(changes, world), game.notices_.reporter()) {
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
      catalog_(load_packs(setup, save.get(), resources)),
      facts_(world_facts(setup, save.get(), catalog_)),
      generator_(catalog_, catalog_.world(facts_.world).root, facts_.seed, problems_.reporter()),
      jobs_(setup.threads),
      save_path_(setup.save) {
    loaded_ = std::make_unique<Loaded>(*this, std::move(save));
}

Player Game::first_player(const Changes& changes, const World& world) const {
    const SaveFile* const save = changes.save();
    if (save == nullptr) return new_player(catalog_.world(facts_.world), world);
    try {
        return from_saved(save->state().player, world);
    } catch (const Error& error) {
        fail(save->path().string(), ": ", error.what());
    }
}

void Game::start_autopilot(const Actions& held, int ticks, bool steer) {
    if (ticks > 0) autopilot_ = {{held, held, steer}, ticks};
}

void Game::tick(const Input& input) {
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
    return {seen.eye, seen.height(), picture_height_};
}

void Game::begin_save(const std::optional<std::filesystem::path>& elsewhere) {
    finish_save();
    const std::optional<std::filesystem::path>& path = elsewhere ? elsewhere : save_path_;
    if (!path) fail("this game has no save file; name one with 'save FILE', or start with --save");
    SaveState state = facts_;
    state.player = to_saved(player(), catalog_);
    saver_.begin(*path, std::move(state), changes(), catalog_);
}

void Game::finish_save() {
    if (!saver_.busy()) return;
    saver_.finish(loaded_->changes);
    save_path_ = changes().save()->path();
}

void Game::load() {
    finish_save();
    if (!save_path_) fail("there is nothing to load: this game has no save file");
    if (!save_exists(*save_path_))
        fail("there is nothing to load: no save at ", save_path_->string());
    auto save = std::make_unique<SaveFile>(*save_path_);
    const SaveState& saved = save->state();
    if (saved.seed != facts_.seed || saved.world != facts_.world || saved.packs != facts_.packs) {
        fail(save_path_->string(), " now holds another world; start again to open it");
    }
    loaded_ = std::make_unique<Loaded>(*this, std::move(save));
    autopilot_.reset();
}

}  // namespace inward
