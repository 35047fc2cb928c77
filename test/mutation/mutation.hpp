// The mutation test: does `check` on a default record fail just the mutants that change a block,
// or what happens in play?
#pragma once

#include <ostream>

#include "brute_force.hpp"
#include "brute_play.hpp"
#include "inward/core/files.hpp"
#include "inward/tools/verify/verify.hpp"
#include "mutants.hpp"
#include "support/namespaces.hpp"

namespace inward::test {

struct MutationScore {
    /// Of those that brute force shows to change something.
    std::size_t caught_by_samples = 0;
    std::size_t caught_by_search = 0;
    std::size_t missed = 0;
    /// Brute force found nothing, but the chunk that `check` names does differ.
    std::size_t found_by_check_alone = 0;
    // The harmless ones.
    std::size_t passed = 0;
    std::size_t passed_with_warning = 0;
    std::size_t wrongly_failed = 0;

    std::size_t caught() const { return caught_by_samples + caught_by_search; }
};

class MutationRun {
public:
    MutationRun(Pack pack, const std::string& world, std::size_t brute_force_chunks)
        : pack_(std::move(pack)),
          catalog_({pack_}),
          record_(make_record(catalog_, {{{world, WorldSeed{}}}}).record),
          brute_force_(catalog_, catalog_.world(world).root, {planets_.path()}, brute_force_chunks),
          brute_play_(catalog_, static_cast<int>(brute_force_chunks / chunks_for_a_scene)) {}

    /// Writes a line for each mutant.
    void run(std::size_t count, std::uint64_t seed, MutationScore& score, std::ostream& log) {
        Mutator mutator(pack_, seed);
        for (std::size_t left = count; left > 0; --left) {
            const Mutant mutant = mutator.next();
            const auto [tally, verdict] = judge(mutant);
            ++(score.*tally);
            log << verdict << ": " << pack_.id() << '/' << mutant.change << '\n' << std::flush;
        }
    }

private:
    static constexpr std::size_t chunks_for_a_scene = 200;

    std::pair<std::size_t MutationScore::*, std::string_view> judge(const Mutant& mutant) {
        const Findings findings = check(mutant);
        const bool failed = !findings.causes.empty();
        if (brute_force_.finds_a_change(mutant.catalog, mutant.file) ||
            brute_play_.finds_a_change(mutant.catalog)) {
            if (!failed) return {&MutationScore::missed, "MISSED"};
            if (findings.first && findings.first->searched)
                return {&MutationScore::caught_by_search, "caught by the search"};
            return {&MutationScore::caught_by_samples, "caught by the samples"};
        }
        if (!failed && findings.warnings.empty()) return {&MutationScore::passed, "passed"};
        if (!failed) return {&MutationScore::passed_with_warning, "passed with a warning"};
        const bool proven = std::ranges::any_of(findings.causes, [&](const Cause& cause) {
            if (cause.kind == Cause::Kind::play) return plays_otherwise(mutant, cause);
            return cause.lead && brute_force_.differs_at(mutant.catalog, cause.lead->spot.path,
                                                         cause.lead->spot.placed);
        });
        if (proven) return {&MutationScore::found_by_check_alone, "found by check alone"};
        return {&MutationScore::wrongly_failed, "WRONGLY FAILED"};
    }

    /// In one of the first takes of a rehearsal that it names.
    bool plays_otherwise(const Mutant& mutant, const Cause& cause) const {
        std::vector<Rehearsal> was{
            *std::ranges::find(record_.rehearsals, cause.subjects.at(0), &Rehearsal::subject)};
        std::vector<Rehearsal> is = was;
        for (int take = 0; take <= 8 && was[0].digest == is[0].digest; ++take) {
            rehearse(was, catalog_, record_.worlds[0].name, take);
            rehearse(is, mutant.catalog, record_.worlds[0].name, take);
        }
        return was[0].digest != is[0].digest;
    }

    /// If some samples differ, the whole check fails too. Most of its time goes on deep paths and
    /// on landscapes, so it runs only for a mutant that the likeliest samples pass.
    Findings check(const Mutant& mutant) const {
        CheckOptions options;
        options.planet_cache = planets_.path();
        for (std::size_t at = 0; at < record_.samples.size(); ++at) {
            const Sample& sample = record_.samples[at];
            if (sample.spot.depth() <= 12 && is_likely(sample, mutant.file))
                options.only.push_back(at);
        }
        if (!options.only.empty()) {
            Findings some = check_record(record_, mutant.catalog, options);
            if (!some.causes.empty()) return some;
        }
        options.only.clear();
        return check_record(record_, mutant.catalog, options);
    }

    bool is_likely(const Sample& sample, const std::string& file) const {
        if (sample.columns.block != "core:realm") {
            return !file.starts_with("generators/") &&
                   (file.starts_with("lib/") ||
                    catalog_[catalog_.parse(sample.columns.block)].interior == file);
        }
        return std::ranges::any_of(sample.spot.placed, [&](const auto& placed) {
            const Landscape* const land = catalog_.landscape_in(catalog_.parse(placed.second).type);
            return land != nullptr && file.starts_with(land->folder);
        });
    }

    Pack pack_;
    Catalog catalog_;
    Record record_;
    TemporaryFolder planets_;
    BruteForce brute_force_;
    BrutePlay brute_play_;
};

}  // namespace inward::test
