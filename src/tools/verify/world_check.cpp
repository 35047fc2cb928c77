// A sample that differs is generated once more, from the packs and seed in the record. If that
// fails to give it, the program has changed. Otherwise the seed, the root or a pack has.
#include "world_check.hpp"

#include <algorithm>

#include "blame.hpp"
#include "difference.hpp"
#include "inward/core/text.hpp"
#include "observe.hpp"
#include "sources.hpp"

namespace inward::tools {
namespace {

Cause cause_of(Cause::Kind kind, std::string what) {
    Cause cause;
    cause.kind = kind;
    cause.what = std::move(what);
    return cause;
}

Cause native_cause(const std::vector<std::string>& broken) {
    if (!broken.empty())
        return cause_of(Cause::Kind::released_algorithm, join(broken, "; with it, "));
    return cause_of(Cause::Kind::released_algorithm,
                    "native code changed where no probe looks: the recorded scripts, definitions "
                    "and seed no longer give the recorded chunks");
}

/// For causes that are known from samples alone. The best lead is one whose inputs are the same.
void lead_by_a_sample(Cause& cause) {
    if (cause.effects.empty()) return;
    const auto best = std::ranges::min_element(cause.effects, {}, [](const auto& effect) {
        return std::pair(effect.first != ChunkInput::none, effect.second.shallowest.spot.depth());
    });
    cause.lead = best->second.shallowest;
    cause.witnesses = {best->second.shallowest.sample.value_or(0)};
}

class WorldCheck {
public:
    WorldCheck(CheckContext& context, std::size_t world, std::span<const Sample> samples,
               std::span<const std::size_t> checked)
        : context_(context),
          recorded_(context.record.worlds[world]),
          samples_(samples),
          options_(context.options),
          seed_(options_.seed.value_or(recorded_.seed)),
          is_(context.catalog, context.catalog.world(options_.world.value_or(recorded_.name)).root,
              seed_, ignore_failure, context.planets),
          native_(native_cause(context.broken)),
          checked_(checked) {}

    Findings run() {
        Findings findings;
        findings.checked = checked_.size();
        const std::vector<std::optional<Sample>> now = generate(is_, checked_);
        std::vector<ChangedSample> changed;
        for (std::size_t at = 0; at < checked_.size(); ++at) {
            const std::size_t sample = checked_[at];
            if (!same_cells(samples_[sample], now[at])) {
                changed.push_back({sample, &now[at]});
            } else if (samples_[sample].columns != now[at]->columns) {
                damage_.count(compare_samples(samples_, sample, now[at]));
            } else {
                continue;
            }
            if (findings.differing++ == 0)
                findings.first = compare_samples(samples_, sample, now[at]);
        }

        const std::vector<Cause> edits = changed.empty() ? std::vector<Cause>() : explain(changed);
        for (Cause* const cause : {&native_, &world_, &damage_}) lead_by_a_sample(*cause);
        if (!native_.lead) native_.witnesses = {checked_.front()};  // Any check runs the probes.
        if (native_.lead || !context_.broken.empty()) findings.causes.push_back(native_);
        if (world_.lead) findings.causes.push_back(world_);
        findings.causes.insert(findings.causes.end(), edits.begin(), edits.end());
        if (damage_.lead) findings.causes.push_back(damage_);
        return findings;
    }

private:
    std::vector<std::optional<Sample>> generate(generation::Generator& generator,
                                                std::span<const std::size_t> samples) const {
        std::vector<ChunkSpot> spots;
        for (const std::size_t sample : samples) spots.push_back(samples_[sample].spot);
        return observe(generator, spots, options_.threads, options_.shuffle);
    }

    /// Counts what the program and the world explain, and returns the causes in the packs.
    std::vector<Cause> explain(const std::vector<ChangedSample>& changed) {
        const content::Catalog& packs = context_.recorded();
        generation::Generator was(packs, packs.world(recorded_.name).root, recorded_.seed,
                                  ignore_failure, context_.planets);
        if (const std::string line = edited_line(was); !line.empty()) {
            world_.what = concat("the record's ", line,
                                 " line was edited: its chunks come from another ", line);
            for (const ChangedSample& entry : changed) count(world_, entry);
            return {};
        }

        std::vector<std::size_t> samples(changed.size());
        std::ranges::transform(changed, samples.begin(), &ChangedSample::sample);
        const std::vector<std::optional<Sample>> again = generate(was, samples);
        world_.what = world_change(was);
        std::vector<ChangedSample> by_packs;
        for (std::size_t at = 0; at < changed.size(); ++at) {
            if (!same_cells(samples_[samples[at]], again[at])) {
                count(native_, changed[at]);
                continue;
            }
            by_packs.push_back({samples[at], changed[at].now, !world_.what.empty()});
            if (by_packs.back().explained) count(world_, changed[at]);
        }
        std::vector<Cause> edits = blame_edits(context_, samples_, was, is_, by_packs, checked_);
        if (edits.empty() && world_.what.empty()) {
            // The same inputs gave two results, and no difference may go unreported.
            for (const ChangedSample& entry : by_packs) count(native_, entry);
        }
        return edits;
    }

    void count(Cause& cause, const ChangedSample& entry) const {
        cause.count(compare_samples(samples_, entry.sample, *entry.now));
    }

    /// The root's inputs rest on the seed and the world alone, and the probes cover how.
    std::string edited_line(generation::Generator& was) const {
        const Sample& root =
            *std::ranges::find(samples_, samples_[checked_.front()].world, &Sample::world);
        if (!context_.broken.empty() || root.spot != ChunkSpot()) return "";
        const ChunkInput input =
            compare_snapshots(root.spot, root.snapshot(), take_snapshot(was, *was.root())).input;
        return input == ChunkInput::seed ? "seed" : input == ChunkInput::lineage ? "world" : "";
    }

    std::string world_change(const generation::Generator& was) const {
        std::vector<std::string> changes;
        if (seed_ != recorded_.seed) {
            changes.push_back(concat("the world's seed was ",
                                     static_cast<std::int64_t>(recorded_.seed), ", is ",
                                     static_cast<std::int64_t>(seed_)));
        }
        const std::string old_root = was.catalog().name(was.root()->cell());
        const std::string new_root = is_.catalog().name(is_.root()->cell());
        if (old_root != new_root)
            changes.push_back(concat("the world's root was ", old_root, ", is ", new_root));
        return join(changes, "; ");
    }

    CheckContext& context_;
    const RecordedWorld& recorded_;
    std::span<const Sample> samples_;
    const CheckOptions& options_;
    WorldSeed seed_;
    generation::Generator is_;
    Cause native_;
    Cause world_ = cause_of(Cause::Kind::world, "");
    Cause damage_ =
        cause_of(Cause::Kind::damage,
                 "the record is damaged: a chunk's line disagrees with the cells kept for it");
    std::span<const std::size_t> checked_;
};

}  // namespace

CheckContext::CheckContext(const Record& checked, const content::Catalog& today,
                           const CheckOptions& given)
    : record(checked),
      catalog(today),
      options(given),
      broken(broken_algorithms(record.fingerprints)),
      planets(roomy_planets(options.planet_cache)) {
    // Never the player's cache: a check must see what this program simulates.
    try {
        if (!planets.cache) planets.cache = folder_.emplace().path();
    } catch (const Error&) {
        // Each version of the packs then simulates its own.
    }
}

const content::Catalog& CheckContext::recorded() {
    return recorded_ ? *recorded_ : recorded_.emplace(recorded_catalog(record));
}

const PackEdits& CheckContext::edits() {
    return edits_ ? *edits_ : edits_.emplace(recorded(), catalog);
}

Findings check_world(CheckContext& context, std::size_t world, std::span<const Sample> samples,
                     std::span<const std::size_t> checked) {
    return WorldCheck(context, world, samples, checked).run();
}

}  // namespace inward::tools
