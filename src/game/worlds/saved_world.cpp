#include "inward/game/worlds/saved_world.hpp"

#include <algorithm>

namespace inward {
namespace {

Catalog playable(Catalog catalog, const WorldFacts& facts, const std::filesystem::path& save) {
    expect_playable(facts, catalog, save);
    return catalog;
}

}  // namespace

SavedWorld::SavedWorld(WorldFacts saved_facts, Catalog packs, const std::filesystem::path& save,
                       Reporter report)
    : facts(std::move(saved_facts)),
      catalog(playable(std::move(packs), facts, save)),
      types(facts.types, catalog),
      generator(catalog, catalog.world(facts.world).root, facts.seed, std::move(report)) {}

ChunkChanges SavedWorld::read(const ChunkFile& file, const Site& site) const {
    if (file.origin != origin_of(site)) fail("it was made over another world");
    return {file, types};
}

Origins SavedWorld::origins_in(const SaveFile& save) {
    return {generator, types, [this, &save](Parcel parcel) -> SharedChanges {
                const ChunkName name = parcel_link(parcel).name();
                const ChunkFile file = save.chunk(name);
                return save.at_chunk(name,
                                     [&] { return std::make_shared<ChunkChanges>(file, types); });
            }};
}

ChunkName name_within(const ChunkName& chunk, const Change& change) {
    return change.marked ? child_name(chunk, change.step, change.stamp)
                         : parcel_link(change.parcel).name();
}

Path path_of(const Site& site) {
    Path path;
    for (const Site* at = &site; at->parent() != nullptr; at = at->parent())
        path.push_back(at->step());
    std::ranges::reverse(path);
    return path;
}

}  // namespace inward
