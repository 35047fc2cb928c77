#include "set_cover.hpp"

#include <algorithm>
#include <queue>

namespace inward::tools {

void SetCover::credit(const std::vector<Feature>& features) {
    credited_.insert(features.begin(), features.end());
    seen_.insert(features.begin(), features.end());
}

bool SetCover::offer(const generation::SiteRef& site, std::vector<Feature> features) {
    const std::size_t before = seen_.size();
    seen_.insert(features.begin(), features.end());
    if (seen_.size() == before) return false;
    std::ranges::sort(features);
    features.erase(std::unique(features.begin(), features.end()), features.end());
    offers_.emplace_back(site, std::move(features));
    return true;
}

SetCover::Choice SetCover::choose(const Features& goals, std::size_t limit) const {
    Choice choice{{}, credited_};
    // New goals, new features, and then the earlier offer.
    using Gain = std::tuple<int, int, std::ptrdiff_t>;
    const auto gain_of = [&](std::ptrdiff_t offer) {
        int new_goals = 0;
        int new_features = 0;
        for (const Feature feature : offers_[offer].second) {
            if (choice.shown.contains(feature)) continue;
            ++new_features;
            if (goals.contains(feature)) ++new_goals;
        }
        return Gain(new_goals, new_features, -offer);
    };
    std::priority_queue<Gain> queue;
    for (std::ptrdiff_t offer = 0; offer < std::ssize(offers_); ++offer) queue.push(gain_of(offer));
    // A gain only ever falls, so one that is still as it was queued is the best.
    while (!queue.empty() && choice.sites.size() < limit) {
        const Gain queued = queue.top();
        queue.pop();
        const std::ptrdiff_t offer = -std::get<2>(queued);
        const Gain gain = gain_of(offer);
        if (std::get<1>(gain) == 0) continue;
        if (gain != queued) {
            queue.push(gain);
            continue;
        }
        choice.sites.push_back(offers_[offer].first);
        choice.shown.insert(offers_[offer].second.begin(), offers_[offer].second.end());
    }
    return choice;
}

}  // namespace inward::tools
