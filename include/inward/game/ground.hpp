#pragma once

#include "inward/changes/storage/save_file.hpp"
#include "inward/game/facts.hpp"
#include "inward/tree/brick_builder.hpp"
#include "inward/world/origins.hpp"

namespace inward::sim {
class Scripts;
}  // namespace inward::sim

namespace inward::game {

/// The generated world that a save's chunk files lie over, with all that is made from its packs.
/// It is replaced only when the imported packs change: by an import, or a load that drops one.
struct Ground {
    struct Options {
        /// Hears of failing scripts.
        Reporter report = [](const std::string&) {};
        Reporter print{};
        generation::PlanetOptions planets{};
    };

    /// An Error, which names `save`, if the facts do not fit the packs.
    Ground(changes::WorldFacts given_facts, content::Catalog packs,
           const std::filesystem::path& save, const Options& options);
    Ground(const changes::SaveFile& save, const Options& options)
        : Ground(save.facts(), content::Catalog(save.packs()), save.path(), options) {}

    /// An Error unless the file was made over this very site.
    changes::ChunkChanges read(const changes::ChunkFile& file, const generation::Site& site) const;
    /// `save` must outlive it.
    world::Origins origins_in(const changes::SaveFile& save);

    const changes::WorldFacts facts;
    const content::Catalog catalog;
    const changes::TypeTable types;
    /// See `edition_of`.
    const std::vector<std::string> edition;
    generation::Generator generator;
    tree::BrickBuilder brick_builder{generator};
    const std::shared_ptr<sim::Scripts> scripts;
};

/// Of the chunk file that has the inside of a block which is filled.
changes::ChunkName name_within(const changes::ChunkName& chunk, const changes::Change& change);
/// From that file to how its block lies.
Orientation turn_within(const changes::Change& change);

}  // namespace inward::game
