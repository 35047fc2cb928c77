#include "inward/generation/realm_view.hpp"

#include "inward/generation/planet/globe_map.hpp"
#include "inward/generation/planet/surface.hpp"
#include "planet/fractal.hpp"

namespace inward::generation {
namespace {

constexpr int detail = RealmView::detail;

std::shared_ptr<const Relief> plain_of_errors(int spacing) {
    const auto relief = std::make_shared<Relief>();
    relief->spacing = spacing;
    for (Relief::Pillar& pillar : relief->pillars) {
        pillar.surface = pillar.subsoil = error_cell;
        pillar.ground_height = content::landscape_height;
    }
    return relief;
}

/// Visits the 64 pillars of one of a chunk's 16×16 columns of cells.
template <class Visit>
void for_each_pillar(const Relief& relief, Int3 column, Visit&& visit) {
    for (int nth = 0; nth < detail * detail; ++nth)
        visit(relief[Int2(column.x, column.z) * detail + Int2(nth % detail, nth / detail)]);
}

template <class Visit>
void for_each_column_of_cells(Visit&& visit) {
    for_each_cell(Int3(0), Int3(chunk_side - 1, 0, chunk_side - 1), visit);
}

void stand_in(const RealmView::Side& side, const Blocks& blocks, Blocks& made) {
    const int size = side.blocks_per_cell();
    for_each_column_of_cells([&](Int3 cell) {
        int ground = 0;
        for_each_pillar(*side.relief, cell,
                        [&](const Relief::Pillar& pillar) { ground += pillar.ground_height; });
        ground /= detail * detail;
        const Relief::Pillar& middle = (*side.relief)[Int2(cell.x, cell.z) * detail + detail / 2];
        // A cell that holds the landscape's whole height is never left empty.
        const Cell from_above = middle.canopy_share > 0.5F ? middle.canopy
                                : middle.sea != air_cell   ? middle.sea
                                                           : middle.surface;
        for (; cell.y < chunk_side; ++cell.y) {
            const Step step = side.turn(Step(cell));
            if (!side.cells[Step(cell)] || blocks[step] != realm_cell || made[step] == air_cell)
                continue;
            const int centre = side.floor + cell.y * size + size / 2;
            made.set(step, size >= content::landscape_height ? from_above
                           : ground > centre + size          ? middle.subsoil
                           : ground > centre                 ? middle.surface
                           : middle.sea_height > centre      ? middle.sea
                                                             : air_cell);
        }
    });
}

void look_over(const RealmView::Side& side, Overview& overview) {
    const auto layer_under = [&](int height) {
        return height > side.floor ? (height - 1 - side.floor) / side.blocks_per_cell() : -1;
    };
    for_each_column_of_cells([&](Int3 cell) {
        Overview::Spot spot{{}, static_cast<std::uint8_t>(side.turn.up()), 0, {}};
        int highest_layer = -1;
        int best = -1;
        for_each_pillar(*side.relief, cell, [&](const Relief::Pillar& pillar) {
            const int height = std::max(pillar.ground_height, pillar.sea_height);
            const bool dry = pillar.sea == air_cell;
            highest_layer = std::max(highest_layer, layer_under(pillar.top()));
            if (!dry || pillar.canopy == air_cell) ++spot.bare;
            // A relief only guesses where trees stand, so the cell must have the ground in it too.
            const bool wooded =
                pillar.canopy != air_cell && layer_under(pillar.top()) == layer_under(height);
            const int merit = wooded ? 2 : static_cast<int>(dry);
            if (merit <= best) return;
            best = merit;
            spot.top = wooded ? pillar.canopy : dry ? pillar.surface : pillar.sea;
            spot.height = height;
        });
        cell.y = layer_under(spot.height);
        spot.cell = side.turn(Step(cell));
        if (inside_chunk(cell) && side.cells[Step(cell)]) overview.ground.push_back(spot);
        for (cell.y = highest_layer + 1; cell.y < chunk_side; ++cell.y) {
            if (side.cells[Step(cell)]) overview.clear.add(side.turn(Step(cell)));
        }
    });
}

}  // namespace

std::optional<RealmView> RealmView::of(const Surroundings& surroundings, Terrain& terrain,
                                       Likeness likeness) {
    if (!surroundings.realm) return std::nullopt;
    const RealmChunk chunk(surroundings, *surroundings.realm, terrain.catalog());
    if (chunk.blocks_per_cell <= 1) return std::nullopt;
    const int spacing = chunk.blocks_per_cell / detail;
    terrain.await(chunk.realm, likeness == Likeness::exact ? 1 : spacing);
    RealmView view;
    for (const auto& [turn, corner, cells] : chunk.sides()) {
        std::shared_ptr<const Relief> relief;
        try {
            relief = terrain.relief(chunk.realm, {corner.x, corner.z}, spacing, likeness);
        } catch (const Error& error) {
            relief = plain_of_errors(spacing);
            view.failure = error.what();
        }
        view.sides.push_back({relief, corner.y, surroundings.orientation * turn, cells});
    }
    return view;
}

Blocks RealmView::stand_ins(const Blocks& blocks) const {
    Blocks made = blocks;
    for (const Side& side : sides) stand_in(side, blocks, made);
    made.compact();
    return made;
}

Overview RealmView::overview() const {
    Overview made{{}, {}, sides.front().blocks_per_cell()};
    for (const Side& side : sides) look_over(side, made);
    made.ground.shrink_to_fit();
    return made;
}

Blocks impression_of_globe(const Blocks& blocks, const Realm& realm) {
    constexpr int map_size = 32;
    constexpr int cell_width = Globe::width / chunk_side;
    const content::Landscape& landscape = realm.landscape;
    const content::PlanetSettings& settings = landscape.planet.value();
    const auto seed = static_cast<std::uint64_t>(realm.seed);
    Random random(seed);
    Map land = fractal(random, map_size, 3, 0.5F, 3);
    // In metres, with about a third of it above the sea.
    for (float& height : land.values) height = (height - 0.4F) * (height > 0.4F ? 800.0F : 3000.0F);
    const Planet planet = complete_globe(land, land, settings.globe.value(), seed);
    const Surface surface = surface_of(planet, landscape);

    Blocks made = blocks;
    for (int face = 0; face < face_count; ++face) {
        const Int2 first = Int2(Globe::middle_of(face), 0) + (cell_width - Globe::width) / 2;
        const std::vector<Tract> tracts = surface.tracts({first, cell_width, chunk_side});
        for (int at = 0; at < column_area; ++at) {
            const int layer = chunk_side / 2 + settings.globe.value().radius;
            const Step step = Orientation::upright(face)(Step(at + layer * column_area));
            const content::Biome& biome =
                landscape.biomes[settings.biomes[static_cast<std::size_t>(tracts[at].habitat)]];
            const auto& layers = tracts[at].wet() ? biome.sea_layers : biome.layers;
            if (blocks[step] == realm_cell)
                made.set(step, layers.empty() ? air_cell : layers.front().block);
        }
    }
    made.compact();
    return made;
}

}  // namespace inward::generation
