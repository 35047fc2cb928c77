#include "observe.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <numeric>

#include "base32.hpp"
#include "inward/core/text.hpp"

namespace inward::tools {
namespace {

std::optional<Sample> observe_one(generation::Generator& generator, const ChunkSpot& spot) {
    const generation::SiteRef site = reach(generator, spot);
    if (!site) return std::nullopt;
    const ChunkSnapshot snapshot = take_snapshot(generator, *site);
    return Sample{
        spot,
        {to_hex(generator.catalog().hash(*generator.generate(*site))), snapshot.lineage.back(),
         digest_of(join(snapshot.lineage, " ")), digest_of(join(snapshot.neighbours, " ")),
         snapshot.seed.substr(0, digest_digits)},
        pack_snapshot(snapshot, spot)};
}

}  // namespace

std::optional<Cell> find_cell(const content::Catalog& catalog, std::string_view name) {
    for (const Cell own : {void_cell, realm_cell}) {
        if (name == catalog[own].name) return own;
    }
    try {
        return catalog.parse(name);
    } catch (const Error&) {
        return std::nullopt;
    }
}

CellNames names_of(const Blocks& blocks, const content::Catalog& catalog) {
    CellNames palette;
    for (const Cell cell : blocks.palette())
        palette.push_back(catalog.name(is_part(cell.type) ? Cell{cell.type} : cell));
    CellNames names;
    names.reserve(chunk_cells);
    std::optional<std::size_t> first_part;
    std::vector<std::uint32_t> part_variants;
    for (const Blocks::Index index : blocks.indices()) {
        if (const Cell cell = blocks.palette()[index]; is_part(cell.type)) {
            first_part = first_part.value_or(names.size());
            part_variants.push_back(cell.variant);
        }
        names.push_back(palette[index]);
    }
    if (first_part)
        names[*first_part] +=
            concat('#', std::hex, hash_bytes(std::as_bytes(std::span(part_variants))).low >> 32);
    return names;
}

std::vector<Cell> types_beyond(const content::Catalog& catalog, const content::Catalog& other) {
    std::vector<Cell> types = catalog.placeable();
    std::erase_if(types,
                  [&](Cell cell) { return find_cell(other, catalog.name(cell)).has_value(); });
    return types;
}

std::string names_of_types(std::span<const Cell> types, const content::Catalog& catalog) {
    std::vector<std::string> names;
    for (const Cell cell : types) names.push_back(catalog.name(cell));
    return join(names, ", ");
}

generation::SiteRef reach(generation::Generator& generator, const ChunkSpot& spot) {
    const std::span<const Step> path = spot.path;
    generation::SiteRef site = generator.root();
    Depth reached = 0;
    for (const auto& [depth, block] : spot.placed) {
        const std::optional<Cell> cell = find_cell(generator.catalog(), block);
        if (!cell) return nullptr;
        site = depth == 0
                   ? generator.root_of(*cell, generator.seed())
                   : generator.placed_child(
                         *generator.descend(site, path.subspan(reached, depth - 1 - reached)),
                         path[depth - 1], *cell);
        reached = depth;
    }
    return generator.descend(site, path.subspan(reached));
}

ChunkSpot spot_of(const generation::Generator& generator, const generation::Site& site) {
    std::vector<const generation::Site*> lineage;
    for (const generation::Site* at = &site; at != nullptr; at = at->parent())
        lineage.push_back(at);
    std::ranges::reverse(lineage);
    ChunkSpot spot;
    for (const generation::Site* const at : lineage) {
        const bool root = at->parent() == nullptr;
        if (!root) spot.path.push_back(at->step());
        if (root ? at->cell() != generator.root()->cell() : at->placed())
            spot.placed[spot.depth()] = generator.catalog().name(at->cell());
    }
    return spot;
}

ChunkSnapshot take_snapshot(generation::Generator& generator, const generation::Site& site) {
    const content::Catalog& catalog = generator.catalog();
    const generation::Surroundings around = generator.surroundings(site);
    ChunkSnapshot snapshot{
        to_hex(around.seed), {}, {}, names_of(*generator.generate(site), catalog)};
    for (const generation::Site* at = &site; at != nullptr; at = at->parent())
        snapshot.lineage.push_back(catalog.name(at->cell()));
    std::ranges::reverse(snapshot.lineage);
    for (const Cell cell : around.neighbours.values)
        snapshot.neighbours.push_back(catalog.name(cell));
    return snapshot;
}

std::vector<std::optional<Sample>> observe(generation::Generator& generator,
                                           std::span<const ChunkSpot> spots, int threads,
                                           std::optional<std::uint64_t> shuffle) {
    std::vector<std::size_t> order(spots.size());
    std::iota(order.begin(), order.end(), 0);
    if (shuffle) Random(*shuffle).shuffle(order);

    std::vector<std::optional<Sample>> samples(spots.size());
    std::atomic<std::size_t> next = 0;
    std::vector<std::future<void>> workers(threads);
    for (std::future<void>& worker : workers) {
        worker = std::async(std::launch::async, [&] {
            for (std::size_t turn = next++; turn < order.size(); turn = next++)
                samples[order[turn]] = observe_one(generator, spots[order[turn]]);
        });
    }
    for (std::future<void>& worker : workers) worker.get();
    return samples;
}

bool same_cells(const Sample& recorded, const std::optional<Sample>& observed) {
    // Another zlib may pack the same cells differently.
    return observed && (recorded.packed_snapshot == observed->packed_snapshot ||
                        recorded.snapshot() == observed->snapshot());
}

}  // namespace inward::tools
