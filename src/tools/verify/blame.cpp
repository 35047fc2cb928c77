#include "blame.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "difference.hpp"
#include "inward/core/text.hpp"
#include "observe.hpp"
#include "tracer.hpp"
#include "trial.hpp"

namespace inward::tools {
namespace {

/// Places in the list of edits: one, unless they work only together.
using Culprit = std::vector<std::size_t>;

/// A chunk that today's packs make differently from its recorded inputs.
struct Suspect {
    Twins chunk;
    /// The sample that led to it.
    std::size_t witness = 0;
    /// Another cause has changed its inputs, and so hides this one.
    bool hidden = false;
    bool gone = false;
    std::string failure;
    std::vector<Culprit> culprits;

    bool leads_before(const Suspect& other) const {
        return std::pair(hidden, chunk.depth) < std::pair(other.hidden, other.chunk.depth);
    }
};

class Blame {
public:
    Blame(CheckContext& context, std::span<const Sample> samples, generation::Generator& was,
          generation::Generator& is)
        : samples_(samples),
          planets_(context.planets),
          was_(was),
          tracer_(was, is),
          edits_(context.edits()),
          today_(was, is.catalog(), planets_) {}

    std::vector<Cause> run(std::span<const ChangedSample> changed,
                           std::span<const std::size_t> checked) {
        std::vector<std::pair<const Suspect*, const Suspect*>> origin_and_self;
        for (const ChangedSample& entry : changed) {
            const Twins chunk = tracer_.twins_at(samples_[entry.sample].spot);
            const Suspect* const origin =
                entry.explained ? nullptr : suspect(tracer_.origin_of(chunk), entry.sample);
            origin_and_self.emplace_back(origin, suspect(chunk, entry.sample));
        }
        for (const Suspect* const found : try_each_edit()) {
            for (const Culprit& culprit : found->culprits) {
                Group& group = groups_[culprit];
                if (group.lead != nullptr && !found->leads_before(*group.lead)) continue;
                group.lead = found;
                group.cause.witnesses = {found->witness};
            }
        }
        seek_shallower_leads(checked);
        for (std::size_t at = 0; at < changed.size(); ++at)
            count(changed[at], origin_and_self[at].first, origin_and_self[at].second);

        std::vector<Cause> causes;
        for (auto& [culprit, group] : groups_) {
            group.cause.what = describe(culprit);
            group.cause.edits = culprit;
            if (!culprit.empty()) {
                group.cause.file = edits_.list()[culprit.front()].location;
                group.cause.line = edits_.list()[culprit.front()].line;
            }
            const generation::Site& lead = *group.lead->chunk.was;
            group.cause.lead = own_difference(*group.lead, find_sample(lead, checked));
            group.cause.failure = group.lead->failure;
            causes.push_back(std::move(group.cause));
        }
        return causes;
    }

private:
    struct Group {
        const Suspect* lead = nullptr;
        Cause cause;
    };

    /// Null if today's packs make the same of the chunk's recorded inputs.
    const Suspect* suspect(const Twins& chunk, std::size_t witness) {
        const generation::Site& site = *chunk.was;
        if (const auto known = suspects_.find(site.key()); known != suspects_.end())
            return &known->second;
        const Trial::Result today = today_.run(site);
        if (!today.differs && !today.gone && today.failure.empty()) return nullptr;
        Suspect& added = suspects_[site.key()];
        added = {chunk, witness, !tracer_.same_inputs(chunk), today.gone, today.failure, {}};
        untried_.push_back(&added);
        return &added;
    }

    /// Finds the culprits of the new suspects, and returns those.
    std::vector<Suspect*> try_each_edit() {
        std::vector<Suspect*> tried = std::exchange(untried_, {});
        // Half of a refactoring breaks a script, which proves only that the script uses it.
        std::vector<Culprit> breaking(tried.size());
        for (std::size_t edit = 0; edit < edits_.list().size() && !tried.empty(); ++edit) {
            std::optional<content::Catalog> packs = edits_.with_only({&edit, 1});
            if (!packs) {
                for (Culprit& edits : breaking) edits.push_back(edit);
                continue;
            }
            Trial trial(was_, std::move(*packs), planets_);
            for (std::size_t at = 0; at < tried.size(); ++at) {
                const Trial::Result result = trial.run(*tried[at]->chunk.was);
                if (explains(result, *tried[at])) {
                    tried[at]->culprits.push_back({edit});
                } else if (!result.failure.empty()) {
                    breaking[at].push_back(edit);
                }
            }
        }
        blame_jointly(tried, std::move(breaking));
        return tried;
    }

    /// For suspects that no edit explains alone. Edits that need one another are one culprit, as
    /// when a library changes with all its callers.
    void blame_jointly(std::span<Suspect* const> suspects, std::vector<Culprit> breaking) const {
        Culprit all(edits_.list().size());
        std::iota(all.begin(), all.end(), 0);
        std::vector<std::size_t> team_of = all;
        for (std::size_t at = 0; at < suspects.size(); ++at) {
            if (!suspects[at]->culprits.empty()) continue;
            if (breaking[at].empty()) breaking[at] = all;
            for (const std::size_t edit : breaking[at]) {
                const std::size_t absorbed = team_of[edit];
                const std::size_t team = team_of[breaking[at].front()];
                std::ranges::replace(team_of, absorbed, team);
            }
        }
        for (std::size_t at = 0; at < suspects.size(); ++at) {
            if (!suspects[at]->culprits.empty()) continue;
            Culprit& team = suspects[at]->culprits.emplace_back(all);
            std::erase_if(team, [&](std::size_t edit) {
                return team_of[edit] != team_of[breaking[at].front()];
            });
        }
    }

    static bool explains(const Trial::Result& result, const Suspect& suspect) {
        if (suspect.gone) return result.gone;
        if (!result.failure.empty()) return !suspect.failure.empty();
        return result.differs;
    }

    /// An edit may change a chunk above the samples without reaching any of them through it.
    void seek_shallower_leads(std::span<const std::size_t> checked) {
        Depth deepest = 0;
        for (const auto& [culprit, group] : groups_)
            deepest = std::max(deepest, group.lead->chunk.depth);
        for (const std::size_t sample : checked) {
            const ChunkSpot& spot = samples_[sample].spot;
            tracer_.visit_upward(tracer_.twins_at(spot.up_to(deepest)), [&](const Twins& chunk) {
                // The sample itself has been tried already, if it differs at all.
                if (chunk.depth < spot.depth() && tracer_.same_inputs(chunk))
                    suspect(chunk, sample);
            });
        }
        for (const Suspect* const found : try_each_edit()) {
            for (const Culprit& culprit : found->culprits) {
                const auto entry = groups_.find(culprit);
                if (entry == groups_.end() || !found->leads_before(*entry->second.lead)) continue;
                entry->second.lead = found;
                entry->second.cause.witnesses.resize(1);
                entry->second.cause.witnesses.push_back(found->witness);
            }
        }
    }

    /// Counts a sample under what reached it from above, and under its own edits that this hid.
    void count(const ChangedSample& changed, const Suspect* origin, const Suspect* self) {
        const std::vector<Culprit> above =
            origin != nullptr ? origin->culprits : std::vector<Culprit>();
        for (const Culprit& culprit : above)
            groups_.at(culprit).cause.count(
                compare_samples(samples_, changed.sample, *changed.now));
        if (self == nullptr) return;
        for (const Culprit& culprit : self->culprits) {
            if (std::ranges::count(above, culprit) == 0)
                groups_.at(culprit).cause.count(own_difference(*self, changed.sample));
        }
    }

    std::optional<std::size_t> find_sample(const generation::Site& site,
                                           std::span<const std::size_t> checked) const {
        const ChunkSpot spot = spot_of(was_, site);
        const std::size_t world = samples_[checked.front()].world;
        const auto found = std::ranges::find_if(samples_, [&](const Sample& sample) {
            return sample.world == world && sample.spot == spot;
        });
        if (found == samples_.end()) return std::nullopt;
        return found - samples_.begin();
    }

    /// What today's packs make of the chunk's recorded inputs.
    ChunkDifference own_difference(const Suspect& suspect, std::optional<std::size_t> sample) {
        const generation::Site& site = *suspect.chunk.was;
        const ChunkSpot spot = spot_of(was_, site);
        const ChunkSnapshot was = take_snapshot(was_, site);
        ChunkSnapshot is = was;
        const generation::SharedBlocks now = today_.run(site).blocks;
        is.blocks = names_of(now ? *now : Blocks(error_cell), today_.catalog());

        ChunkDifference difference = compare_snapshots(spot, was, is);
        if (suspect.hidden) difference.detail = "given its recorded inputs, which have changed too";
        if (suspect.gone) {
            difference.detail = concat("there is no type ", difference.type, " now");
            difference.blocks.reset();
        }
        difference.sample = sample;
        return difference;
    }

    std::string describe(const Culprit& culprit) const {
        if (culprit.empty()) return "a script or a type was added that others look for";
        std::vector<std::string> parts;
        for (const std::size_t edit : culprit) parts.push_back(edits_.list()[edit].what);
        return join(parts, ", together with: ");
    }

    std::span<const Sample> samples_;
    const generation::PlanetOptions& planets_;
    generation::Generator& was_;
    Tracer tracer_;
    const PackEdits& edits_;
    Trial today_;
    std::map<generation::SiteKey, Suspect> suspects_;
    std::vector<Suspect*> untried_;
    std::map<Culprit, Group> groups_;
};

}  // namespace

std::vector<Cause> blame_edits(CheckContext& context, std::span<const Sample> samples,
                               generation::Generator& was, generation::Generator& is,
                               std::span<const ChangedSample> changed,
                               std::span<const std::size_t> checked) {
    if (changed.empty()) return {};
    std::vector<Cause> causes = Blame(context, samples, was, is).run(changed, checked);
    std::ranges::stable_sort(causes, {},
                             [](const Cause& cause) { return cause.lead->spot.depth(); });
    return causes;
}

}  // namespace inward::tools
