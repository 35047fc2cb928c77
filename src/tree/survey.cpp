#include "survey.hpp"

#include <algorithm>

namespace inward {
namespace {

// Factors on a block's distance. A child is 16 times farther in its own widths than its parent, and
// together these stay under that.
constexpr double buried_weight = 3;
constexpr double notable_weight = 0.25;
constexpr double sticky_weight = 0.8;

/// In body heights. Nothing counts as nearer, or blocks would open without end where the eye is.
constexpr double nearest_distance = 0.4;

/// The box of a chunk's cells that holds all those within some distance of a point.
struct CellsWithin {
    CellsWithin(Vec3 point, double distance)
        : low(glm::max(cell_at(point - distance), 0)),
          high(glm::min(cell_at(point + distance), chunk_side - 1)) {}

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
    explicit ChildFinder(const Node& node)
        : next_(node.children().begin()), end_(node.children().end()) {}

    ActiveChunk* operator()(Step step) {
        while (next_ != end_ && next_->first < step) ++next_;
        return next_ != end_ && next_->first == step ? next_->second->active : nullptr;
    }

private:
    Node::Children::const_iterator next_;
    Node::Children::const_iterator end_;
};

}  // namespace

void Survey::begin(const View& view, const Quality& quality, bool sticky) {
    reach_ = view.picture_height / (2 * half_view_slope) / quality.opening_pixels;
    active_weight_ = sticky ? sticky_weight : 1;
    candidates_.clear();
}

void Survey::add_inside(ActiveChunk& chunk, const Placement& placement) {
    const double reach = reach_ / active_weight_;
    const double nearest = std::max(placement.distance(), nearest_distance / placement.cell_size);
    if (nearest * notable_weight > reach) return;

    if (chunk.stage != ActiveChunk::Stage::meshed) {
        // Growing brings in a new outer level. What was drawn before it stays.
        for (const auto& [step, child] : chunk.node->children()) {
            ActiveChunk* const active = child->active;
            if (active != nullptr && active->stage == ActiveChunk::Stage::meshed) {
                consider(chunk, placement, step, active, 1);
            }
        }
        return;
    }

    if (nearest > reach && !chunk.has_notable) return;
    const Chunk& blocks = *chunk.node->chunk;
    const CellMask& exposed = chunk.mesh->exposed;
    const CellsWithin near(placement.eye, reach);
    const CellsWithin very_near(placement.eye, reach / buried_weight);
    const CellsWithin rows(placement.eye, chunk.has_notable ? reach / notable_weight : reach);
    ChildFinder find_active(*chunk.node);
    for (int y = rows.low.y; y <= rows.high.y; ++y) {
        for (int z = rows.low.z; z <= rows.high.z; ++z) {
            const unsigned in_reach = (exposed.row(y, z) & near.row(y, z)) | very_near.row(y, z);
            for_each_bit(blocks.notable.row(y, z) | (blocks.detailed.row(y, z) & in_reach),
                         [&](int x) {
                             const Step step(x, y, z);
                             const double weight = blocks.notable[step] ? notable_weight
                                                   : exposed[step]      ? 1
                                                                        : buried_weight;
                             consider(chunk, placement, step, find_active(step), weight);
                         });
        }
    }
}

// This and `add_inside` call each other once for each level that is drawn, never over all depth.
void Survey::consider(ActiveChunk& parent, const Placement& placement, Step step,
                      ActiveChunk* active, double weight) {
    const Vec3 gap = glm::max(glm::abs(placement.eye - centre_of(step.xyz())) - 0.5, 0.0);
    const double distance_squared = glm::dot(gap, gap);
    const double nearest = nearest_distance / placement.cell_size;
    if (active != nullptr && active->wanted) weight *= active_weight_;
    const double rank = std::max(distance_squared, nearest * nearest) * weight * weight;
    if (rank > reach_ * reach_) return;
    if (distance_squared * placement.cell_size * placement.cell_size >
        view_distance * view_distance)
        return;

    candidates_.push_back({static_cast<float>(rank), step, &parent, active});
    if (active != nullptr) add_inside(*active, placement.child(step));
}

std::span<const Candidate> Survey::best(std::size_t count) {
    if (candidates_.size() > count) {
        const auto first_too_many = candidates_.begin() + static_cast<std::ptrdiff_t>(count);
        std::ranges::nth_element(candidates_, first_too_many, {}, &Candidate::rank);
        const float cut = first_too_many->rank;
        candidates_.resize(count);
        std::erase_if(candidates_,
                      [cut](const Candidate& candidate) { return candidate.rank >= cut; });
    }
    return candidates_;
}

}  // namespace inward
