// Rule 6: what a save must know, so that no update alters its world.
#pragma once

#include <filesystem>

#include "inward/changes/storage/save_state.hpp"
#include "inward/content/catalog.hpp"

namespace inward::game {

/// With the newest version of each native algorithm, unless the catalog names others.
changes::WorldFacts new_world_facts(const content::Catalog& catalog, std::string_view world,
                                    WorldSeed seed);
/// For a catalog that has gained editions or sets. Old types keep their places in the list.
changes::WorldFacts extended_facts(const changes::WorldFacts& old, const content::Catalog& catalog);

/// Refuses a save that only a newer Inward can play: one that needs another version of an
/// algorithm, or has an unknown section. That is no damage.
void expect_supported(const changes::WorldFacts& facts, const changes::SaveState& state,
                      const std::filesystem::path& save);

}  // namespace inward::game
