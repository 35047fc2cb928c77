#include "inward/game/facts.hpp"

#include <algorithm>

#include "inward/changes/storage/pack_list.hpp"
#include "inward/changes/type_table.hpp"
#include "inward/core/error.hpp"
#include "inward/core/text.hpp"
#include "inward/generation/algorithms.hpp"

namespace inward::game {

changes::WorldFacts new_world_facts(const content::Catalog& catalog, std::string_view world,
                                    WorldSeed seed) {
    changes::WorldFacts facts{
        seed, catalog.world(world).name, changes::PackRecords(catalog).name(), {}, {}};
    for (const generation::Algorithm& algorithm : generation::native_algorithms) {
        facts.algorithms.push_back({std::string(algorithm.name), algorithm.version});
    }
    for (const Cell cell : catalog.placeable()) facts.types.push_back(catalog.name(cell));
    return facts;
}

void expect_algorithms(const changes::WorldFacts& facts, const std::filesystem::path& save) {
    for (const changes::AlgorithmVersion& needed : facts.algorithms) {
        const auto* const own = std::ranges::find(generation::native_algorithms, needed.name,
                                                  &generation::Algorithm::name);
        if (own != generation::native_algorithms.end() && needed.version >= 1 &&
            needed.version <= own->version)
            continue;
        fail(save.string(), " needs version ", needed.version, " of the algorithm ",
             quote(needed.name), ", which only a newer Inward has");
    }
}

void expect_playable(const changes::WorldFacts& facts, const content::Catalog& catalog,
                     const std::filesystem::path& save) {
    expect_algorithms(facts, save);
    try {
        catalog.world(facts.world);
        const changes::TypeTable fitting(facts.types, catalog);
    } catch (const Error& error) {
        fail(save.string(), ": ", error.what());
    }
}

}  // namespace inward::game
