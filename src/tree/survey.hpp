// Chooses the blocks to open, by their size on screen.
#pragma once

#include <vector>

#include "landmarks.hpp"

namespace inward::tree {

struct Candidate {
    /// Its weighted distance, as a share of that at which it opens. Only a planet's pieces may rank
    /// before their parent.
    float rank = 0;
    /// How far it should have faded in, if the budget has room for all.
    float fade = 0;
    Step step;
    ActiveChunk* parent = nullptr;
    /// Null if it is not active yet.
    ActiveChunk* active = nullptr;
    bool out_of_sight = false;

    /// The order of its job. Most of what is in sight comes before all that is not.
    float turn() const { return out_of_sight ? 2 * rank + 0.5F : rank; }
};

class Survey {
public:
    /// With `sticky`, a block closes at a smaller size than it opened at, and opens ahead of a
    /// moving eye.
    void begin(const View& view, const Quality& quality, bool sticky);
    /// Adds the blocks worth opening inside a chunk, and inside those of them that are active.
    void add_inside(ActiveChunk& chunk, const Placement& placement, double own_rank = 0);
    /// The best `count` at most, in no order. Equals go together, so detail coarsens evenly.
    std::span<const Candidate> best(std::size_t count);
    /// False if the budget has room for builds that this survey did not go out to. The next goes
    /// farther.
    bool complete() const { return !skipped_marks_; }

    struct NearPlanet {
        ActiveChunk* chunk;
        Placement placement;
    };
    /// Of those that are open.
    const std::optional<NearPlanet>& nearest_planet() const { return nearest_planet_; }

private:
    struct Outlook;

    /// Whether a zoom ends among this chunk's blocks, at their size.
    bool is_arrived_in(const Placement& placement) const;
    /// Where the eye will be by the time that the blocks in a chunk can be made.
    Vec3 eye_to_come(const ActiveChunk& chunk, const Placement& placement) const;
    void add_blocks(const Outlook& outlook, double farthest, double notable_weight);
    void consider(const Outlook& outlook, Step step, ActiveChunk* active, double weight,
                  bool marked);

    /// The distance, in its own widths, at which a block opens.
    double reach_ = 0;
    /// The same for a block with edits inside.
    double marked_reach_ = 0;
    /// The share of that within which they are looked for.
    double marks_in_play_ = 1;
    bool skipped_marks_ = false;
    double active_weight_ = 1;
    double early_weight_ = 1;
    /// How many of the candidates are within the reach itself.
    std::size_t due_ = 0;
    /// From the eye to where it will soon be, in body heights.
    Vec3 lead_{0};
    double faded_share_of_lead_ = 0;
    /// The share of its way to a planet that a diving eye will have left when its pieces are made.
    double way_left_ = 1;
    std::optional<Approach> approach_;
    LandmarkWeights landmarks_;
    Vec3 facing_{0};
    double view_distance_ = view_distance;
    std::vector<Candidate> candidates_;
    std::optional<NearPlanet> nearest_planet_;
};

}  // namespace inward::tree
