#include "survey.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include <boost/container/static_vector.hpp>

#include "fades.hpp"
#include "inward/generation/sculpture/part.hpp"

namespace inward::tree {
namespace {

// Factors on a block's distance. A child is 16 times farther in its own widths than its parent, and
// together these and a landmark's stay under that.
constexpr double buried_weight = 3;
constexpr double sticky_weight = 0.8;

/// A block with edits inside opens at this width, so that a build shows as soon as it can.
constexpr double marked_pixels = 0.5;
/// Of the reach. Those of them that are farther than a landmark rank beyond this, so that a city in
/// the distance cannot take the whole budget. It is low, since a closed build in the air is unseen.
constexpr double far_marked_rank = 0.35;
/// Such a city is surveyed only this much beyond where the budget last ended.
constexpr double marks_to_spare = 1.25;
constexpr double least_marks_in_play = 1.0 / 64;

/// In the cells of a planet's own chunk.
constexpr double land_top = 1;

/// A flat planet's pieces differ more from its sketch than any block from its look. So an eye above
/// one counts as lower than it is, and they fade in from higher up and over a longer time.
Vec3 as_if_from(Vec3 eye, const ActiveChunk& chunk, double reach) {
    constexpr double haste = 0.35;
    const double faded_in = fade_ends * reach;
    if (chunk.planet && chunk.globe_radius == 0 && eye.y - land_top > faded_in)
        eye.y = land_top + faded_in * std::pow((eye.y - land_top) / faded_in, haste);
    return eye;
}

/// In the cells of a planet's own chunk.
Vec3 nearest_land(Vec3 eye, const ActiveChunk& chunk) {
    if (chunk.globe_radius == 0)
        return glm::clamp(eye, Vec3(0), Vec3(chunk_side, land_top, chunk_side));
    const double radius = chunk.globe_radius + 0.5;
    return glm::clamp(eye, chunk_side / 2.0 - radius, chunk_side / 2.0 + radius);
}

/// Whether a block of a globe is under its ground, or only on sides that are turned away.
bool is_out_of_view(Step step, Vec3 eye, int radius) {
    const Vec3 place = centre_of(step.xyz()) - chunk_side / 2.0;
    const Vec3 toward = (eye - chunk_side / 2.0) * glm::sign(place);
    for (int axis = 0; axis < 3; ++axis) {
        if (std::abs(place[axis]) > radius && toward[axis] > radius - 1) return false;
    }
    return true;
}

/// In body heights. Nothing counts as nearer, or blocks would open without end where the eye is.
constexpr double nearest_distance = 0.4;

/// To the corners of a wide picture.
constexpr double cosine_of_sight = 0.55;

/// A chunk takes time to make and to fade in, so each is begun this much early.
constexpr double seconds_made_ahead = 0.1;
constexpr double seconds_faded_ahead = 0.06;

/// A planet's pieces take longer, and come all at once.
constexpr double seconds_planets_ahead = 0.4;

/// A moving eye spends up to this share of the budget, with chunks that are made before they show.
/// That spreads the burst of work when it nears a surface.
constexpr double budget_with_early = 0.7;
constexpr double least_early_weight = 0.55;

/// The box of a chunk's cells that holds all those within some distance of another box.
struct CellsWithin {
    CellsWithin(Vec3 from, Vec3 to, double distance)
        : low(glm::max(cell_at(from - distance), 0)),
          high(glm::min(cell_at(to + distance), chunk_side - 1)) {}

    unsigned row(int y, int z) const {
        const bool inside =
            y >= low.y && y <= high.y && z >= low.z && z <= high.z && low.x <= high.x;
        return inside ? CellMask::run(low.x, high.x) : 0;
    }

    Int3 low;
    Int3 high;
};

/// Finds active children for rising steps, in one pass over the node's list.
class ChildFinder {
public:
    explicit ChildFinder(const world::Node& node)
        : next_(node.children().begin()), end_(node.children().end()) {}

    ActiveChunk* operator()(Step step) {
        while (next_ != end_ && next_->first < step) ++next_;
        return next_ != end_ && next_->first == step ? next_->second->active : nullptr;
    }

private:
    world::Node::Children::const_iterator next_;
    world::Node::Children::const_iterator end_;
};

}  // namespace

void Survey::begin(const View& view, const Quality& quality, bool sticky) {
    const double pixels_per_radian = view.picture_height / (2 * half_view_slope);
    // However small the picture, the blocks beside the eye must be wholly open.
    constexpr double least_reach = 2.5;
    reach_ = std::max(pixels_per_radian / quality.opening_pixels, least_reach);
    marked_reach_ = std::max(pixels_per_radian / marked_pixels, reach_ / landmark_weight);
    skipped_marks_ = false;
    lead_ = sticky ? view.velocity * seconds_made_ahead : Vec3(0);
    faded_share_of_lead_ =
        seconds_faded_ahead / seconds_made_ahead / std::max(view.zoom_speed, 1.0);
    way_left_ = sticky ? std::pow(double{chunk_side}, -view.zoom_speed * seconds_planets_ahead) : 1;
    // Chunks lie on surfaces, so their count goes with the square of the reach.
    const double spent = static_cast<double>(std::exchange(due_, 0)) /
                         (static_cast<double>(quality.chunk_budget) * budget_with_early);
    // A coarse picture is drawn where the processor has no time to spare.
    early_weight_ = lead_ == Vec3(0) || !quality.fine
                        ? 1
                        : std::clamp(std::sqrt(spent), least_early_weight, 1.0);
    active_weight_ = sticky ? std::min(sticky_weight, early_weight_) : 1;
    approach_ = view.approach;
    landmarks_ = LandmarkWeights(view);
    facing_ = view.facing;
    view_distance_ = view.distance;
    candidates_.clear();
    nearest_planet_.reset();
}

Vec3 Survey::eye_to_come(const ActiveChunk& chunk, const Placement& placement) const {
    if (chunk.planet && way_left_ < 1) {
        const Vec3 land = nearest_land(placement.eye, chunk);
        if (glm::dot(land - placement.eye, lead_) > 0)
            return glm::mix(land, placement.eye, way_left_);
    }
    return placement.moved(lead_).eye;
}

bool Survey::is_arrived_in(const Placement& placement) const {
    return approach_ && placement.cell_size < approach_->height &&
           placement.cell_size * chunk_side > approach_->height && holds_goal(placement, approach_);
}

/// What all the blocks of one chunk share, in its cells.
struct Survey::Outlook {
    Outlook(const Survey& survey, ActiveChunk& holder, const Placement& where, double own_rank)
        : chunk(holder),
          placement(where),
          rank(own_rank),
          nearest(nearest_distance / where.cell_size) {
        // Parts end within two levels, and would otherwise all rank the same around a giant.
        if (chunk.has_parts) nearest /= 4;
        const auto counted = [&](Vec3 eye) { return as_if_from(eye, chunk, survey.reach_); };
        const Vec3 lead = survey.lead_ / placement.cell_size;
        now = counted(placement.eye);
        soon = counted(placement.eye + lead * survey.faded_share_of_lead_);
        ahead = counted(placement.eye + lead);
        to_come = counted(survey.eye_to_come(chunk, placement));
        low = glm::min(now, to_come);
        high = glm::max(now, to_come);
        if (chunk.planet || !holds_goal(placement, survey.approach_)) return;
        const Approach& approach = *survey.approach_;
        const auto pass = [&](Vec3 point) {
            const Vec3 there = placement.moved(point).eye;
            low = glm::min(low, there);
            high = glm::max(high, there);
            return there;
        };
        goal = Step(cell_at(pass(approach.goal())));
        if (!survey.is_arrived_in(placement)) return;
        for (const Vec3 point : approach.points) way.push_back(pass(point));
        nearest_on_the_way = nearest_distance * approach.height / placement.cell_size;
    }

    ActiveChunk& chunk;
    const Placement& placement;
    double rank;
    double nearest;
    /// The eye now, once a block has faded in, once it has been made, and the same for a planet.
    Vec3 now;
    Vec3 soon;
    Vec3 ahead;
    Vec3 to_come;
    /// The block that a zoom is going into.
    std::optional<Step> goal;
    /// If this is the chunk that it ends in: its last points, and `nearest` on arriving.
    boost::container::static_vector<Vec3, Approach::point_count> way;
    double nearest_on_the_way = 0;
    /// The box around all those places.
    Vec3 low;
    Vec3 high;
};

void Survey::add_inside(ActiveChunk& chunk, const Placement& placement, double own_rank) {
    if (!chunk.brick) {
        // Growing brings in a new outer level. What was drawn before it stays.
        const Outlook outlook(*this, chunk, placement, own_rank);
        for (const auto& [step, child] : chunk.node->children()) {
            if (child->active != nullptr && child->active->brick)
                consider(outlook, step, child->active, landmark_weight, false);
        }
        return;
    }
    if (chunk.planet &&
        (!nearest_planet_ || placement.distance() < nearest_planet_->placement.distance()))
        nearest_planet_ = {&chunk, placement};
    const double notable_weight = landmarks_.in(chunk, placement);
    const double unmarked_farthest =
        reach_ / active_weight_ /
        std::min(chunk.has_marks ? landmark_weight : 1, chunk.has_landmarks ? notable_weight : 1);
    const double farthest = std::max(
        unmarked_farthest, chunk.has_marks ? marked_reach_ * marks_in_play_ / active_weight_ : 0);
    skipped_marks_ = skipped_marks_ || (chunk.has_marks && marks_in_play_ < 1);
    // Most chunks are leaves, which this spares the rest.
    if (nearest_distance > farthest * placement.cell_size && !is_arrived_in(placement)) return;
    const Outlook outlook(*this, chunk, placement, own_rank);
    if (!outlook.goal && std::min(Placement{outlook.now, 1}.distance(),
                                  Placement{outlook.to_come, 1}.distance()) > farthest)
        return;
    add_blocks(outlook, farthest, notable_weight);
}

void Survey::add_blocks(const Outlook& outlook, double farthest, double notable_weight) {
    const ActiveChunk& chunk = outlook.chunk;
    const double reach = reach_ / active_weight_;
    const world::Chunk& blocks = *chunk.node->chunk;
    const CellMask& exposed = chunk.brick->exposed;
    const CellsWithin near(outlook.low, outlook.high, reach);
    const CellsWithin very_near(outlook.low, outlook.high, 1 + (reach - 1) / buried_weight);
    const CellsWithin rows(outlook.low, outlook.high, farthest);
    const auto weight_of_landmark = [&](Step step) {
        const bool plain = chunk.has_parts && generation::is_plain_part(blocks[step]);
        return std::min(notable_weight * (plain ? plain_part_weight : 1), 1.0);
    };
    prefetch_children(*chunk.node);
    ChildFinder find_active(*chunk.node);
    for (int y = rows.low.y; y <= rows.high.y; ++y) {
        for (int z = rows.low.z; z <= rows.high.z; ++z) {
            const unsigned in_reach = (exposed.row(y, z) & near.row(y, z)) | very_near.row(y, z);
            const unsigned notable =
                blocks.marked.row(y, z) | (blocks.landmarks.row(y, z) & rows.row(y, z));
            for_each_bit(notable | (blocks.detailed.row(y, z) & in_reach), [&](int x) {
                const Step step(x, y, z);
                const bool hidden = chunk.globe_radius > 0 && !blocks.marked[step] &&
                                    is_out_of_view(step, outlook.to_come, chunk.globe_radius);
                const double weight = hidden                    ? buried_weight
                                      : blocks.marked[step]     ? landmark_weight
                                      : (notable >> x & 1) != 0 ? weight_of_landmark(step)
                                      : exposed[step]           ? 1
                                                                : buried_weight;
                // A far build is not worth a simulation.
                consider(outlook, step, find_active(step), weight,
                         blocks.marked[step] && !chunk.planet);
            });
        }
    }
}

// This and `add_inside` call each other once for each level that is drawn, never over all depth.
void Survey::consider(const Outlook& outlook, Step step, ActiveChunk* active, double weight,
                      bool marked) {
    const Placement& placement = outlook.placement;
    ActiveChunk& parent = outlook.chunk;
    const Vec3 centre = centre_of(step.xyz());
    const auto squared_gap = [&](Vec3 eye) {
        const Vec3 gaps = glm::max(glm::abs(eye - centre) - 0.5, 0.0);
        return glm::dot(gaps, gaps);
    };
    const double squared_gap_now = squared_gap(outlook.now);
    const auto least_gap = [&](Vec3 eye) {
        return std::sqrt(std::min(squared_gap_now, squared_gap(eye)));
    };
    const auto weigh = [&](double gap, double nearest) {
        const double distance = std::max(gap, nearest);
        // The eye may be among buried blocks, so the nearest of them count as exposed.
        return weight > 1 ? distance + (weight - 1) * std::max(gap - 1, 0.0) : distance * weight;
    };
    const auto share_at = [&](double gap) {
        return marked ? std::max(gap, outlook.nearest) / marked_reach_
                      : weigh(gap, outlook.nearest) / reach_;
    };
    const double gap = least_gap(outlook.ahead);
    const double share = share_at(gap);
    const double share_to_come =
        parent.planet ? std::min(share, share_at(least_gap(outlook.to_come))) : share;

    // A zoom is too quick to make things as it passes them. So the block that it goes into, and
    // those along its way in there, open from its start.
    const bool is_goal = step == outlook.goal;
    double share_on_the_way = std::numeric_limits<double>::infinity();
    if (!outlook.way.empty()) {
        const double least = squared_gap(std::ranges::min(outlook.way, {}, squared_gap));
        share_on_the_way = weigh(std::sqrt(least), outlook.nearest_on_the_way) / reach_;
    }
    const double stickiness = active != nullptr && active->wanted ? active_weight_ : early_weight_;
    if (std::min(is_goal ? share_at(0) : share_to_come, share_on_the_way) * stickiness > 1 ||
        gap * placement.cell_size > view_distance_)
        return;
    due_ += std::min(share, share_on_the_way) <= 1 ? 1 : 0;

    // A planet's pieces go before any other block that is not yet due.
    double rank = marked          ? std::min(weigh(gap, outlook.nearest) / reach_,
                                             glm::mix(far_marked_rank, 1.0, share))
                  : parent.planet ? std::min(share, 1 + share_to_come / chunk_side)
                                  : share;
    // If one could outrank its parent, the end of the budget might swap the two for ever.
    rank = std::min(rank + (parent.has_parts ? outlook.rank : 0), share_on_the_way + outlook.rank);
    const float fade =
        std::max(fade_at(std::min(share_at(least_gap(outlook.soon)), share_on_the_way), fade_ends),
                 is_goal ? fade_of_goal(placement.cell_size) : 0);
    const bool out_of_sight = glm::dot(centre - placement.eye, facing_) + 1 < gap * cosine_of_sight;
    candidates_.push_back({static_cast<float>(rank), fade, step, &parent, active, out_of_sight});
    if (active != nullptr) add_inside(*active, placement.child(step), candidates_.back().rank);
}

std::span<const Candidate> Survey::best(std::size_t count) {
    const double surveyed = marks_in_play_;
    double needed = 1;
    if (candidates_.size() > count) {
        const auto first_too_many = candidates_.begin() + static_cast<std::ptrdiff_t>(count);
        std::ranges::nth_element(candidates_, first_too_many, {}, &Candidate::rank);
        const float cut = first_too_many->rank;
        candidates_.resize(count);
        std::erase_if(candidates_,
                      [cut](const Candidate& candidate) { return candidate.rank >= cut; });
        for (Candidate& candidate : candidates_)
            candidate.fade =
                std::min(candidate.fade, fade_at(candidate.rank / cut, budget_fade_ends));
        needed = (cut - far_marked_rank) / (1 - far_marked_rank);
    }
    marks_in_play_ =
        std::clamp(std::min(needed, surveyed) * marks_to_spare, least_marks_in_play, 1.0);
    skipped_marks_ = skipped_marks_ && needed > surveyed;
    return candidates_;
}

}  // namespace inward::tree
