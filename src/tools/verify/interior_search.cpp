// The search among interiors. It is guided by the traces of both versions of the scripts, and gives
// most of its budget to the types, and the settings, that run the changed lines.
#include <algorithm>
#include <memory>

#include "observe.hpp"
#include "search.hpp"
#include "seed_scan.hpp"
#include "set_cover.hpp"
#include "site_finder.hpp"
#include "tracing_host.hpp"

namespace inward::tools {
namespace {

/// In ordinary chunks.
constexpr std::size_t cold_turn = 8;
/// Of the budget, hot types get this many times what the cold ones get.
constexpr std::size_t hot_share = 4;
/// After these it is known what the scripts ask and draw.
constexpr std::size_t rounds_to_learn = 4;
constexpr std::size_t rare_draw_seeds_for_a_chunk = 250;
/// Tracing is slow. After a type's first runs, only so many in one are traced.
constexpr std::size_t runs_all_traced = 1000;
constexpr std::size_t runs_for_a_trace = 4;
constexpr std::size_t samples_for_a_type = 24;
/// Reaching a deeper sample costs more than it can tell.
constexpr Depth deepest_home = 40;

bool runs_any(const generation::ScriptTrace& trace, const Targets::Lines& lines) {
    return std::ranges::any_of(lines, [&](const auto& script) {
        return std::ranges::any_of(script.second,
                                   [&](int line) { return has_run(trace, script.first, line); });
    });
}

class InteriorSearch {
public:
    explicit InteriorSearch(Search& search)
        : search_(search),
          catalog_(search.was.catalog()),
          homes_(search.was),
          old_host_(catalog_),
          new_host_(search.is.catalog()) {}

    bool run(std::span<const Sample> samples, std::size_t budget) {
        for (const BlockId type : search_.targets.interiors) {
            if (add_subject(type)) return true;
        }
        add_homes(samples);
        for (std::size_t round = 0; spent_ < budget; ++round) {
            std::erase_if(subjects_, [](const auto& subject) { return subject->constant; });
            if (subjects_.empty()) break;
            if (round == rounds_to_learn) {
                add_landscapes_if_asked();
                if (try_rare_draws(budget)) return true;
            }
            const auto hot = static_cast<std::size_t>(
                std::ranges::count_if(subjects_, [](const auto& subject) { return subject->hot; }));
            const std::size_t hot_turn =
                cold_turn *
                std::max<std::size_t>(
                    hot_share * (subjects_.size() - hot) / std::max<std::size_t>(hot, 1), 1);
            for (const auto& subject : subjects_) {
                const std::size_t end = spent_ + (subject->hot ? hot_turn : cold_turn);
                while (spent_ < std::min(end, budget) && !subject->constant) {
                    if (compare(*subject, subject->finder.next())) return true;
                }
            }
        }
        return false;
    }

private:
    struct Subject {
        BlockId type;
        SiteFinder finder;
        Features seen = {};
        std::size_t runs = 0;
        /// It has run a changed line, or asked what a changed type is made of.
        bool hot = false;
        bool constant = false;
    };

    /// Says whether the type differs at first sight.
    bool add_subject(BlockId type) {
        const generation::SiteRef first =
            search_.was.placed_child(*search_.was.root(), Step(8, 8, 8), {type});
        if (search_.compare(first)) return true;
        const Cell twin = search_.is.renumbering()({type}).value_or(air_cell);
        if (catalog_[type].realm || search_.is.catalog()[twin].realm) return false;
        std::set<std::string> strings = search_.old_scripts.strings_of(type);
        strings.merge(search_.new_scripts.strings_of(twin.type));
        subjects_.push_back(std::make_unique<Subject>(Subject{
            type,
            SiteFinder(search_.was, homes_, type, std::move(strings), search_.targets.felt)}));
        return false;
    }

    /// The census misses what is generated seldom, or only in a landscape.
    void add_homes(std::span<const Sample> samples) {
        std::map<std::string, std::size_t> wanted;
        for (const auto& subject : subjects_)
            wanted[catalog_[subject->type].name] = samples_for_a_type;
        for (const BlockId type : search_.targets.felt)
            wanted[catalog_[type].name] = samples_for_a_type;
        for (const Sample& sample : samples) {
            if (sample.role == SampleRole::spread || sample.spot.depth() > deepest_home) continue;
            bool useful = false;
            for (const std::string& name : types_in(sample.snapshot().blocks)) {
                const auto left = wanted.find(name);
                if (left == wanted.end() || left->second == 0) continue;
                --left->second;
                useful = true;
            }
            if (const generation::SiteRef site = useful ? reach(search_.was, sample.spot) : nullptr)
                homes_.add(site);
        }
    }

    static std::set<std::string> types_in(const CellNames& cells) {
        std::set<std::string> types;
        const std::string* last = nullptr;
        for (const std::string& cell : cells) {
            if (last == nullptr || cell != *last) types.insert(cell.substr(0, cell.find('#')));
            last = &cell;
        }
        return types;
    }

    /// A planet costs a simulation, so it takes a script that asks which landscape it is in.
    void add_landscapes_if_asked() {
        bool names = false;
        bool realm = false;
        for (const auto& subject : subjects_) {
            names = names || subject->finder.asks_for_names();
            realm = realm || subject->finder.traced().realm;
        }
        if (names) homes_.add_landscapes(realm);
    }

    bool try_rare_draws(std::size_t budget) {
        std::vector<Subject*> chosen;
        for (const bool only_hot : {true, false}) {
            for (const auto& subject : subjects_) {
                if (subject->hot || !only_hot) chosen.push_back(subject.get());
            }
            if (!chosen.empty()) break;
        }
        for (Subject* const subject : chosen) {
            for (const generation::SiteRef& site :
                 sites_with_extreme_draws(search_.was, {subject->type},
                                          budget * rare_draw_seeds_for_a_chunk / chosen.size(),
                                          subject->finder.traced().draws)) {
                if (compare(*subject, site, true)) return true;
            }
        }
        return false;
    }

    bool compare(Subject& subject, const generation::SiteRef& site, bool traced = false) {
        const generation::Surroundings around = search_.was.surroundings(*site);
        const std::optional<generation::Surroundings> twin =
            search_.is.renumbering()(*site, around);
        ++spent_;
        if (!twin) return false;
        traced = traced || subject.runs < runs_all_traced || subject.runs % runs_for_a_trace == 0;
        ++subject.runs;
        const TracedChunk was = old_host_.paint(around, traced);
        const TracedChunk is = new_host_.paint(*twin, traced);
        spent_ += std::max(was.cost, is.cost) - 1;
        if (traced) learn(subject, around, was, is);
        return search_.conclude(site, !search_.is.renumbering().same(was.blocks, is.blocks));
    }

    void learn(Subject& subject, const generation::Surroundings& around, const TracedChunk& was,
               const TracedChunk& is) {
        const Targets& targets = search_.targets;
        const bool hot = runs_any(was.trace, targets.old_lines) ||
                         runs_any(is.trace, targets.new_lines) ||
                         (!targets.felt.empty() && was.trace.exposed.any());
        subject.hot = subject.hot || hot;
        subject.constant = was.constant && is.constant;
        merge_trace(search_.traced, is.trace);

        const std::size_t known = subject.seen.size();
        for (const TracedChunk* const side : {&was, &is}) {
            subject.finder.learn(side->trace);
            std::vector<Feature> features = subject.finder.answers(around, side->trace);
            std::ranges::copy(line_features(side->trace), std::back_inserter(features));
            // What has been seen before is new again once it goes with a changed line.
            for (const Feature feature : features) {
                subject.seen.insert(Feature{static_cast<std::uint64_t>(feature) + (hot ? 2 : 0) +
                                            (side == &is ? 1 : 0)});
            }
        }
        if (subject.seen.size() > known) subject.finder.reward();
    }

    Search& search_;
    const content::Catalog& catalog_;
    Homes homes_;
    TracingHost old_host_;
    TracingHost new_host_;
    std::vector<std::unique_ptr<Subject>> subjects_;
    std::size_t spent_ = 0;
};

}  // namespace

bool search_interiors(Search& search, std::span<const Sample> samples, std::size_t budget) {
    return InteriorSearch(search).run(samples, budget);
}

}  // namespace inward::tools
