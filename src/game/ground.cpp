#include "inward/game/ground.hpp"

#include "inward/game/edition.hpp"
#include "inward/sim/life/scripts.hpp"

namespace inward::game {
namespace {

changes::TypeTable fitting_types(const changes::WorldFacts& facts, const content::Catalog& catalog,
                                 const std::filesystem::path& save) {
    try {
        catalog.world(facts.world);
        return {facts.types, catalog};
    } catch (const Error& error) {
        fail(save.string(), ": ", error.what());
    }
}

}  // namespace

Ground::Ground(changes::WorldFacts given_facts, content::Catalog packs,
               const std::filesystem::path& save, const Options& options)
    : facts(std::move(given_facts)),
      catalog(std::move(packs)),
      types(fitting_types(facts, catalog, save)),
      edition(edition_of(catalog, facts)),
      generator(catalog, catalog.world(facts.world).root, facts.seed, options.report,
                options.planets, options.print),
      scripts(std::make_shared<sim::Scripts>(catalog, options.report, options.print)) {}

changes::ChunkChanges Ground::read(const changes::ChunkFile& file,
                                   const generation::Site& site) const {
    if (file.origin != world::origin_of(site)) fail("it was made over another world");
    return {file, types};
}

world::Origins Ground::origins_in(const changes::SaveFile& save) {
    return {generator, types, [this, &save](Parcel parcel) -> changes::SharedChanges {
                const changes::ChunkName name = changes::parcel_link(parcel).name();
                const changes::ChunkFile file = save.chunk(name);
                return save.at_chunk(
                    name, [&] { return std::make_shared<changes::ChunkChanges>(file, types); });
            }};
}

Orientation turn_within(const changes::Change& change) {
    return change.marked ? Orientation() : changes::turn_of(change.parcel);
}

changes::ChunkName name_within(const changes::ChunkName& chunk, const changes::Change& change) {
    return change.marked ? changes::child_name(chunk, change.step, change.stamp)
                         : changes::parcel_link(change.parcel).name();
}

}  // namespace inward::game
