#include "inward/render/graphics.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "inward/core/error.hpp"
#include "inward/core/text.hpp"

namespace inward::render {
namespace {

constexpr auto rungs = std::to_array<Graphics>({{tree::low_quality, 0.25},
                                                {tree::low_quality, 0.35},
                                                {tree::low_quality, 0.5},
                                                {tree::low_quality, 0.6},
                                                {tree::low_quality, 0.75},
                                                {tree::low_quality, 1},
                                                {tree::medium_quality, 0.6},
                                                {tree::medium_quality, 0.7},
                                                {tree::medium_quality, 0.85},
                                                {tree::medium_quality, 1},
                                                {tree::high_quality, 0.85},
                                                {tree::high_quality, 1}});
constexpr int least_smooth_rung = 2;
constexpr int best_medium_rung = 9;
/// Fewer could not stream that much detail in a dive.
constexpr int threads_for_high = 4;

/// They are judged by their median, so a hitch changes nothing.
constexpr std::size_t least_frames_judged = 5;
constexpr std::size_t most_frames_judged = 40;
/// The next rung costs up to half as much again.
constexpr double room_to_climb = 0.55;
constexpr double first_penalty = 15;
constexpr double smooth_seconds = 1.0 / 60;

/// The frame time at which the next rung gives way to this one. The lowest are so coarse that only
/// a game which is hard to steer comes down to them.
double most_seconds_above(int rung) {
    return rung < least_smooth_rung ? 1.0 / 14 : smooth_seconds;
}

}  // namespace

tree::Quality parse_quality(std::string_view text) {
    const auto* const found =
        std::ranges::find(tree::qualities, lower_case(text), &tree::Quality::name);
    if (found == tree::qualities.end()) fail("expected low, medium or high, not ", quote(text));
    return *found;
}

double parse_render_scale(std::string_view text) {
    const double scale = parse_finite(text).value_or(0);
    if (scale < 0.25 || scale > 2)
        fail("expected a render scale from 0.25 to 2, not ", quote(text));
    return scale;
}

AutoGraphics::AutoGraphics(bool software, int threads)
    : rung_(software ? least_smooth_rung : best_medium_rung),
      top_rung_(threads < threads_for_high ? best_medium_rung
                                           : static_cast<int>(rungs.size()) - 1) {}

const Graphics& AutoGraphics::graphics() const {
    return rungs.at(rung_);
}

void AutoGraphics::note_frame(double seconds, Size window) {
    if (std::exchange(window_, window) != window) {
        frames_.clear();
        penalty_ = penalty_left_ = 0;
    }
    penalty_left_ -= std::max(seconds, smooth_seconds);
    frames_.push_back(seconds);
    if (frames_.size() < most_frames_judged &&
        (frames_.size() < least_frames_judged ||
         std::accumulate(frames_.begin(), frames_.end(), 0.0) < 1))
        return;
    std::ranges::sort(frames_);
    const double median = frames_[frames_.size() / 2];
    frames_.clear();

    if (rung_ > 0 && median > most_seconds_above(rung_ - 1)) {
        penalty_ = penalty_left_ =
            failed_rung_ == rung_ ? std::max(2 * penalty_, first_penalty) : first_penalty;
        failed_rung_ = rung_;
        const bool far_over = median > 2 * most_seconds_above(rung_ - 2) && rung_ > 1;
        rung_ -= far_over ? 2 : 1;
    } else if (rung_ < top_rung_ && median < room_to_climb * most_seconds_above(rung_) &&
               (rung_ + 1 < failed_rung_ || penalty_left_ <= 0)) {
        ++rung_;
    }
}

}  // namespace inward::render
