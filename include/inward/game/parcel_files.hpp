// A parcel for a friend is a small save: its packs, that parcel, and nothing else. So it opens as a
// world of its own too, in any later Inward, with the parcel in hand.
#pragma once

#include <filesystem>

#include "inward/changes/changes.hpp"
#include "inward/core/output.hpp"

namespace inward::game {

/// As `write_output`, except that another parcel is no save until it has been saved as a world.
void export_parcel(Parcel parcel, const changes::Changes& changes, const changes::WorldFacts& facts,
                   const std::filesystem::path& file, Replace replace);
/// The last parcel of a save, for `Changes::adopt`. An Error unless a world of these facts and
/// packs generates its inside just as that save does.
changes::NamedChunkFiles read_parcel_file(const std::filesystem::path& file,
                                          const changes::WorldFacts& facts,
                                          const content::Catalog& catalog);

}  // namespace inward::game
