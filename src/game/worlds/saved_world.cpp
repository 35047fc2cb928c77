#include "inward/game/worlds/saved_world.hpp"

#include <algorithm>

namespace inward::game {
namespace {

content::Catalog playable(content::Catalog catalog, const changes::WorldFacts& facts,
                          const std::filesystem::path& save) {
    expect_playable(facts, catalog, save);
    return catalog;
}

}  // namespace

SavedWorld::SavedWorld(changes::WorldFacts saved_facts, content::Catalog packs,
                       const std::filesystem::path& save, Reporter report)
    : facts(std::move(saved_facts)),
      catalog(playable(std::move(packs), facts, save)),
      types(facts.types, catalog),
      generator(catalog, catalog.world(facts.world).root, facts.seed, std::move(report)) {}

changes::ChunkChanges SavedWorld::read(const changes::ChunkFile& file,
                                       const generation::Site& site) const {
    if (file.origin != world::origin_of(site)) fail("it was made over another world");
    return {file, types};
}

world::Origins SavedWorld::origins_in(const changes::SaveFile& save) {
    return {generator, types, [this, &save](Parcel parcel) -> changes::SharedChanges {
                const changes::ChunkName name = changes::parcel_link(parcel).name();
                const changes::ChunkFile file = save.chunk(name);
                return save.at_chunk(
                    name, [&] { return std::make_shared<changes::ChunkChanges>(file, types); });
            }};
}

changes::ChunkName name_within(const changes::ChunkName& chunk, const changes::Change& change) {
    return change.marked ? changes::child_name(chunk, change.step, change.stamp)
                         : changes::parcel_link(change.parcel).name();
}

Path path_of(const generation::Site& site) {
    Path path;
    for (const generation::Site* at = &site; at->parent() != nullptr; at = at->parent())
        path.push_back(at->step());
    std::ranges::reverse(path);
    return path;
}

}  // namespace inward::game
