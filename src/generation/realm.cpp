#include "inward/generation/realm.hpp"

#include "inward/core/error.hpp"

namespace inward::generation {
namespace {

Int3 corner_of_realm(const content::Landscape& landscape) {
    const int width = landscape.width();
    return {-width / 2, -landscape.floor * (width / chunk_side), -width / 2};
}

struct RealmChunk {
    RealmChunk(const Surroundings& surroundings, const RealmPlace& place,
               const content::Catalog& catalog)
        : realm{*catalog.landscape_in(surroundings.realm_block(place).type), place.seed},
          corner(place.corner),
          blocks_per_cell(realm.landscape.width() >> 4 * (place.depth + 1)) {}

    Realm realm;
    Int3 corner;
    int blocks_per_cell;
};

std::shared_ptr<const Relief> plain_of_errors(int spacing) {
    const auto relief = std::make_shared<Relief>();
    relief->spacing = spacing;
    for (Relief::Pillar& pillar : relief->pillars) {
        pillar.surface = pillar.subsoil = error_cell;
        pillar.ground_height = content::landscape_height;
    }
    return relief;
}

}  // namespace

Int3 corner_in_realm(const content::Landscape& landscape, std::span<const Step> path) {
    Int3 corner = corner_of_realm(landscape);
    int width = landscape.width();
    for (const Step step : path) corner += step.xyz() * (width /= chunk_side);
    return corner;
}

Path path_in_realm(const content::Landscape& landscape, Int3 block) {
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

std::shared_ptr<const Blocks> realm_interior(const Surroundings& surroundings, Terrain& terrain) {
    if (!surroundings.realm) return std::make_shared<Blocks>();
    const RealmChunk chunk(surroundings, *surroundings.realm, terrain.catalog());
    if (chunk.blocks_per_cell == 1)
        return terrain.column(chunk.realm, Int2(chunk.corner.x, chunk.corner.z) >> 4)
            ->chunks[chunk.corner.y / chunk_side];

    const auto blocks = std::make_shared<Blocks>();
    const std::span indices = blocks->writable_indices();
    for (int layer = 0; layer < chunk_side; ++layer) {
        const int y = chunk.corner.y + layer * chunk.blocks_per_cell;
        const Cell cell = y < 0                           ? chunk.realm.landscape.beneath
                          : y < content::landscape_height ? realm_cell
                                                          : air_cell;
        std::ranges::fill(indices.subspan(std::size_t{column_area} * layer, column_area),
                          blocks->index_of(cell));
    }
    blocks->compact();
    return blocks;
}

std::optional<RealmView> RealmView::of(const Surroundings& surroundings, Terrain& terrain) {
    if (!surroundings.realm) return std::nullopt;
    const content::Catalog& catalog = terrain.catalog();
    const RealmChunk chunk(surroundings, *surroundings.realm, catalog);
    if (chunk.blocks_per_cell <= 1) return std::nullopt;
    const int spacing = chunk.blocks_per_cell / detail;
    terrain.await(chunk.realm, spacing);
    try {
        return RealmView{terrain.relief(chunk.realm, {chunk.corner.x, chunk.corner.z}, spacing),
                         chunk.corner.y};
    } catch (const Error& error) {
        return RealmView{plain_of_errors(spacing), chunk.corner.y, error.what()};
    }
}

Blocks RealmView::stand_ins(const Blocks& blocks) const {
    const int size = blocks_per_cell();
    Blocks made = blocks;
    for (int at = 0; at < column_area; ++at) {
        const Int2 first = Int2(at % chunk_side, at / chunk_side) * detail;
        int ground = 0;
        for (int nth = 0; nth < detail * detail; ++nth)
            ground += (*relief)[first + Int2(nth % detail, nth / detail)].ground_height;
        ground /= detail * detail;
        const Relief::Pillar& middle = (*relief)[first + detail / 2];
        for (int layer = 0; layer < chunk_side; ++layer) {
            const Step step(at + layer * column_area);
            if (blocks[step] != realm_cell) continue;
            const int centre = floor + layer * size + size / 2;
            // A cell that holds the landscape's whole height is never left empty.
            const Cell from_above = middle.canopy_share > 0.5F ? middle.canopy
                                    : middle.sea != air_cell   ? middle.sea
                                                               : middle.surface;
            made.set(step, size >= content::landscape_height ? from_above
                           : ground > centre + size          ? middle.subsoil
                           : ground > centre                 ? middle.surface
                           : middle.sea_height > centre      ? middle.sea
                                                             : air_cell);
        }
    }
    made.compact();
    return made;
}

Overview RealmView::overview() const {
    Overview made{.blocks_per_cell = blocks_per_cell()};
    const auto layer_under = [&](int height) {
        return height > floor ? (height - 1 - floor) / made.blocks_per_cell : -1;
    };
    for (int at = 0; at < column_area; ++at) {
        Overview::Column& column = made.columns[at];
        column.highest_layer = -1;
        const Int2 first = Int2(at % chunk_side, at / chunk_side) * detail;
        for (int nth = 0, best = -1; nth < detail * detail; ++nth) {
            const Relief::Pillar& pillar = (*relief)[first + Int2(nth % detail, nth / detail)];
            const int layer = layer_under(std::max(pillar.ground_height, pillar.sea_height));
            const bool dry = pillar.sea == air_cell;
            column.highest_layer = std::max(column.highest_layer, layer_under(pillar.top()));
            column.bare += !dry || pillar.canopy == air_cell ? 1 : 0;
            // A relief only guesses where trees stand, so the cell must have the ground in it too.
            const bool wooded = pillar.canopy != air_cell && layer_under(pillar.top()) == layer;
            const int merit = wooded ? 2 : static_cast<int>(dry);
            if (merit <= best) continue;
            best = merit;
            column.top = wooded ? pillar.canopy : dry ? pillar.surface : pillar.sea;
            column.layer = layer;
        }
    }
    return made;
}

}  // namespace inward::generation
