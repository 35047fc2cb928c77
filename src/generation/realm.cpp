#include "inward/generation/realm.hpp"

#include "inward/core/error.hpp"
#include "inward/generation/planet/globe.hpp"

namespace inward::generation {
namespace {

Int3 corner_of_realm(const content::Landscape& landscape) {
    const int width = landscape.width();
    if (landscape.globe() != nullptr) return Int3(-width / 2);
    return {-width / 2, -landscape.floor * (width / chunk_side), -width / 2};
}

Cell cell_beneath(const content::Landscape& landscape, int y) {
    if (landscape.globe() == nullptr) return landscape.beneath;
    const std::vector<Cell>& layers = landscape.globe()->interior;
    return layers[std::min<std::size_t>((-1 - y) / content::landscape_height, layers.size() - 1)];
}

/// In the side's own axes, and as if it had the whole chunk.
std::shared_ptr<const Blocks> blocks_of_side(const RealmChunk& chunk, Int3 corner,
                                             Terrain& terrain) {
    if (chunk.blocks_per_cell == 1)
        return terrain.column(chunk.realm, Int2(corner.x, corner.z) >> 4)
            ->chunks[corner.y / chunk_side];
    const auto blocks = std::make_shared<Blocks>();
    const std::span indices = blocks->writable_indices();
    for (int layer = 0; layer < chunk_side; ++layer) {
        const int y = corner.y + layer * chunk.blocks_per_cell;
        const Cell cell = y < 0                           ? cell_beneath(chunk.realm.landscape, y)
                          : y < content::landscape_height ? realm_cell
                                                          : air_cell;
        std::ranges::fill(indices.subspan(std::size_t{column_area} * layer, column_area),
                          blocks->index_of(cell));
    }
    blocks->compact();
    return blocks;
}

}  // namespace

Int3 corner_in_realm(const content::Landscape& landscape, std::span<const Step> path) {
    Int3 corner = corner_of_realm(landscape);
    int width = landscape.width();
    for (const Step step : path) corner += step.xyz() * (width /= chunk_side);
    if (landscape.globe() == nullptr) return corner;
    return Globe(*landscape.globe())
        .to_landscape(corner, width, Globe::side_of(Vec3(2 * corner + width)));
}

Path path_in_realm(const content::Landscape& landscape, Int3 block) {
    if (landscape.globe() != nullptr) block = Globe(*landscape.globe()).from_landscape(block, 1);
    Path path;
    for (int level = landscape.levels; level-- > 0;)
        path.emplace_back((block - corner_of_realm(landscape)) >> 4 * level);
    return path;
}

std::optional<Realm> realm_of(const Surroundings& surroundings, const content::Catalog& catalog) {
    if (!surroundings.realm || !catalog[surroundings.block()].realm) return std::nullopt;
    return RealmChunk(surroundings, *surroundings.realm, catalog).realm;
}

bool needs_simulation(const Surroundings& surroundings, const content::Catalog& catalog) {
    const std::optional<Realm> realm = realm_of(surroundings, catalog);
    return realm && realm->landscape.planet &&
           surroundings.realm->depth + 1 == realm->landscape.levels;
}

RealmChunk::RealmChunk(const Surroundings& surroundings, const RealmPlace& place,
                       const content::Catalog& catalog)
    : realm{*catalog.landscape_in(surroundings.realm_block(place).type), place.seed},
      corner(place.corner),
      blocks_per_cell(realm.landscape.width() >> 4 * (place.depth + 1)) {}

std::vector<RealmChunk::Side> RealmChunk::sides() const {
    Side whole{{}, corner, {}};
    whole.cells.rows.fill(CellMask::run(0, chunk_side - 1));
    if (realm.landscape.globe() == nullptr) return {whole};

    const Globe globe(*realm.landscape.globe());
    const int size = blocks_per_cell * chunk_side;
    if (globe.reaches(corner - Int3(0, size, 0), size)) return {whole};
    const Int3 low = globe.from_landscape(corner, size);
    const Orientation from_globe = Orientation::upright(Globe::side_at(corner.x)).inverse();
    std::vector<Side> all;
    for (const int face : Globe::precedence) {
        Side side{from_globe * Orientation::upright(face), globe.to_landscape(low, size, face), {}};
        for_each_cell(Int3(0), Int3(chunk_side - 1), [&](Int3 cell) {
            if (globe.reaches(side.corner + cell * blocks_per_cell, blocks_per_cell))
                side.cells.add(Step(cell));
        });
        if (side.cells.any()) all.insert(all.begin(), side);
    }
    return all;
}

std::shared_ptr<const Blocks> realm_interior(const Surroundings& surroundings, Terrain& terrain) {
    if (!surroundings.realm) return std::make_shared<Blocks>();
    const RealmChunk chunk(surroundings, *surroundings.realm, terrain.catalog());
    const std::vector<RealmChunk::Side> sides = chunk.sides();
    if (sides.size() == 1) return blocks_of_side(chunk, chunk.corner, terrain);
    const auto blocks = std::make_shared<Blocks>();
    for (const RealmChunk::Side& side : sides) {
        const std::shared_ptr<const Blocks> own = blocks_of_side(chunk, side.corner, terrain);
        side.cells.for_each_step([&](Step step) { blocks->set(side.turn(step), (*own)[step]); });
    }
    blocks->compact();
    return blocks;
}

}  // namespace inward::generation
