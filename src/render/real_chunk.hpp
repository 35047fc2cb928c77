// The reference's own tree of chunks, each made when a ray first asks for it. One thread owns it.
#pragma once

#include <map>
#include <mutex>
#include <optional>

#include "inward/tree/light/light_volume.hpp"
#include "inward/world/world.hpp"

namespace inward::render {

/// The world is not thread-safe, so threads take turns at the edited part of it.
struct SharedWorld {
    world::World& world;
    std::mutex turn;
};

class RealChunk {
public:
    /// An empty chunk with the horizon in its cells from 0 to 2.
    RealChunk(SharedWorld& shared, const world::Horizon& horizon);
    RealChunk(const RealChunk&) = delete;
    RealChunk& operator=(const RealChunk&) = delete;
    ~RealChunk();

    Cell block(Step step) const { return chunk_ ? (*chunk_->apparent)[step] : air_cell; }
    /// The one that it is the inside of.
    Cell own_block() const { return site_->cell(); }
    Orientation orientation(Step step) const { return orientations_.of(step); }
    /// Whether a block holds anything but itself.
    bool opens(Step step) const {
        return chunk_ ? chunk_->detailed[step] || chunk_->marked[step] : children_.contains(step);
    }
    RealChunk& child(Step step);
    const tree::LightVolume& light();

    /// Lets go of every chunk that has not been asked for since the last call.
    void forget_unused();

private:
    /// With a node, the caller must have the turn.
    RealChunk(RealChunk& parent, Step step, generation::SiteRef site, world::NodeRef node);

    RealChunk* beside(Int3 offset);
    const tree::Profile& profile();

    SharedWorld& shared_;
    RealChunk* parent_ = nullptr;
    Step step_;
    generation::SiteRef site_;
    /// Null if nothing in it or beneath it was edited.
    world::NodeRef node_;
    world::SharedChunk chunk_;
    generation::Orientations orientations_;
    std::optional<tree::Profile> profile_;
    std::unique_ptr<tree::LightVolume> light_;
    std::map<Step, std::unique_ptr<RealChunk>> children_;
    bool used_ = true;
};

}  // namespace inward::render
