// Between a generator's sites and what a record says of them.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "inward/generation/generator.hpp"
#include "inward/tools/verify/record.hpp"

namespace inward::tools {

/// The cell of that name, if the catalog has its type.
std::optional<Cell> find_cell(const content::Catalog& catalog, std::string_view name);
/// Parts' variants would be most of a record, so the first part has a digest of them all, and the
/// rest none.
CellNames names_of(const Blocks& blocks, const content::Catalog& catalog);
/// The placeable types that the other catalog lacks.
std::vector<Cell> types_beyond(const content::Catalog& catalog, const content::Catalog& other);
std::string names_of_types(std::span<const Cell> types, const content::Catalog& catalog);

/// Null if one of the spot's placed blocks is of a type that the generator lacks.
generation::SiteRef reach(generation::Generator& generator, const ChunkSpot& spot);
ChunkSpot spot_of(const generation::Generator& generator, const generation::Site& site);
ChunkSnapshot take_snapshot(generation::Generator& generator, const generation::Site& site);

/// A sample for each spot that can be reached, in the spots' order whatever the order of the work.
std::vector<std::optional<Sample>> observe(generation::Generator& generator,
                                           std::span<const ChunkSpot> spots, int threads,
                                           std::optional<std::uint64_t> shuffle);

/// Whether the chunk and its inputs are the same, whatever the columns say.
bool same_cells(const Sample& recorded, const std::optional<Sample>& observed);

/// Samples go back and forth among planets, so far more stay in memory than in a game.
inline generation::PlanetOptions roomy_planets(std::optional<std::filesystem::path> cache = {}) {
    return {std::move(cache), {}, std::size_t{256} << 20};
}

/// A Reporter for checks, where a failing script shows as a difference.
inline void ignore_failure(const std::string& /*message*/) {}

}  // namespace inward::tools
