#include "inward/game/facts.hpp"

#include <algorithm>

#include "inward/changes/storage/pack_list.hpp"
#include "inward/changes/type_table.hpp"
#include "inward/core/text.hpp"
#include "inward/generation/algorithms.hpp"
#include "inward/sim/play_state.hpp"

namespace inward::game {
namespace {

void expect_algorithms(const content::AlgorithmVersions& versions,
                       const std::filesystem::path& save) {
    for (const content::AlgorithmVersion& needed : versions) {
        if (generation::native_algorithms().has(needed)) continue;
        fail(save.string(), " needs version ", needed.version, " of the algorithm ",
             quote(needed.name), ", which only a newer Inward has");
    }
}

}  // namespace

changes::WorldFacts new_world_facts(const content::Catalog& catalog, std::string_view world,
                                    WorldSeed seed) {
    const changes::PackRecords records(catalog);
    changes::WorldFacts facts{
        seed, catalog.world(world).name, records.name(), catalog.algorithms(), {}};
    if (facts.algorithms.empty()) facts.algorithms = generation::native_algorithms().newest();
    for (const Cell cell : changes::listed_types(catalog))
        facts.types.push_back(catalog.saved_name(cell));
    for (std::size_t set = 1; set < catalog.set_count(); ++set)
        facts.imports.push_back({records.name(set), catalog.algorithms(set)});
    return facts;
}

changes::WorldFacts extended_facts(const changes::WorldFacts& old,
                                   const content::Catalog& catalog) {
    changes::WorldFacts facts = new_world_facts(catalog, old.world, old.seed);
    facts.first_release = old.first_release;
    for (std::string& name : std::exchange(facts.types, old.types)) {
        if (std::ranges::count(old.types, name) == 0) facts.types.push_back(std::move(name));
    }
    return facts;
}

void expect_supported(const changes::WorldFacts& facts, const changes::SaveState& state,
                      const std::filesystem::path& save) {
    expect_algorithms(facts.algorithms, save);
    for (const changes::ImportedSet& set : facts.imports) expect_algorithms(set.algorithms, save);
    sim::expect_known_sections(state, save);
}

}  // namespace inward::game
