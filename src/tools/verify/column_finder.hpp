// Proposes columns of one landscape: anywhere in several of its realms, or in a wanted biome.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "inward/generation/generator.hpp"
#include "inward/generation/lua/trace.hpp"
#include "inward/generation/planet/surface.hpp"

namespace inward::tools {

/// A column of one realm.
struct ColumnSpot {
    /// The realm block.
    generation::SiteRef top;
    WorldSeed seed{};
    generation::Int2 column{0};

    ColumnSpot at(generation::Int2 other) const { return {top, seed, other}; }
};

class ColumnFinder {
public:
    /// The first realm is the landscape as a world of its own, and the others are placed.
    ColumnFinder(generation::Generator& generator, Cell realm_block);

    const content::Landscape& landscape() const { return landscape_; }
    const ColumnSpot& origin() const { return realms_.front(); }
    generation::Realm realm_of(const ColumnSpot& spot) const { return {landscape_, spot.seed}; }

    /// It begins with those around the origin, where scripts put what there is only one of, and
    /// now and then gives the origin under a new seed.
    ColumnSpot anywhere();
    /// At or beside a place of that biome. Nothing if none is known. A planet may lack one, so up
    /// to `most_planets` are looked at, though each costs a simulation.
    std::optional<ColumnSpot> in_biome(std::size_t biome, std::size_t most_planets);
    void learn(const ColumnSpot& spot, const generation::ColumnPlan& plan);

    bool holds(generation::Int2 column) const;
    /// The chunk of a column that has the block at `y`.
    generation::SiteRef chunk(const ColumnSpot& spot, int y) const;

    /// Visits the chunks at the surface whose seeds pass a test, until `visit` returns true.
    void visit_surface_chunks(std::size_t tries, const std::function<bool(const Hash&)>& passes,
                              const std::function<bool(const generation::SiteRef&)>& visit);

private:
    /// Its column is the origin.
    ColumnSpot new_realm();
    std::vector<generation::Dots> maps() const;
    void map_biomes(const ColumnSpot& realm);

    generation::Generator& generator_;
    Cell realm_block_;
    const content::Landscape& landscape_;
    /// In columns. For a globe it is that of a side, short of its edges.
    int half_width_;
    Random random_;
    std::vector<ColumnSpot> realms_;
    std::size_t mapped_ = 0;
    int proposed_ = 0;
    /// By biome.
    std::vector<std::vector<ColumnSpot>> known_;
};

/// In ordinary plans. Budgets count this, so that a slow script gets fewer runs.
std::size_t cost_of_plan(const generation::ScriptTrace& trace);

/// A block in the middle of what a placing builds.
Int3 middle_of(const generation::Placing& placing, const content::Landscape& landscape);
inline generation::Int2 column_of(Int3 block) {
    return generation::Int2(block.x, block.z) >> 4;
}

}  // namespace inward::tools
