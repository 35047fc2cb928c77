#include "inward/game/saving/parcel_files.hpp"

#include <algorithm>

#include "inward/changes/storage/parcel_turn.hpp"
#include "inward/core/files.hpp"
#include "inward/core/text.hpp"
#include "inward/game/studio/likeness.hpp"

namespace inward::game {
namespace {

/// Editions and algorithms that an upgrade added later change nothing that the first ones generate.
bool generates_as(const content::PackSet& own, const content::PackSet& theirs) {
    const auto same_packs = [](const content::Edition& one, const content::Edition& other) {
        return std::ranges::equal(one, other, {}, content::ground_hash, content::ground_hash);
    };
    const auto has = [&](const content::AlgorithmVersion& needed) {
        return std::ranges::count(own.algorithms, needed) != 0;
    };
    return std::ranges::mismatch(own.editions, theirs.editions, same_packs).in2 ==
               theirs.editions.end() &&
           std::ranges::all_of(theirs.algorithms, has);
}

void for_each_cell_in(changes::NamedChunkFiles& files,
                      const std::function<void(changes::SavedCell&)>& visit) {
    for (auto& [name, file] : files) {
        visit(file.block);
        for (changes::SavedEdit& edit : file.edits) visit(edit.cell);
        if (!file.label || !file.label->provenance) continue;
        visit(file.label->provenance->root);
        for (changes::Provenance::Placed& placed : file.label->provenance->placed)
            visit(placed.block);
    }
}

/// Gives what `read` does, and takes any Error in it for damage to the file.
template <class Read>
auto blaming_file(const std::filesystem::path& file, Read&& read) {
    try {
        return read();
    } catch (const Error& error) {
        fail(file.string(), " is damaged: ", error.what());
    }
}

Parcel last_whole_parcel(const changes::SaveFile& save) {
    const std::map<Parcel, Hash> parcels = save.parcels();
    for (auto entry = parcels.rbegin(); entry != parcels.rend(); ++entry) {
        const std::optional<changes::ParcelLabel> label =
            save.chunk(changes::parcel_link(entry->first).name()).label;
        if (label && label->provenance) return entry->first;
    }
    fail(save.path().string(), " holds no parcel");
}

/// A parcel's chunk files, with the packs that their cells are numbered by.
struct Gift {
    explicit Gift(const changes::SaveFile& source)
        : file(source.path()),
          chunks(changes::bundle(
              last_whole_parcel(source),
              [&](Parcel number) { return source.chunk(changes::parcel_link(number).name()); })),
          catalog(source.packs()),
          types(blaming_file(file,
                             [&] { return changes::TypeTable(source.facts().types, catalog); })) {
        for (const auto& chunk : chunks)
            blaming_file(file, [&] { return changes::ChunkChanges(chunk.second, types); });
    }

    Cell read(changes::SavedCell cell) const {
        return blaming_file(file, [&] { return types.from_saved(cell); });
    }

    std::filesystem::path file;
    changes::NamedChunkFiles chunks;
    content::Catalog catalog;
    changes::TypeTable types;
};

/// From the number of each of the gift's sets that its files use, to that set's place in `sets`.
using SetNumbers = std::map<std::size_t, std::size_t>;

/// Adds those that `sets` lacks.
SetNumbers match_sets(Gift& gift, std::vector<content::PackSet>& sets) {
    SetNumbers numbers;
    for_each_cell_in(gift.chunks, [&](changes::SavedCell& saved) {
        const Cell cell = gift.read(saved);
        const std::size_t theirs = gift.catalog[cell].set;
        if (cell.type < BlockId::first_from_packs || numbers.contains(theirs)) return;
        content::PackSet needed = gift.catalog.set(theirs);
        const auto found = std::ranges::find_if(
            sets, [&](const content::PackSet& own) { return generates_as(own, needed); });
        numbers[theirs] = found - sets.begin();
        if (found == sets.end()) sets.push_back(std::move(needed));
    });
    return numbers;
}

void renumber_types(Gift& gift, const SetNumbers& numbers, const Ground& ground) {
    for_each_cell_in(gift.chunks, [&](changes::SavedCell& saved) {
        Cell cell = gift.read(saved);
        if (cell.type >= BlockId::first_from_packs)
            cell = ground.catalog.parse_in_set(gift.catalog.name(cell),
                                               numbers.at(gift.catalog[cell].set));
        saved = ground.types.to_saved(cell);
    });
}

std::shared_ptr<Ground> ground_with(std::vector<content::PackSet> sets, const Game& game,
                                    const std::filesystem::path& file) {
    content::Catalog catalog(std::move(sets));
    changes::WorldFacts facts = extended_facts(game.facts(), catalog);
    return game.make_ground(std::move(facts), std::move(catalog), file);
}

/// The new ground numbers every block as the old one does, so the changes and the player carry
/// over.
void move_onto(const std::shared_ptr<Ground>& ground, Game& game) {
    game.saving().finish();
    ground->generator.take_on_trust(
        generation::costly_chunks_under(game.world().sites_under(*game.player().eye.chunk)));
    const std::shared_ptr<changes::Changes> changes = game.session().changes;
    const changes::SaveState state = sim::to_saved(game.simulation().state(), game.catalog());
    changes->use_types(ground->types);
    try {
        game.begin_session(ground, changes, state);
    } catch (...) {
        changes->use_types(game.ground()->types);
        throw;
    }
    game.notices().post(
        "That block comes from other packs, and has brought them along. Undo begins anew.");
}

bool is_parcel_file(const std::filesystem::path& file) {
    try {
        const changes::SaveFile save(file);
        return !save.state().player && !save.state().edited && save.state().parcels > 0;
    } catch (const Error&) {
        return false;
    }
}

}  // namespace

void export_parcel(const Game& game, content::Item item, const std::string& title,
                   const std::filesystem::path& file, Replace replace) {
    const changes::Changes& made = game.changes();
    changes::SaveUpdate update;
    update.chunks = changes::bundle(
        item.parcel, [&](Parcel number) { return made.parcel(number)->to_file(made.types()); });
    update.state.parcels = static_cast<Parcel>(update.chunks.size());
    update.state.title = title;
    changes::note_turn(update.state, changes::turn_of(item.parcel));
    update.state.cover.picture = content::encode_png(
        portrait_of(likeness_of(game.world(), game.world().branches().of(item)), game.catalog()));
    const TemporaryFolder folder;
    const std::string bytes =
        changes::create_save(folder / "parcel", game.facts(), game.catalog(), update)->bytes();
    if (!is_parcel_file(file)) return write_output(file, bytes, replace);
    if (replace == Replace::no)
        fail("cannot write ", file.string(), ": it exists; choose another name, or add ",
             replace_option);
    write_file(file, bytes);
}

content::Item import_parcel(Game& game, const std::filesystem::path& file) {
    if (game.character().survives())
        fail("there is no copying in survival, and an import is a copy");
    game.simulation().builder().expect_free_slot();
    if (!changes::save_exists(file)) fail("cannot read ", file.string(), ": there is no such file");
    const changes::SaveFile source(file);
    expect_supported(source.facts(), {}, file);
    Gift gift(source);
    const Orientation turn =
        blaming_file(file, [&] { return changes::noted_turn(source.state()); });
    std::vector<content::PackSet> sets = game.catalog().sets();
    const SetNumbers numbers = match_sets(gift, sets);
    if (sets.size() > game.catalog().set_count())
        move_onto(ground_with(std::move(sets), game, file), game);
    renumber_types(gift, numbers, *game.ground());

    sim::Builder& builder = game.simulation().builder();
    const Parcel parcel = blaming_file(
        file, [&] { return game.changes().adopt(gift.chunks, builder.parcels_to_join()); });
    const content::Item item = game.catalog().item_of(game.changes().parcel(parcel)->block(),
                                                      changes::turned(parcel, turn));
    builder.receive(item);
    return item;
}

}  // namespace inward::game
