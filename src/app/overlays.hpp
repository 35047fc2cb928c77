#pragma once

#include "inward/tools/packs/scratch_world.hpp"
#include "played_world.hpp"

namespace inward::app {

/// What developers and the authors of packs see over the world.
class Overlays {
public:
    explicit Overlays(PlayedWorld& world) : world_(world) {}

    void toggle_statistics() { shows_statistics_ = !shows_statistics_; }
    void toggle_explanation() { explains_ = !explains_; }

    void count_frame(double seconds) { frame_seconds_ += (seconds - frame_seconds_) * 0.1; }
    void explain_aim(const world::NodeRef& block);

    void paint_statistics() const;
    void paint_explanation() const;
    /// What is wrong with a pack that is being tried.
    void paint_findings(const tools::ScratchWorld& scratch) const;

private:
    PlayedWorld& world_;
    bool shows_statistics_ = false;
    double frame_seconds_ = 0;
    bool explains_ = false;
    /// The site that the explanation speaks of.
    generation::SiteKey explained_;
    std::string explanation_;
};

}  // namespace inward::app
