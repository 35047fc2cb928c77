// System 3: a chunk from scratch.
//
// A chunk's blocks are a pure function of the world's seed, its path, its lineage and the 5×5×5
// blocks around it. Those neighbours are generated blocks too, and may lie in other chunks, whose
// own neighbours lie in others again, up to the root. The generator works all that out root-down,
// and keeps it in the sites. Any thread may call anything here.
#pragma once

#include <span>

#include "inward/core/random.hpp"
#include "inward/generation/interiors.hpp"
#include "inward/generation/orientations.hpp"
#include "inward/generation/site.hpp"

namespace inward::generation {

class Generator {
public:
    /// `report` hears of failing scripts, and `print` of what scripts print.
    Generator(const content::Catalog& catalog, Cell root, WorldSeed seed, Reporter report,
              PlanetOptions planets = {}, const Reporter& print = {});

    const content::Catalog& catalog() const { return catalog_; }
    WorldSeed seed() const { return root_->seed(); }
    const SiteRef& root() const { return root_; }
    /// That of any world with the same packs. All that is beneath a turned one is turned with it.
    SiteRef root_of(Cell cell, WorldSeed seed, Orientation orientation = {});

    /// The block that a site generates at a step.
    SiteRef child(const Site& parent, Step step);
    /// The block that a player has put there instead.
    SiteRef placed_child(const Site& parent, Step step, Cell cell);
    SiteRef descend(SiteRef from, std::span<const Step> path);

    SharedBlocks generate(const Site& site);
    /// The interior that a block would have somewhere. None if its script fails there.
    std::optional<Blocks> imagine(const Surroundings& surroundings) {
        return interiors_.imagine(surroundings);
    }
    /// Nothing unless the site's chunk has `core:realm` in it.
    std::optional<RealmView> realm_view(const Site& site, Likeness likeness = Likeness::sketched);
    Orientations orientations(const Site& chunk) const { return {chunk, catalog_}; }
    /// Where a new player's eye goes. An Error if the world's route does not lead anywhere.
    Path starting_path(const content::WorldType& world);
    /// The inputs of `generate`.
    Surroundings surroundings(const Site& site);

    /// Without this, one sidestep from `ddd…d` to `ddd…e` needs a new chunk at every level. It
    /// gives the site and each ancestor a window: the chunks within four cells, ready to be
    /// generated. After that, reaching any block beside them takes a fixed amount of work.
    void keep_windows(const Site& site, const Progress& progress = {});

    /// Spares a loaded game the planets that it lies deep within. See `costly_chunks_under`.
    void take_on_trust(CostlyChunks chunks) { interiors_.take_on_trust(std::move(chunks)); }
    /// The realm of a realm block.
    Realm realm_in(const Site& site) { return realm_of(surroundings(site), catalog_).value(); }
    Terrain& terrain() { return interiors_.terrain(); }
    Planets& planets() { return interiors_.terrain().planets(); }

    std::size_t scripts_run() const { return interiors_.scripts_run(); }
    std::size_t live_sites() const { return sites_.size(); }

private:
    void resolve(const Site& site);
    const Site* try_to_resolve(const Site& site);
    const Site& link_holder(const Site& site, int sides);
    Surroundings resolved_surroundings(const Site& site) const;
    Hash seed_of(const Site& site, const Neighbourhood& neighbours,
                 const content::AlgorithmVersions& versions) const;
    std::optional<RealmPlace> place_in_realm(const Site& site) const;

    const content::Catalog& catalog_;
    SiteTable sites_;
    Interiors interiors_;
    SiteRef root_;
};

/// From a realm block to one of its landscape's blocks, in the root's axes.
Path path_from(const Site& realm_block, const content::Landscape& landscape, Int3 block);

/// Of all that some sites and their windows rest on, the chunks of planets.
CostlyChunks costly_chunks_under(std::span<const SiteRef> sites);

/// A neighbourhood's share of a seed. It depends on the blocks' names alone.
Hash hash_neighbours(const Neighbourhood& neighbours, const content::Catalog& catalog);

inline Hash chunk_seed(WorldSeed world, const PathHash& path, const LineageHash& lineage,
                       const Hash& neighbours) {
    return hash_of(world, path, lineage, neighbours);
}

}  // namespace inward::generation
