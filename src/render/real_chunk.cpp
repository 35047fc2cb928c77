#include "real_chunk.hpp"

namespace inward::render {

RealChunk::RealChunk(SharedWorld& shared, const world::Horizon& horizon) : shared_(shared) {
    const std::scoped_lock turn(shared_.turn);
    world::Horizon::for_each_offset([&](Int3 offset) {
        if (const world::NodeRef& node = horizon[offset]) {
            const Step step(offset + 1);
            children_[step].reset(
                new RealChunk(*this, step, shared_.world.identify(*node).site, node));
        }
    });
}

RealChunk::RealChunk(RealChunk& parent, Step step, generation::SiteRef site, world::NodeRef node)
    : shared_(parent.shared_),
      parent_(&parent),
      step_(step),
      site_(std::move(site)),
      node_(std::move(node)),
      chunk_(world::current_chunk(*site_, node_ ? shared_.world.changes_of(*node_) : nullptr,
                                  shared_.world.generator())),
      orientations_(*site_, shared_.world.catalog()) {}

RealChunk::~RealChunk() {
    if (!node_) return;
    const std::scoped_lock turn(shared_.turn);
    node_.reset();
}

RealChunk& RealChunk::child(Step step) {
    auto found = children_.find(step);
    if (found == children_.end()) {
        const changes::Change change = world::change_at(chunk_->changes, step);
        std::unique_lock turn(shared_.turn, std::defer_lock);
        if (change.filled()) turn.lock();
        const world::NodeRef node = change.filled() ? node_->child(step) : nullptr;
        const generation::SiteRef site =
            node ? shared_.world.identify(*node).site
                 : world::current_child(*site_, change, shared_.world.generator());
        std::unique_ptr<RealChunk> made(new RealChunk(*this, step, site, node));
        found = children_.emplace(step, std::move(made)).first;
    }
    found->second->used_ = true;
    return *found->second;
}

/// Null beyond the horizon.
RealChunk* RealChunk::beside(Int3 offset) {
    if (offset == Int3(0)) return this;
    if (parent_ == nullptr) return nullptr;
    const Int3 cell = step_.xyz() + offset;
    RealChunk* const holder = parent_->beside(chunk_of(cell));
    if (holder == nullptr || (!holder->chunk_ && !holder->opens(Step(cell)))) return nullptr;
    return &holder->child(Step(cell));
}

const tree::Profile& RealChunk::profile() {
    return profile_ ? *profile_ : profile_.emplace(*chunk_->blocks, shared_.world.catalog());
}

const tree::LightVolume& RealChunk::light() {
    if (light_) return *light_;
    tree::Profiles chunks;
    tree::Profiles::for_each_offset([&](Int3 offset) {
        if (RealChunk* const other = beside(offset)) chunks[offset] = &other->profile();
    });
    light_ = std::make_unique<tree::LightVolume>(tree::Flood(chunks, site_->orientation().up()),
                                                 shared_.world.catalog()[site_->cell()].ambient);
    return *light_;
}

void RealChunk::forget_unused() {
    if (chunk_) std::erase_if(children_, [](const auto& child) { return !child.second->used_; });
    for (const auto& [step, child] : children_) {
        child->used_ = false;
        child->forget_unused();
    }
}

}  // namespace inward::render
