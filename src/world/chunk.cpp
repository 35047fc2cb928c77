#include "inward/world/chunk.hpp"

namespace inward {

Chunk::Chunk(SharedBlocks current, SharedChanges made, const CellMask& marks, const Site& site,
             Generator& generator)
    : blocks(std::move(current)), apparent(blocks), changes(std::move(made)), marked(marks) {
    if (const std::optional<RealmView> view = generator.realm_view(site))
        apparent = std::make_shared<Blocks>(view->stand_ins(*blocks));
    const Catalog& catalog = generator.catalog();
    solid = apparent->where([&](Cell cell) { return catalog[cell].matter == Matter::solid; });
    detailed = blocks->where([&](Cell cell) { return catalog[cell].has_interior(); });
    landmarks = blocks->where([&](Cell cell) { return catalog[cell].landmark; });
}

Origin origin_of(const Site& site) {
    return Origin{hash_of(site.seed(), site.path_hash(), site.lineage_hash()).low};
}

SiteRef current_child(const Site& parent, const Change& change, Generator& generator) {
    return change.replaced() ? generator.placed_child(parent, change.step, change.cell)
                             : generator.child(parent, change.step);
}

SharedChunk current_chunk(const Site& site, SharedChanges changes, Generator& generator) {
    SharedBlocks blocks = generator.generate(site);
    CellMask marked;
    if (changes) {
        auto edited = std::make_shared<Blocks>(*blocks);
        changes->apply_to(*edited);
        blocks = std::move(edited);
        for (const Change& change : changes->all()) {
            if (change.filled()) marked.add(change.step);
        }
    }
    return std::make_shared<Chunk>(std::move(blocks), std::move(changes), marked, site, generator);
}

SharedChunk edited_chunk(const Chunk& before, const Site& site, SharedChanges changes,
                         std::span<const Change> touched, Generator& generator) {
    auto blocks = std::make_shared<Blocks>(*before.blocks);
    CellMask marked = before.marked;
    SharedBlocks generated;
    for (const Change& cell : touched) {
        const Change now = (*changes)[cell.step];
        if (!now.replaced() && !generated) generated = generator.generate(site);
        blocks->set(now.step, now.replaced() ? now.cell : (*generated)[now.step]);
        marked.set(now.step, now.filled());
    }
    blocks->compact();
    return std::make_shared<Chunk>(std::move(blocks), std::move(changes), marked, site, generator);
}

}  // namespace inward
