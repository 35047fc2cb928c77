// How far a block should have faded in.
#pragma once

#include <algorithm>
#include <cmath>

namespace inward::tree {

/// A block fades in between these shares of the distance at which it opens. The gap before the
/// first is the workers' time to make it.
inline constexpr float fade_begins = 0.96F;
inline constexpr float fade_ends = 0.45F;
/// Where the budget ends, the same happens over a narrower band.
inline constexpr float budget_fade_ends = 0.7F;

/// Even in the logarithm, which is even in time for a steady zoom.
inline float fade_at(double share_of_reach, float ends) {
    if (share_of_reach <= ends) return 1;
    if (share_of_reach >= fade_begins) return 0;
    return std::log(fade_begins / static_cast<float>(share_of_reach)) /
           std::log(fade_begins / ends);
}

/// By its width in body heights. It has faded in when a zoom is 60% of the way through its level.
inline float fade_of_goal(double width) {
    constexpr double first_width = 0.55;
    constexpr double last_width = 3;
    return static_cast<float>(
        std::clamp(std::log(width / first_width) / std::log(last_width / first_width), 0.0, 1.0));
}

}  // namespace inward::tree
