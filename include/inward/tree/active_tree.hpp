// System 1: the active chunk tree.
//
// It keeps the few thousand chunks that matter most to one view generated, lit and made into
// bricks. Workers do that from immutable inputs; the main thread alone changes the tree, within a
// budget of time. It only ever shows the World, and never decides anything about play.
#pragma once

#include <chrono>
#include <memory>
#include <vector>

#include "inward/tree/brick_builder.hpp"
#include "inward/tree/jobs.hpp"
#include "inward/tree/shown.hpp"
#include "inward/tree/view.hpp"

namespace inward::tree {

inline constexpr std::chrono::microseconds frame_budget{2000};
inline constexpr double usual_frame_seconds = 1.0 / 60;

class Survey;
struct Placement;

class ActiveTree {
public:
    ActiveTree(world::World& world, BrickBuilder& brick_builder, Jobs& jobs, const Quality& quality,
               Reporter report);
    ~ActiveTree();
    ActiveTree(const ActiveTree&) = delete;
    ActiveTree& operator=(const ActiveTree&) = delete;

    /// One frame's work, `seconds` after the last. It never waits for a job.
    void update(const View& view, double seconds = usual_frame_seconds);
    /// For tests: the same with no budget, in a frame that waits until all its chunks have come.
    void catch_up(const View& view, double seconds = usual_frame_seconds);
    /// Works until nothing is left to do. The result depends on the view and the world alone.
    void settle(const View& view, const Progress& progress = {});

    /// For the view of the last update. It is quickest in place of the last list.
    void list_shown(ShownChunks& shown);

    /// How much is done of a planet that the body has come up to, while that is not all. A tick
    /// would have to wait for it, so a frame does better to go on without one.
    std::optional<double> awaited_planet() const { return awaited_planet_; }

    /// Has the bricks of a tree that is about to go used again, wherever nothing has changed.
    void inherit(const ActiveTree& old);

    void set_quality(const Quality& quality);
    std::size_t size() const { return chunks_.size(); }
    bool settled() const { return !unfinished_ && !postponed_ && jobs_.outstanding() == 0; }

private:
    class Deadline;
    struct Task;

    void step(const View& view, const Deadline& deadline, bool sticky, float most_fade);
    void choose(bool sticky);
    void choose_outermost();
    void foresee_planet(bool in_play);
    bool can_start(const Task& task, const Deadline& deadline);
    void fade(float most);
    void release(const Deadline& deadline);
    void start_tasks(const Deadline& deadline);
    ActiveChunk& activate(world::NodeRef node);
    void start_job(ActiveChunk& chunk);
    void outdate_around(world::Node& chunk, Int3 low, Int3 high);

    world::World& world_;
    BrickBuilder& brick_builder_;
    Jobs& jobs_;
    Quality quality_;
    Reporter report_;
    View view_;
    world::Horizon horizon_;
    std::unique_ptr<Survey> survey_;
    std::vector<std::unique_ptr<ActiveChunk>> chunks_;
    std::vector<Task> tasks_;
    /// Empty, but for its room.
    ShownChunks earlier_list_;
    /// Something has happened that the last choice of chunks did not see or did not get to.
    bool unfinished_ = true;
    /// The last choice of chunks has not been acted on.
    bool postponed_ = false;
    /// Results since jobs were last posted.
    std::size_t delivered_ = 0;
    int steps_with_stock_ = 0;
    std::uint64_t last_id_ = 0;
    std::optional<double> awaited_planet_;
};

}  // namespace inward::tree
