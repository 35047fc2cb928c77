#include "sample.hpp"

namespace inward::tree {
namespace {

bool in_the_open(const Setting& setting, Int3 offset) {
    for (int axis = 0; axis < 3; ++axis) {
        if (offset[axis] != 0 &&
            (setting.exposed_faces >> face_towards(axis, offset[axis]) & 1) != 0)
            return true;
    }
    return false;
}

Neighbourhood neighbours_of(const Setting& setting) {
    Neighbourhood neighbours;
    Neighbourhood::for_each_offset([&](Int3 offset) {
        neighbours[offset] = in_the_open(setting, offset) ? setting.fluid : setting.cell;
    });
    return neighbours;
}

generation::Surroundings surroundings_of(const Setting& setting, const content::Catalog& catalog) {
    generation::Surroundings around;
    around.neighbours = neighbours_of(setting);
    around.placed = setting.placed;
    around.seed = hash_of(catalog[setting.cell].name_hash, setting.exposed_faces, setting.draw);
    for (std::size_t corner = 0; corner < around.corners.size(); ++corner)
        around.corners[corner] = hash_of(around.seed, corner).low;
    if (const content::Landscape* const landscape = catalog.landscape_in(setting.cell.type))
        around.realm = {generation::realm_seed(around.seed), 0,
                        generation::corner_in_realm(*landscape, {})};
    return around;
}

}  // namespace

bool is_sealed(BlockId type, Cell fluid, bool placed, generation::Generator& generator) {
    constexpr int most_holes = 36;
    const content::Catalog& catalog = generator.catalog();
    generation::Surroundings around = surroundings_of({{type}, fluid, all_faces, placed}, catalog);
    const std::optional<Blocks> in_the_fluid = generator.imagine(around);
    around.neighbours = neighbours_of({{type}, air_cell, 0, placed});
    if (!in_the_fluid || in_the_fluid != generator.imagine(around)) return false;
    int holes = 0;
    for_each_cell(Int3(0), Int3(chunk_side - 1), [&](Int3 cell) {
        const bool outside = glm::clamp(cell, 1, chunk_side - 2) != cell;
        holes += outside && !catalog[(*in_the_fluid)[Step(cell)]].opaque() ? 1 : 0;
    });
    return holes <= most_holes;
}

std::optional<SampleInterior> SampleInterior::make(const Setting& setting,
                                                   generation::Generator& generator) {
    const content::Catalog& catalog = generator.catalog();
    std::optional<Blocks> blocks = generator.imagine(surroundings_of(setting, catalog));
    if (!blocks) return std::nullopt;

    const Profile profile(*blocks, catalog);
    Profiles chunks;
    Profiles::for_each_offset([&](Int3 offset) {
        // A buried block shows only through a gap in a neighbour, and light comes the same way.
        const bool lit =
            setting.exposed_faces == 0 ? offset != Int3(0) : in_the_open(setting, offset);
        chunks[offset] = lit ? nullptr : &profile;
    });
    return SampleInterior{setting, std::move(*blocks),
                          LightVolume(Flood(chunks), catalog[setting.cell].ambient)};
}

}  // namespace inward::tree
