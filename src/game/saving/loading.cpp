#include "inward/game/saving/loading.hpp"

#include "inward/changes/storage/save_names.hpp"
#include "inward/core/text.hpp"
#include "inward/game/edition.hpp"
#include "inward/game/saving/cached_chunks.hpp"
#include "inward/generation/algorithms.hpp"

namespace inward::game {
namespace {

std::unique_ptr<changes::SaveFile> open_playable(const std::filesystem::path& path,
                                                 const changes::SaveFile* earlier = nullptr) {
    auto save = std::make_unique<changes::SaveFile>(path, earlier);
    // Before the packs are read, since a newer Inward's would fail with a less useful message.
    expect_supported(save->facts(), save->state(), path);
    return save;
}

bool leaves_room_for(const GameSetup& setup, const changes::WorldFacts& facts) {
    const GameSetup usual;
    return (setup.seed == facts.seed || setup.seed == usual.seed) &&
           (equal_ignoring_case(setup.world, facts.world) || setup.world == usual.world);
}

/// That of a save which was never written, unless the setup asks for another world.
std::unique_ptr<changes::SaveFile> fitting_rescue(const GameSetup& setup) {
    if (!setup.save) return nullptr;
    const std::vector<std::filesystem::path> rescues = changes::rescues_of(setup.save->path);
    try {
        auto rescue = rescues.empty() ? nullptr : open_playable(rescues.back());
        if (rescue && leaves_room_for(setup, rescue->facts())) return rescue;
    } catch (const Error&) {
        // The command `rescue` says what is wrong with it.
    }
    return nullptr;
}

}  // namespace

std::shared_ptr<Ground> ground_of(const changes::SaveFile& file, const Game& game) {
    if (game.ground() && game.facts() == file.facts()) return game.ground();
    content::Catalog catalog(file.packs());
    game.resources().count_loads(catalog.packs().size());
    return game.make_ground(file.facts(), std::move(catalog), file.path());
}

void begin_from(Game& game, const std::shared_ptr<Ground>& ground,
                std::unique_ptr<changes::SaveFile> save,
                const std::optional<changes::SaveOverlay>& overlay) {
    const changes::SaveState state = overlay ? overlay->state
                                     : save  ? save->state()
                                             : changes::SaveState();
    if (save) {
        save->clear_journal(game.problems().reporter());
        save->keep_in_memory();
        ground->generator.take_on_trust(from_cache(save->cache(), ground->catalog));
    }
    game.begin_session(
        ground, std::make_shared<changes::Changes>(ground->types, std::move(save), overlay), state);
    game.saving().start_afresh();
}

std::optional<std::filesystem::path> open_world(Game& game, const GameSetup& setup) {
    if (setup.save && changes::save_exists(setup.save->path)) {
        std::unique_ptr<changes::SaveFile> save = open_playable(setup.save->path);
        const std::shared_ptr<Ground> ground = ground_of(*save, game);
        begin_from(game, ground, std::move(save));
        return setup.save->path;
    }
    if (const std::unique_ptr<changes::SaveFile> rescue = fitting_rescue(setup)) {
        begin_from(game, ground_of(*rescue, game), nullptr);
        return rescue->path();
    }
    content::Catalog catalog(
        game.resources().packs(setup.packs),
        setup.edition ? algorithms_of(*setup.edition) : generation::native_algorithms().newest());
    changes::WorldFacts facts = new_world_facts(catalog, setup.world, setup.seed);
    begin_from(game, game.make_ground(std::move(facts), std::move(catalog), {}), nullptr);
    return std::nullopt;
}

std::unique_ptr<changes::SaveFile> reopen_save(Game& game) {
    game.saving().saver().rest();
    const std::filesystem::path& path = game.saving().place().value().path;
    if (!changes::save_exists(path)) return nullptr;
    std::unique_ptr<changes::SaveFile> save = open_playable(path, game.changes().save());
    if (!save->facts().same_world(game.facts()))
        fail(path.string(), " now holds another world; start again to open it");
    return save;
}

void load(Game& game, WhichSave which) {
    game.saving().finish();
    const std::optional<SavePlace>& place = game.saving().place();
    if (!place) fail("there is nothing to load: this game has no save file");
    std::unique_ptr<changes::SaveFile> save = reopen_save(game);
    if (!save) fail("there is nothing to load: no save at ", place->path.string());
    std::optional<changes::SaveOverlay> previous;
    if (which == WhichSave::previous) {
        previous = save->previous();
        if (!previous)
            fail("there is no previous save: no save has changed a block since the first");
    }
    const std::shared_ptr<Ground> ground = ground_of(*save, game);
    begin_from(game, ground, std::move(save), previous);
}

}  // namespace inward::game
