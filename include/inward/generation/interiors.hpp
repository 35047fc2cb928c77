#pragma once

#include <atomic>
#include <map>
#include <memory>
#include <mutex>
#include <set>
#include <vector>

#include "inward/core/error.hpp"
#include "inward/generation/lua/script_host.hpp"
#include "inward/generation/realm.hpp"
#include "inward/generation/realm_view.hpp"
#include "inward/generation/site.hpp"

namespace inward::generation {

using SharedBlocks = std::shared_ptr<const Blocks>;

/// Chunks that only a planet's simulation could make again.
using CostlyChunks = std::map<SiteKey, SharedBlocks>;

/// Runs interiors' scripts for any number of threads, and remembers the latest results.
class Interiors {
public:
    /// `report` hears of each type's first failure, on whichever thread met it.
    Interiors(const content::Catalog& catalog, Reporter report, PlanetOptions planets = {},
              const Reporter& print = {});

    /// A site's blocks, if they are known without running a script.
    SharedBlocks find(const Site& site) const;
    /// A failing script gives a chunk of `core:error`.
    SharedBlocks make(const Site& site, const Surroundings& surroundings);

    /// These are believed, in place of any that were given before.
    void take_on_trust(CostlyChunks chunks);

    /// For surroundings that are nowhere in the world, so a failure is not reported. Pieces of a
    /// landscape or a sculpture come as their stand-ins.
    std::optional<Blocks> imagine(const Surroundings& surroundings);

    /// Remembers nothing, and a failure is an Error.
    SharedBlocks run(const Surroundings& surroundings, bool& same_everywhere);

    std::optional<RealmView> realm_view(const Surroundings& surroundings, Likeness likeness);
    Terrain& terrain() { return terrain_; }

    std::size_t scripts_run() const { return scripts_run_; }

private:
    struct Remembered {
        SiteKey key;
        SharedBlocks blocks;
    };

    SharedBlocks paint(const Surroundings& surroundings, bool& same_everywhere);
    SharedBlocks trusted(const Site& site) const;
    void report_once(const Surroundings& surroundings, const std::string& failure);

    const content::Catalog& catalog_;
    Reporter report_;
    std::atomic<std::size_t> scripts_run_ = 0;
    ToolPool<ScriptHost> hosts_;
    Terrain terrain_;

    mutable std::mutex mutex_;
    std::set<BlockId> failed_;
    /// By type and orientation, for those that are the same everywhere.
    std::vector<SharedBlocks> fixed_;
    /// By the key's low bits. A newcomer takes its slot from whatever was there.
    std::vector<Remembered> recent_;
    CostlyChunks trusted_;
};

}  // namespace inward::generation
