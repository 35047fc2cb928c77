#include "homes.hpp"

#include <algorithm>
#include <deque>

#include "column_finder.hpp"

namespace inward::tools {
namespace {

/// A script may draw its colours at random.
constexpr int most_variants = 256;
constexpr std::size_t most_columns = 32;

}  // namespace

std::optional<Step> step_to(const Blocks& blocks, Cell block, Random& random) {
    std::optional<Step> found;
    if (std::ranges::count(blocks.palette(), block) == 0) return found;
    visit_steps(random, false, [&](Step step) {
        if (blocks[step] == block) found = step;
        return found.has_value();
    });
    return found;
}

Step inner_step(Random& random) {
    const auto along = [&] {
        return random.between(neighbourhood_radius, chunk_side - 1 - neighbourhood_radius);
    };
    return Step(Int3{along(), along(), along()});
}

Homes::Homes(generation::Generator& generator) : generator_(generator), roots_{generator.root()} {
    const content::Catalog& catalog = generator.catalog();
    for (const std::string& name : catalog.world_names()) {
        const Cell root = catalog.world(name).root;
        if (!catalog[root].realm && std::ranges::count(roots_, root, &generation::Site::cell) == 0)
            roots_.push_back(generator.root_of(root, generator.seed()));
    }
    std::deque<generation::SiteRef> waiting(roots_.begin(), roots_.end());
    for (const Cell cell : catalog.placeable()) {
        if (catalog[cell].realm) continue;
        any_blocks_.push_back(cell);
        Random random(catalog[cell].name_hash);
        waiting.push_back(generator.placed_child(*generator.root(), inner_step(random), cell));
    }
    std::set<std::pair<BlockId, BlockId>> entered;
    for (; !waiting.empty(); waiting.pop_front()) {
        const generation::SiteRef& site = waiting.front();
        if (catalog[site->cell()].realm) continue;
        add(site);
        const generation::SharedBlocks blocks = generator.generate(*site);
        Random random(site->key().low);
        for (const Cell cell : blocks->palette()) {
            if (catalog[cell].interior.empty()) continue;
            if (!entered.emplace(site->cell().type, cell.type).second) continue;
            if (const std::optional<Step> step = step_to(*blocks, cell, random))
                waiting.push_back(generator.child(*site, *step));
        }
    }
}

void Homes::add(const generation::SiteRef& site) {
    const generation::SharedBlocks blocks = generator_.generate(*site);
    Hash kind = hash_of(site->cell().type, site->placed());
    if (site->cell() == realm_cell) {
        const generation::Surroundings around = generator_.surroundings(*site);
        const generation::RealmPlace place = around.realm.value_or(generation::RealmPlace());
        kind = hash_of(around.realm_block(place).type, place.corner.y);
    }
    for (const Cell cell : blocks->palette()) {
        if (cell != air_cell && cell.type < BlockId::first_from_packs) continue;
        if (!by_block_.contains(cell) && ++variants_[cell.type] > most_variants) continue;
        if (pairs_.emplace(cell, kind).second) by_block_[cell].push_back({site, blocks});
    }
}

void Homes::add_landscapes(bool with_planets) {
    const content::Catalog& catalog = generator_.catalog();
    for (const Cell cell : catalog.placeable()) {
        const content::Landscape* const landscape = catalog.landscape_in(cell.type);
        if (landscape == nullptr || (landscape->planet && !with_planets)) continue;
        ColumnFinder finder(generator_, cell);
        for (std::size_t biome = 0; biome < std::min(landscape->biomes.size(), most_columns);
             ++biome) {
            const ColumnSpot spot = finder.in_biome(biome, 1).value_or(finder.origin());
            for (int y = 0; y < content::landscape_height; y += chunk_side)
                add(finder.chunk(spot, y));
        }
    }
}

std::vector<Home> Homes::of_type(BlockId type) const {
    std::vector<Home> homes;
    for (auto at = by_block_.lower_bound({type}); at != by_block_.end() && at->first.type == type;
         ++at)
        homes.insert(homes.end(), at->second.begin(), at->second.end());
    return homes;
}

}  // namespace inward::tools
