// A check goes through the samples of each world, and then searches for every change in the packs
// that no sample has shown.
#include <algorithm>
#include <numeric>

#include "inward/core/text.hpp"
#include "observe.hpp"
#include "play_check.hpp"
#include "search.hpp"
#include "sources.hpp"
#include "world_check.hpp"

namespace inward::tools {
namespace {

/// More changes than this share so many budgets, though each gets a tenth of one at least.
constexpr std::size_t most_whole_budgets = 4;
constexpr std::size_t least_budget_share = 10;

template <class Visit>
void for_each_difference(Findings& findings, Visit&& visit) {
    if (findings.first) visit(*findings.first);
    for (Cause& cause : findings.causes) {
        if (cause.lead) visit(*cause.lead);
        for (auto& [input, effect] : cause.effects) visit(effect.shallowest);
    }
}

void merge_findings(Findings& all, Findings more) {
    all.checked += more.checked;
    all.differing += more.differing;
    if (!all.first) all.first = std::move(more.first);
    for (Cause& cause : more.causes) {
        const auto known = std::ranges::find(all.causes, cause.what, &Cause::what);
        if (known == all.causes.end()) {
            all.causes.push_back(std::move(cause));
        } else if (!known->lead) {
            *known = std::move(cause);
        } else {
            for (const auto& [input, effect] : cause.effects) {
                const auto [entry, is_new] = known->effects.emplace(input, effect);
                if (!is_new) entry->second.count += effect.count;
            }
        }
    }
}

class Check {
public:
    Check(const Record& record, const content::Catalog& catalog, const CheckOptions& options)
        : context_(record, catalog, options), record_(record), options_(options) {}

    Findings run() && {
        for (std::size_t world = 0; world < record_.worlds.size(); ++world) check_samples(world);
        if (!options_.only.empty()) return std::move(findings_);
        if (sources_of(context_.catalog, record_.sources) != record_.sources) compare_packs();
        check_play(context_, findings_);
        return std::move(findings_);
    }

private:
    void compare_packs() {
        compare_worlds();
        warn_of_new_types();
        // After that, every chunk may differ, and no search can say why.
        const bool all_explained = std::ranges::any_of(findings_.causes, [](const Cause& cause) {
            return cause.kind == Cause::Kind::released_algorithm;
        });
        if (!all_explained) search_unexplained();
    }

    void add(Findings found, std::size_t world) {
        const RecordedWorld& named = record_.worlds[world];
        if (record_.worlds.size() > 1) {
            for_each_difference(found,
                                [&](ChunkDifference& chunk) { chunk.world = describe(named); });
        }
        merge_findings(findings_, std::move(found));
    }

    void check_samples(std::size_t world) {
        const std::set<std::size_t> only(options_.only.begin(), options_.only.end());
        std::vector<std::size_t> checked;
        for (std::size_t at = 0; at < record_.samples.size(); ++at) {
            if (record_.samples[at].world == world && (only.empty() || only.contains(at)))
                checked.push_back(at);
        }
        if (!checked.empty()) add(check_world(context_, world, record_.samples, checked), world);
    }

    /// Those that are not sampled. A generator's world goes with its realm's type.
    void compare_worlds() {
        const content::Catalog& was = context_.recorded();
        const content::Catalog& is = context_.catalog;
        const std::vector<std::string> names = is.world_names();
        for (const std::string& name : was.world_names()) {
            const std::string root = was.name(was.world(name).root);
            if (std::ranges::count(record_.worlds, name, &RecordedWorld::name) > 0) continue;
            Cause cause;
            cause.kind = Cause::Kind::world;
            if (std::ranges::count(names, name) == 0) {
                if (root == name + "_realm") continue;
                cause.what = concat("the world ", name, " was removed");
            } else if (const std::string now = is.name(is.world(name).root); now != root) {
                cause.what = concat("the root of the world ", name, " was ", root, ", is ", now);
            } else {
                continue;
            }
            findings_.causes.push_back(std::move(cause));
        }
    }

    void warn_of_new_types() {
        const std::string added =
            names_of_types(types_beyond(context_.catalog, context_.recorded()), context_.catalog);
        if (added.empty()) return;
        findings_.warnings.push_back({Warning::Kind::unrecorded, "new types",
                                      concat(added, ": not in the record until 'verify update'")});
    }

    bool blamed(std::size_t edit) const {
        return std::ranges::any_of(findings_.causes, [&](const Cause& cause) {
            return std::ranges::count(cause.edits, edit) > 0;
        });
    }

    std::vector<std::size_t> unblamed() {
        std::vector<std::size_t> edits(context_.edits().list().size());
        std::iota(edits.begin(), edits.end(), 0);
        std::erase_if(edits, [&](std::size_t edit) { return blamed(edit); });
        return edits;
    }

    /// Today's packs without the edits that are known to change chunks, which would end any search.
    content::Catalog unblamed_packs() {
        const std::vector<std::size_t> edits = unblamed();
        if (edits.size() == context_.edits().list().size()) return context_.catalog;
        return context_.edits().with_only(edits).value_or(context_.catalog);
    }

    /// What some edits alone could change. If they do not load alone, the others count too.
    Targets targets_of(std::span<const std::size_t> edits, ScriptIndex& scripts) {
        std::optional<content::Catalog> packs = context_.edits().with_only(edits);
        if (!packs) packs = context_.edits().with_only(unblamed());
        return targets_between(context_.recorded(), scripts, packs ? *packs : context_.catalog);
    }

    void search_unexplained() {
        const content::Catalog& recorded = context_.recorded();
        const std::vector<PackEdit>& edits = context_.edits().list();
        ScriptIndex scripts(recorded);
        std::map<std::size_t, Targets> by_edit;
        for (const std::size_t edit : unblamed()) {
            if (Targets targets = targets_of({&edit, 1}, scripts); !targets.empty())
                by_edit[edit] = std::move(targets);
        }
        // Each edit's targets take in what the new scripts, types and packs do.
        if (by_edit.empty() && findings_.causes.empty()) {
            if (Targets targets = targets_of({}, scripts); !targets.empty())
                by_edit[edits.size()] = std::move(targets);
        }
        if (by_edit.empty()) return;

        const RecordedWorld& world = record_.worlds.front();
        generation::Generator was(recorded, recorded.world(world.name).root, world.seed,
                                  ignore_failure, context_.planets);
        const std::size_t budget =
            std::clamp(options_.budget * most_whole_budgets / by_edit.size(),
                       options_.budget / least_budget_share, options_.budget);
        const PackEdit additions{"", "the packs' new scripts and types"};
        std::optional<Trial> trial;
        for (const auto& [edit, targets] : by_edit)
            search_for(edit, edit < edits.size() ? edits[edit] : additions, targets, budget, was,
                       trial);
    }

    void search_for(std::size_t edit, const PackEdit& named, const Targets& targets,
                    std::size_t budget, generation::Generator& was, std::optional<Trial>& trial) {
        const std::span<const Sample> samples(
            record_.samples.begin(),
            std::ranges::find_if(record_.samples, [](const Sample& one) { return one.world > 0; }));
        SearchResult result;
        std::size_t chunks = 0;
        // What a search finds may be another edit's doing, and then it begins again without that.
        for (bool again = true; again && !blamed(edit);) {
            if (!trial) trial.emplace(was, unblamed_packs(), context_.planets);
            result = search_for_difference(was, *trial, targets, samples, budget);
            chunks += result.chunks;
            const std::size_t before = unblamed().size();
            if (result.difference) explain(was, *result.difference);
            again = unblamed().size() < before;
            if (again) trial.reset();
        }
        findings_.searched += chunks;
        if (blamed(edit) || (result.difference && named.what.empty())) return;
        const std::string subject =
            named.type.empty() ? named.location : concat(named.type, " in ", named.location);
        findings_.warnings.push_back(
            {Warning::Kind::unproven, subject,
             concat("changed, no difference found in ", counted(chunks, "chunk"),
                    result.unreached.empty() ? "" : "; none of them reached ",
                    join(result.unreached, " or ")),
             named.what.empty() ? "" : named.location, named.line});
    }

    /// As if the chunk had been a sample.
    void explain(generation::Generator& was, const generation::Site& site) {
        const std::vector spots{spot_of(was, site)};
        const std::vector samples{observe(was, spots, 1, std::nullopt).front().value_or(Sample())};
        Findings found = check_world(context_, 0, samples, std::vector<std::size_t>{0});
        for_each_difference(found, [](ChunkDifference& chunk) {
            chunk.searched = chunk.sample.has_value();
            chunk.sample.reset();
        });
        for (Cause& cause : found.causes) cause.witnesses.clear();
        if (found.differing > 0) add(std::move(found), 0);
    }

    CheckContext context_;
    const Record& record_;
    const CheckOptions& options_;
    Findings findings_;
};

}  // namespace

void require_fitting_options(const Record& record, const CheckOptions& options) {
    if ((options.seed || options.world) && record.worlds.size() > 1) {
        fail("the record has ", record.worlds.size(),
             " worlds, so --seed and --world cannot stand in for its own");
    }
    for (const std::size_t sample : options.only) {
        if (sample >= record.samples.size())
            fail("there is no chunk ", sample + 1, ": the record has ", record.samples.size());
    }
}

Findings check_record(const Record& record, const content::Catalog& catalog,
                      const CheckOptions& options) {
    require_fitting_options(record, options);
    if (options.recorded_packs) return Check(record, recorded_catalog(record), options).run();
    require_recorded_packs(record, catalog);
    const content::Catalog at_its_versions({catalog.packs().begin(), catalog.packs().end()},
                                           versions_in(record.fingerprints));
    Findings findings = Check(record, at_its_versions, options).run();
    for (const std::string& change : newer_algorithms(record.fingerprints)) {
        findings.warnings.push_back({Warning::Kind::unrecorded, "new worlds",
                                     change + ": not in the record until 'verify update'"});
    }
    return findings;
}

}  // namespace inward::tools
