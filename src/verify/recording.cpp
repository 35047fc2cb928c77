// Making a record, for the first time or again.
#include <algorithm>

#include "inward/core/text.hpp"
#include "inward/verify/verify.hpp"
#include "observe.hpp"
#include "sampling.hpp"
#include "sources.hpp"

namespace inward {
namespace {

/// Spots whose placed type has gone are left out.
Record record_spots(const Catalog& catalog, const WorldType& world, WorldSeed seed, int threads,
                    const std::function<std::set<ChunkSpot>(Generator&)>& choose) {
    std::set<std::string> failures;
    Generator generator(catalog, world.root, seed,
                        [&](const std::string& message) { failures.insert(message); });
    const std::set<ChunkSpot> spots = choose(generator);
    Record record{seed, world.name, {}, take_fingerprints(), sources_of(catalog)};
    for (std::optional<Sample>& sample :
         observe(generator, std::vector(spots.begin(), spots.end()), threads, std::nullopt)) {
        if (sample) record.samples.push_back(std::move(*sample));
    }
    if (!failures.empty()) fail("nothing was recorded, as a script failed: ", *failures.begin());
    return record;
}

std::vector<Cell> types_beyond(const Catalog& catalog, const Catalog& other) {
    std::vector<Cell> types = catalog.placeable();
    std::erase_if(types,
                  [&](Cell cell) { return find_cell(other, catalog.name(cell)).has_value(); });
    return types;
}

std::string list_types(std::span<const Cell> types, const Catalog& catalog) {
    std::vector<std::string> names;
    for (const Cell cell : types) names.push_back(catalog.name(cell));
    return join(names, ", ");
}

std::string accept(const Cause& cause) {
    if (cause.kind == Cause::Kind::released_algorithm) {
        fail("nothing was updated, as ", cause.what,
             ". Saves rest on its output: restore that, and give the new output a new version");
    }
    return concat(cause.kind == Cause::Kind::damage ? "mended: " : "accepted: ", cause.what, " (",
                  counted(cause.chunks_affected(), "chunk"), ")");
}

/// A change near the root can turn the deepest path into air, which tests nothing.
std::optional<std::string> warn_of_shallow_path(const Record& record, const Catalog& catalog) {
    const Sample& deepest = *std::ranges::max_element(
        record.samples, {}, [](const Sample& sample) { return sample.spot.depth(); });
    const CellNames lineage = deepest.snapshot().lineage;
    const auto plain = std::ranges::find_if(lineage, [&](const std::string& name) {
        const std::optional<Cell> cell = find_cell(catalog, name);
        return cell && !catalog[*cell].has_interior();
    });
    if (deepest.spot.depth() < deepest_sample || plain == lineage.end()) return std::nullopt;
    return concat("note: the deepest path is plain ", *plain, " from depth ",
                  plain - lineage.begin(), " on; 'verify record' chooses new paths");
}

}  // namespace

Record make_record(const Catalog& catalog, const WorldType& world, WorldSeed seed,
                   std::size_t count, int threads) {
    return record_spots(catalog, world, seed, threads,
                        [&](Generator& generator) { return choose_spots(generator, count); });
}

Record make_record(const Catalog& catalog, const WorldType& world, WorldSeed seed,
                   const std::set<ChunkSpot>& spots, int threads) {
    return record_spots(catalog, world, seed, threads, [&](Generator&) { return spots; });
}

RecordUpdate update_record(const Record& record, const Catalog& catalog, CheckOptions options) {
    options.only.clear();
    std::vector<std::string> notes;
    for (const Cause& cause : check_record(record, catalog, options).causes)
        notes.push_back(accept(cause));

    const Catalog recorded = recorded_catalog(record);
    const std::vector<Cell> added = types_beyond(catalog, recorded);
    const std::vector<Cell> removed = types_beyond(recorded, catalog);
    Record updated = record_spots(
        catalog, catalog.world(options.world.value_or(record.world)),
        options.seed.value_or(record.seed), options.threads, [&](Generator& generator) {
            std::set<ChunkSpot> spots = choose_spots_for(generator, added);
            for (const Sample& sample : record.samples) spots.insert(sample.spot);
            return spots;
        });
    if (updated.samples.empty() || updated.samples.size() > max_record_chunks)
        fail("nothing was updated, as a record holds 1 to ", max_record_chunks, " chunks");

    if (!added.empty()) notes.push_back("added samples of " + list_types(added, catalog));
    if (!removed.empty())
        notes.push_back("dropped placed samples of " + list_types(removed, recorded));
    if (updated.fingerprints.size() > record.fingerprints.size()) {
        notes.push_back("added " +
                        counted(updated.fingerprints.size() - record.fingerprints.size(), "probe"));
    }
    if (const auto warning = warn_of_shallow_path(updated, catalog)) notes.push_back(*warning);
    return {std::move(updated), std::move(notes)};
}

}  // namespace inward
