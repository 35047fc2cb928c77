#include "inward/game/facts.hpp"

#include <algorithm>

#include "inward/changes/storage/pack_list.hpp"
#include "inward/changes/type_table.hpp"
#include "inward/core/error.hpp"
#include "inward/core/text.hpp"
#include "inward/generation/algorithms.hpp"

namespace inward {

WorldFacts new_world_facts(const Catalog& catalog, std::string_view world, WorldSeed seed) {
    WorldFacts facts{seed, catalog.world(world).name, PackRecords(catalog).name(), {}, {}};
    for (const Algorithm& algorithm : native_algorithms) {
        facts.algorithms.push_back({std::string(algorithm.name), algorithm.version});
    }
    for (const Cell cell : catalog.placeable()) facts.types.push_back(catalog.name(cell));
    return facts;
}

void expect_algorithms(const WorldFacts& facts, const std::filesystem::path& save) {
    for (const AlgorithmVersion& needed : facts.algorithms) {
        const auto* const own = std::ranges::find(native_algorithms, needed.name, &Algorithm::name);
        if (own != native_algorithms.end() && needed.version >= 1 && needed.version <= own->version)
            continue;
        fail(save.string(), " needs version ", needed.version, " of the algorithm ",
             quote(needed.name), ", which only a newer Inward has");
    }
}

void expect_playable(const WorldFacts& facts, const Catalog& catalog,
                     const std::filesystem::path& save) {
    expect_algorithms(facts, save);
    try {
        catalog.world(facts.world);
        const TypeTable fitting(facts.types, catalog);
    } catch (const Error& error) {
        fail(save.string(), ": ", error.what());
    }
}

}  // namespace inward
