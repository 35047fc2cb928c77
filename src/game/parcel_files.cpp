#include "inward/game/parcel_files.hpp"

#include <algorithm>

#include "inward/core/files.hpp"
#include "inward/core/text.hpp"

namespace inward::game {
namespace {

/// Editions that an upgrade added after them change nothing that they generate.
bool begins_with(const content::Catalog& catalog, const std::vector<content::Edition>& editions) {
    for (std::size_t number = 0; number < editions.size(); ++number) {
        if (number == catalog.edition_count() ||
            !std::ranges::equal(catalog.edition(number), editions[number], {},
                                &content::Pack::files, &content::Pack::files))
            return false;
    }
    return true;
}

bool is_parcel_file(const std::filesystem::path& file) {
    try {
        const changes::SaveFile save(file);
        return !save.state().player && !save.state().edited && save.state().parcels > 0;
    } catch (const Error&) {
        return false;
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

}  // namespace

void export_parcel(Parcel parcel, const changes::Changes& changes, const changes::WorldFacts& facts,
                   const std::filesystem::path& file, Replace replace) {
    changes::SaveUpdate update;
    update.chunks = changes::bundle(
        parcel, [&](Parcel number) { return changes.parcel(number)->to_file(changes.types()); });
    update.state.parcels = static_cast<Parcel>(update.chunks.size());
    const TemporaryFolder folder;
    std::string bytes;
    changes::create_save(folder / "parcel", facts, changes.types().catalog(), update)
        ->copy([&](std::string_view piece) { bytes += piece; });
    if (!is_parcel_file(file)) return write_output(file, bytes, replace);
    if (replace == Replace::no)
        fail("cannot write ", file.string(), ": it exists; choose another name, or add ",
             replace_option);
    write_file(file, bytes);
}

changes::NamedChunkFiles read_parcel_file(const std::filesystem::path& file,
                                          const changes::WorldFacts& facts,
                                          const content::Catalog& catalog) {
    if (!changes::save_exists(file)) fail("cannot read ", file.string(), ": there is no such file");
    const changes::SaveFile save(file);
    const Parcel last = last_whole_parcel(save);
    const changes::WorldFacts& theirs = save.facts();
    const bool same_algorithms =
        std::ranges::all_of(theirs.algorithms, [&](const changes::AlgorithmVersion& needed) {
            return std::ranges::count(facts.algorithms, needed) != 0;
        });
    if (!same_algorithms || !begins_with(catalog, save.packs()) ||
        std::ranges::mismatch(theirs.types, facts.types).in1 != theirs.types.end()) {
        fail(file.string(),
             " comes from a world with other packs or another version of them, and "
             "would not look the same here; import it in the list of worlds instead");
    }
    return changes::bundle(
        last, [&](Parcel number) { return save.chunk(changes::parcel_link(number).name()); });
}

}  // namespace inward::game
