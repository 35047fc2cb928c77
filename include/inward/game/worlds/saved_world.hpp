#pragma once

#include "inward/game/facts.hpp"
#include "inward/world/origins.hpp"

namespace inward::game {

/// The generated world that a save's chunk files lie over.
struct SavedWorld {
    /// `report` hears of failing scripts, and `save` is for messages.
    SavedWorld(changes::WorldFacts saved_facts, content::Catalog packs,
               const std::filesystem::path& save, Reporter report);

    /// An Error unless the file was made over this very site.
    changes::ChunkChanges read(const changes::ChunkFile& file, const generation::Site& site) const;
    /// `save` must outlive it.
    world::Origins origins_in(const changes::SaveFile& save);

    changes::WorldFacts facts;
    content::Catalog catalog;
    changes::TypeTable types;
    generation::Generator generator;
};

/// Of the chunk file that has the inside of a block which is filled.
changes::ChunkName name_within(const changes::ChunkName& chunk, const changes::Change& change);
/// In the world that it was generated in.
Path path_of(const generation::Site& site);

}  // namespace inward::game
