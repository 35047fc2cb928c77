// Rule 6: what a save must know, so that no update alters its world.
#pragma once

#include <filesystem>

#include "inward/changes/storage/save_state.hpp"
#include "inward/content/catalog.hpp"

namespace inward::game {

/// With the newest version of each native algorithm.
changes::WorldFacts new_world_facts(const content::Catalog& catalog, std::string_view world,
                                    WorldSeed seed);

/// Refuses a world that needs an algorithm which this program lacks, or that its packs do not fit.
void expect_playable(const changes::WorldFacts& facts, const content::Catalog& catalog,
                     const std::filesystem::path& save);
void expect_algorithms(const changes::WorldFacts& facts, const std::filesystem::path& save);

}  // namespace inward::game
