#include "inward/world/chunk.hpp"

namespace inward::world {

Chunk::Chunk(generation::SharedBlocks current, changes::SharedChanges made, const CellMask& marks,
             const generation::Site& site, generation::Generator& generator)
    : blocks(std::move(current)), apparent(blocks), changes(std::move(made)), marked(marks) {
    if (const std::optional<generation::RealmView> view = generator.realm_view(site)) {
        apparent = std::make_shared<Blocks>(view->stand_ins(*blocks));
        overview = std::make_unique<generation::Overview>(view->overview());
    }
    const content::Catalog& catalog = generator.catalog();
    solid =
        apparent->where([&](Cell cell) { return catalog[cell].matter == content::Matter::solid; });
    detailed = blocks->where([&](Cell cell) { return catalog[cell].has_interior(); });
    landmarks = blocks->where([&](Cell cell) { return catalog[cell].landmark; });
}

changes::Origin origin_of(const generation::Site& site) {
    return changes::Origin{hash_of(site.seed(), site.path_hash(), site.lineage_hash()).low};
}

generation::SiteRef current_child(const generation::Site& parent, const changes::Change& change,
                                  generation::Generator& generator) {
    return change.replaced() ? generator.placed_child(parent, change.step, change.cell)
                             : generator.child(parent, change.step);
}

SharedChunk current_chunk(const generation::Site& site, changes::SharedChanges changes,
                          generation::Generator& generator) {
    generation::SharedBlocks blocks = generator.generate(site);
    CellMask marked;
    if (changes) {
        auto edited = std::make_shared<Blocks>(*blocks);
        changes->apply_to(*edited);
        blocks = std::move(edited);
        for (const changes::Change& change : changes->all()) {
            if (change.filled()) marked.add(change.step);
        }
    }
    return std::make_shared<Chunk>(std::move(blocks), std::move(changes), marked, site, generator);
}

SharedChunk edited_chunk(const Chunk& before, const generation::Site& site,
                         changes::SharedChanges changes, std::span<const changes::Change> touched,
                         generation::Generator& generator) {
    auto blocks = std::make_shared<Blocks>(*before.blocks);
    CellMask marked = before.marked;
    generation::SharedBlocks generated;
    for (const changes::Change& cell : touched) {
        const changes::Change now = (*changes)[cell.step];
        if (!now.replaced() && !generated) generated = generator.generate(site);
        blocks->set(now.step, now.replaced() ? now.cell : (*generated)[now.step]);
        marked.set(now.step, now.filled());
    }
    blocks->compact();
    return std::make_shared<Chunk>(std::move(blocks), std::move(changes), marked, site, generator);
}

}  // namespace inward::world
