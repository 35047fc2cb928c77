// Proposes blocks of one type in surroundings as varied as its script can tell apart.
//
// It works like a coverage-guided fuzzer. Traces say which ancestors and neighbours the script asks
// about, its strings say which blocks it may be looking for, and a setting that showed something
// new is varied further. Every proposal is a real chunk, which a player could make with `set`.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "features.hpp"
#include "homes.hpp"

namespace inward::tools {

class SiteFinder {
public:
    /// `strings` are those of the type's scripts, in lower case. `watched` types are put beside
    /// it wherever it asks whether a neighbour is air or liquid.
    SiteFinder(generation::Generator& generator, const Homes& homes, BlockId type,
               std::set<std::string> strings, std::set<BlockId> watched = {});

    generation::SiteRef next();
    /// Learns what the script asks about.
    void learn(const generation::ScriptTrace& trace) { merge_trace(traced_, trace); }
    /// Says that the latest proposal was worth making.
    void reward();

    /// All that has been learnt.
    const generation::ScriptTrace& traced() const { return traced_; }
    /// Whether the script asks about anything that has names.
    bool asks_for_names() const;
    /// What a run was told, with all blocks that the script has no word for counted as one.
    std::vector<Feature> answers(const generation::Surroundings& around,
                                 const generation::ScriptTrace& trace);

private:
    struct Setting {
        generation::SiteRef base;
        /// These go inside the base, each inside the last.
        std::vector<Cell> ancestors;
        bool placed = true;
    };

    Setting fresh_setting();
    Setting varied(Setting setting);
    std::vector<Cell> random_ancestors();
    Cell random_ancestor();
    Cell random_variant();
    generation::SiteRef parent_for(const Setting& setting);
    void propose(const Setting& setting);
    std::uint64_t view_from(const Blocks& blocks, Step step, std::span<const std::uint64_t> kinds,
                            std::span<const std::pair<Int3, bool>> asked) const;
    std::uint64_t kind_of(Cell cell);
    const std::vector<Cell>& named_blocks();

    template <class Items>
    const auto& pick(const Items& items) {
        return items[random_.below(static_cast<int>(items.size()))];
    }

    generation::Generator& generator_;
    const content::Catalog& catalog_;
    const Homes& homes_;
    BlockId type_;
    std::set<std::string> strings_;
    std::set<BlockId> watched_;
    std::vector<Cell> named_blocks_;
    std::map<Cell, std::uint64_t> kinds_;
    Random random_;
    generation::ScriptTrace traced_;

    std::vector<generation::SiteRef> proposals_;
    std::size_t proposed_ = 0;
    /// That of the proposals.
    Setting setting_;
    bool rewarded_ = false;
    std::vector<Setting> corpus_;
    /// How often each arrangement of neighbours has been proposed.
    std::map<std::uint64_t, int> views_;
};

}  // namespace inward::tools
