// Short runs of seeded, random play in an empty world. Each is about one behaviour, creature or
// pack script, and ends in a digest of all that happened.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "inward/content/catalog.hpp"
#include "inward/core/error.hpp"

namespace inward::tools {

struct Rehearsal {
    /// As in `block/mine:bell`, `creature/mine:moth` or `pack/mine`.
    std::string subject;
    /// The other blocks and items that take part. A record keeps them, so that a pack which only
    /// gains a block plays as it did.
    std::vector<std::string> cast;
    /// Empty if the packs no longer have its subject.
    std::string digest{};
    /// Its subject's script and all that it may require, as `pack:file.lua`.
    std::set<std::string> scripts{};
};

/// One for each subject that the packs have, not yet played.
std::vector<Rehearsal> plan_rehearsals(const content::Catalog& catalog);

/// Scripts see `world` as the world's name. Each `take` is another run of chance, and `report`
/// hears of each script's first failure.
void rehearse(std::span<Rehearsal> rehearsals, const content::Catalog& catalog,
              const std::string& world, int take = 0, const Reporter& report = {});

}  // namespace inward::tools
