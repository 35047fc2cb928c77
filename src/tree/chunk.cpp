#include "inward/tree/chunk.hpp"

namespace inward {

Chunk::Chunk(SharedBlocks current, SharedChanges made, const Catalog& catalog)
    : blocks(std::move(current)),
      changes(std::move(made)),
      volume(*blocks, catalog),
      solid(blocks->where([&](Cell cell) { return catalog[cell].matter == Matter::solid; })),
      detailed(blocks->where([&](Cell cell) { return !catalog[cell].interior.empty(); })),
      notable(blocks->where([&](Cell cell) { return catalog[cell].landmark; })) {
    for (const Change& change : changes ? changes->all() : std::span<const Change>()) {
        if (!change.marked) continue;
        marked.add(change.step);
        notable.add(change.step);
    }
    any_notable = notable.any();
}

SharedChunk current_chunk(const Site& site, SharedChanges changes, Generator& generator) {
    SharedBlocks blocks = generator.generate(site);
    if (changes) {
        auto edited = std::make_shared<Blocks>(*blocks);
        changes->apply_to(*edited);
        blocks = std::move(edited);
    }
    return std::make_shared<Chunk>(std::move(blocks), std::move(changes), generator.catalog());
}

}  // namespace inward
