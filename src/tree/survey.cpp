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

    const Chunk& blocks = *chunk.node->chunk;
    if (nearest > reach && !blocks.any_notable) return;
    const Int3 low = glm::max(cell_at(placement.eye - reach), 0);
    const Int3 high = glm::min(cell_at(placement.eye + reach), chunk_side - 1);
    const CellMask::Row near_columns =
        nearest <= reach && low.x <= high.x ? CellMask::run(low.x, high.x) : 0;
    ChildFinder find_active(*chunk.node);
    for (int y = 0; y < chunk_side; ++y) {
        for (int z = 0; z < chunk_side; ++z) {
            const bool near = y >= low.y && y <= high.y && z >= low.z && z <= high.z;
            const unsigned worthwhile =
                blocks.notable.row(y, z) | (near ? blocks.detailed.row(y, z) & near_columns : 0);
            for_each_bit(worthwhile, [&](int x) {
                const Step step(x, y, z);
                const double weight = blocks.notable[step]        ? notable_weight
                                      : chunk.mesh->exposed[step] ? 1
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
