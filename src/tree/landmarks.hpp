// How much earlier than other blocks a landmark opens, as a factor on its distance.
#pragma once

#include "active_chunk.hpp"

namespace inward::tree {

inline constexpr double landmark_weight = 0.25;
/// On top of a part's own.
inline constexpr double plain_part_weight = 1.6;

inline bool holds_goal(const Placement& placement, const std::optional<Approach>& approach) {
    return approach && placement.moved(approach->goal()).depth() > 0;
}

class LandmarkWeights {
public:
    LandmarkWeights() = default;
    explicit LandmarkWeights(const View& view);

    /// Of those in a chunk.
    double in(const ActiveChunk& chunk, const Placement& placement) const;

private:
    std::optional<Approach> approach_;
    /// The nearest walled chunk that the eye is well inside, and is not about to leave. The
    /// sculptures outside it are hidden.
    const ActiveChunk* room_ = nullptr;
    double room_cell_size_ = 0;
};

}  // namespace inward::tree
