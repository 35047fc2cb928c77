#pragma once

#include "inward/game/facts.hpp"
#include "inward/world/origins.hpp"

namespace inward {

/// The generated world that a save's chunk files lie over.
struct SavedWorld {
    /// `report` hears of failing scripts, and `save` is for messages.
    SavedWorld(WorldFacts saved_facts, Catalog packs, const std::filesystem::path& save,
               Reporter report);

    /// An Error unless the file was made over this very site.
    ChunkChanges read(const ChunkFile& file, const Site& site) const;
    /// `save` must outlive it.
    Origins origins_in(const SaveFile& save);

    WorldFacts facts;
    Catalog catalog;
    TypeTable types;
    Generator generator;
};

/// Of the chunk file that has the inside of a block which is filled.
ChunkName name_within(const ChunkName& chunk, const Change& change);
/// In the world that it was generated in.
Path path_of(const Site& site);

}  // namespace inward
