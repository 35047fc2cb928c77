#include "inward/world/vicinity.hpp"

#include <algorithm>

namespace inward::world {

// Both lists are searched from the back, since a query is usually near the last one.

const Vicinity::Loaded& Vicinity::holder(Int3 block) {
    const Int3 at = chunk_of(block);
    const auto found = std::ranges::find(holders_.rbegin(), holders_.rend(), at, &Loaded::at);
    if (found != holders_.rend()) return *found;
    const NodeRef node = centre_->beside(at);
    return holders_.emplace_back(Loaded{at, node, node ? world_.load(*node) : nullptr});
}

Vicinity::Block Vicinity::block(Int3 at) {
    const Chunk* const chunk = holder(at).chunk.get();
    if (chunk == nullptr) return {void_cell};
    const Step step(at);
    const Cell own = (*chunk)[step];
    return {(*chunk->apparent)[step],
            chunk->marked[step] || own == realm_cell || is_part(own.type)};
}

NodeRef Vicinity::node(Int3 block) {
    const NodeRef& chunk = holder(block).node;
    return chunk ? chunk->child(Step(block)) : nullptr;
}

const Chunk* Vicinity::inside(Int3 block) {
    const Block outside = this->block(block);
    if (!outside.marked && !type(outside.cell).has_interior()) return nullptr;
    const auto found =
        std::ranges::find(interiors_.rbegin(), interiors_.rend(), block, &Loaded::at);
    if (found != interiors_.rend()) return found->chunk.get();
    const NodeRef opened = node(block);
    return interiors_.emplace_back(Loaded{block, opened, world_.load(*opened)}).chunk.get();
}

Orientation Vicinity::orientation(Int3 block) {
    const NodeRef place = node(block);
    return world_.identify(place ? *place : *centre_).site->orientation();
}

Cell Vicinity::grain(Int3 at) {
    const Chunk* const chunk = inside(chunk_of(at));
    return chunk != nullptr ? (*chunk->apparent)[Step(at)] : block(chunk_of(at)).cell;
}

}  // namespace inward::world
