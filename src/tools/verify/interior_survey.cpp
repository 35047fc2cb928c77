// Looks for chunks that take each branch of each interior's script, and that seat each guest.
#include <algorithm>
#include <deque>

#include "inward/generation/guests.hpp"
#include "observe.hpp"
#include "sampling.hpp"
#include "seed_scan.hpp"
#include "site_finder.hpp"
#include "survey.hpp"
#include "tracing_host.hpp"

namespace inward::tools {
namespace {

// These budgets are in ordinary chunks. A type's first turn ends after so many with nothing new.
constexpr std::size_t usual_patience = 16;
constexpr std::size_t patience_with_names = 128;
constexpr std::size_t longest_first_turn = 1024;
/// Shared by the types whose scripts still have lines that nothing has reached.
constexpr std::size_t budget_for_rare_lines = 8000;
constexpr std::size_t later_turn = 64;
/// In seeds, and shared likewise.
constexpr std::size_t tries_for_rare_draws = 2'000'000;
constexpr std::size_t seats_tried = 8;

class InteriorSurvey {
public:
    explicit InteriorSurvey(PackSurvey& survey)
        : survey_(survey),
          generator_(survey.generator),
          catalog_(generator_.catalog()),
          host_(catalog_) {
        for (const Cell cell : catalog_.placeable()) {
            if (!catalog_[cell].has_interior() || catalog_[cell].realm) continue;
            subjects_.push_back({cell, SiteFinder(generator_, survey.homes, cell.type,
                                                  survey.scripts.strings_of(cell.type))});
        }
    }

    void run() {
        for (Subject& subject : subjects_) credit_placed_sample(subject);
        for (Subject& subject : subjects_) take_first_turn(subject);
        for (Subject& subject : subjects_) seat_each_guest(subject);
        try_rare_draws();
        for (const std::size_t end = spent_ + budget_for_rare_lines; spent_ < end;) {
            const std::vector<Subject*> waiting = unfinished();
            if (waiting.empty()) break;
            for (Subject* const subject : waiting) {
                for (const std::size_t until = spent_ + later_turn; spent_ < until;)
                    try_next(*subject);
            }
        }
    }

private:
    struct Subject {
        Cell block;
        SiteFinder finder;
        bool constant = false;
    };

    /// None if its script fails there.
    std::vector<Feature> features_at(Subject& subject, const generation::Site& site) {
        const generation::Surroundings around = generator_.surroundings(site);
        const TracedChunk painted = host_.paint(around);
        spent_ += painted.cost;
        subject.finder.learn(painted.trace);
        subject.constant = painted.constant;
        if (!painted.failure.empty()) {
            survey_.failures.try_emplace(
                subject.block.type,
                concat(painted.failure, " (at ",
                       describe(spot_of(generator_, site), catalog_.name(site.cell())), ")"));
            return {};
        }
        if (std::ranges::count(around.neighbours.values, error_cell) > 0) return {};

        std::vector<Feature> features = line_features(painted.trace);
        if (!painted.constant) {
            std::ranges::copy(subject.finder.answers(around, painted.trace),
                              std::back_inserter(features));
        }
        for (const Cell cell : painted.blocks.palette()) {
            // Erosion lets in whatever liquid is near, which says nothing of the script.
            if (catalog_[cell].fluid() && painted.trace.exposed.any()) continue;
            features.push_back(feature_of(FeatureKind::output, catalog_[subject.block].name,
                                          catalog_[cell].name_hash));
        }
        for (const std::string& guest : painted.seated)
            features.push_back(feature_of(FeatureKind::guest, guest));
        return features;
    }

    bool offer(Subject& subject, const generation::SiteRef& site) {
        if (!survey_.cover.offer(site, features_at(subject, *site))) return false;
        survey_.homes.add(site);
        return true;
    }

    bool try_next(Subject& subject) {
        const bool novel = offer(subject, subject.finder.next());
        if (novel) subject.finder.reward();
        return novel;
    }

    void credit_placed_sample(Subject& subject) {
        const generation::SiteRef site = reach(generator_, placed_spot(catalog_, subject.block));
        survey_.cover.credit(features_at(subject, *site));
    }

    void take_first_turn(Subject& subject) {
        const std::size_t end = spent_ + longest_first_turn;
        for (std::size_t last_news = spent_; !subject.constant && spent_ < end;) {
            if (try_next(subject)) last_news = spent_;
            if (spent_ - last_news >=
                (subject.finder.asks_for_names() ? patience_with_names : usual_patience))
                break;
        }
    }

    void seat_each_guest(Subject& subject) {
        for (const content::Guest& guest : catalog_[subject.block].guests) {
            const Feature seated = feature_of(FeatureKind::guest, guest.name);
            if (survey_.cover.has(seated)) continue;
            for (const generation::SiteRef& site : sites_with_seeds(
                     generator_, subject.block, guest_tries_in_air, seats_tried,
                     [&](const Hash& seed) { return generation::is_drawn(guest, seed); }))
                offer(subject, site);
        }
    }

    void try_rare_draws() {
        const std::vector<Subject*> waiting = unfinished();
        for (Subject* const subject : waiting) {
            for (const generation::SiteRef& site : sites_with_extreme_draws(
                     generator_, subject->block, tries_for_rare_draws / waiting.size(),
                     subject->finder.traced().draws))
                offer(*subject, site);
        }
    }

    std::vector<Subject*> unfinished() {
        std::vector<Subject*> found;
        for (Subject& subject : subjects_) {
            const bool lacks_guest = std::ranges::any_of(
                catalog_[subject.block].guests, [&](const content::Guest& guest) {
                    return !survey_.cover.has(feature_of(FeatureKind::guest, guest.name));
                });
            if (!subject.constant && (lacks_guest || survey_.lacks_lines(subject.finder.traced())))
                found.push_back(&subject);
        }
        return found;
    }

    PackSurvey& survey_;
    generation::Generator& generator_;
    const content::Catalog& catalog_;
    TracingHost host_;
    std::deque<Subject> subjects_;
    std::size_t spent_ = 0;
};

}  // namespace

void survey_interiors(PackSurvey& survey) {
    InteriorSurvey(survey).run();
}

}  // namespace inward::tools
