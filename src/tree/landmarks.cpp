#include "landmarks.hpp"

namespace inward::tree {
namespace {

/// A closed part is far cruder than a closed block, so those around the eye open very early. But
/// there may be hundreds of sculptures around, so that ends this many cells outside each.
constexpr double nearest_part_weight = 0.1;
constexpr double parts_notable_outside_walls = 5;
constexpr double parts_notable_in_the_open = 32;

}  // namespace

LandmarkWeights::LandmarkWeights(const View& view) : approach_(view.approach) {
    constexpr double least_depth = 1.5;
    Placement placement{view.eye.offset, 1 / view.body_height};
    for (const world::Node* node = view.eye.chunk.get();
         node != nullptr && placement.cell_size < view_distance;
         placement = placement.parent(node->step()), node = node->parent()) {
        if (node->active != nullptr && node->active->walls != Walls::none &&
            placement.depth() > least_depth && (!approach_ || holds_goal(placement, approach_))) {
            room_ = node->active;
            room_cell_size_ = placement.cell_size;
            return;
        }
    }
}

double LandmarkWeights::in(const ActiveChunk& chunk, const Placement& placement) const {
    if (!chunk.has_parts) return landmark_weight;
    if (room_ != nullptr && &chunk != room_ && placement.cell_size > room_cell_size_ / 2)
        return room_->walls == Walls::solid ? 1 : landmark_weight;
    const double distance = holds_goal(placement, approach_) ? 0 : placement.distance();
    const double far = distance / (chunk.walls == Walls::solid ? parts_notable_outside_walls
                                                               : parts_notable_in_the_open);
    return glm::mix(nearest_part_weight, 1.0, std::min(far * far, 1.0));
}

}  // namespace inward::tree
