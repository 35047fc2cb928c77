#include "inward/tree/active_tree.hpp"

#include <algorithm>

#include "active_chunk.hpp"
#include "survey.hpp"

namespace inward::tree {
namespace {

using Clock = std::chrono::steady_clock;

/// Posting costs the main thread time, so only a few rounds' worth wait at once. A block that is
/// due may join even a full queue, since those in it may be slow and not needed yet.
constexpr std::size_t rounds_posted = 2;
constexpr std::size_t least_jobs_per_thread = 48;
constexpr std::size_t most_jobs_per_thread = 384;
/// Each part of a frame does this much even when late, so that none can starve.
constexpr std::size_t least_work = 32;

/// The shortest time in which a chunk fades in or out, when it comes late or the eye is quick.
constexpr double least_fade_seconds = 0.33;
/// What a new tree has not asked for in ten seconds of frames, it is not going to.
constexpr int most_steps_with_stock = 600;
/// No block is open further than this below the horizon.
constexpr int most_drawn_levels = 12;

/// In its own cells. Within this the nearest planet is simulated, so that it is ready in time.
constexpr double planet_foresight = 12 * chunk_side;
/// In body heights: a body this near a planet whose cells are this large may touch their insides.
constexpr double planet_touch = 8;
constexpr double least_touched_cell = 0.18;

/// In a faster zoom everything changes faster, so a fade can too, and a late one must gain on it.
float fade_in(double seconds, const View& view) {
    return static_cast<float>(seconds * std::max(2 * view.zoom_speed - 1, 1.0) /
                              least_fade_seconds);
}

Walls walls_of(const content::BlockType& type) {
    if (type.opaque()) return Walls::solid;
    return type.opacity >= 0.5F && !type.part && !type.fluid() ? Walls::porous : Walls::none;
}

/// `low` and `high` are in the chunk's cells, and bound a change that lies `levels` below it.
void outdate_within(world::Node& chunk, int levels, Vec3 low, Vec3 high) {
    if (chunk.active == nullptr) return;
    if (glm::any(glm::greaterThanEqual(low, Vec3(2 * chunk_side))) ||
        glm::any(glm::lessThanEqual(high, Vec3(-chunk_side))))
        return;
    if (levels <= 0) chunk.active->outdated = true;
    for (const auto& [step, child] : chunk.children()) {
        const Vec3 corner(step.xyz());
        outdate_within(*child, levels - 1, (low - corner) * double{chunk_side},
                       (high - corner) * double{chunk_side});
    }
}

/// Lists the chunks in place of an earlier list. A brick that was in that is moved over, since
/// counting references to thousands that are not in the cache would be most of the work.
class Lister {
public:
    Lister(ShownChunks& earlier, ShownChunks& shown) : earlier_(earlier), shown_(shown) {}

    void add(const world::Node& node, std::size_t parent, Step step, const Placement& placement) {
        ActiveChunk& chunk = *node.active;
        const std::size_t own = shown_.size();
        const std::size_t before = std::exchange(chunk.listed_at, own);
        shown_.push_back({nullptr, parent, step, chunk.fade, -placement.eye * placement.cell_size,
                          placement.cell_size, chunk.id});
        if (before < earlier_.size() && earlier_[before].brick == chunk.brick) {
            shown_.back().brick.swap(earlier_[before].brick);
        } else {
            shown_.back().brick = chunk.brick;
        }
        prefetch_children(node);
        for (const auto& [inner, child] : node.children()) {
            if (child->active != nullptr && child->active->brick && child->active->fade > 0)
                add(*child, own, inner, placement.child(inner));
        }
    }

private:
    ShownChunks& earlier_;
    ShownChunks& shown_;
};

}  // namespace

class ActiveTree::Deadline {
public:
    /// With no budget, it never passes.
    explicit Deadline(std::optional<Clock::duration> budget)
        : start_(Clock::now()), budget_(budget) {}

    /// Whether a part of the frame that has done `count` things has used up its `share`.
    bool passed(std::size_t count, double share) const {
        constexpr std::size_t between_looks_at_the_clock = 8;
        return count >= least_work && count % between_looks_at_the_clock == 0 && passed(share);
    }
    bool passed(double share) const { return budget_ && Clock::now() - start_ > *budget_ * share; }
    bool endless() const { return !budget_; }

private:
    Clock::time_point start_;
    std::optional<Clock::duration> budget_;
};

struct ActiveTree::Task : Candidate {};

ActiveTree::ActiveTree(world::World& world, BrickBuilder& brick_builder, Jobs& jobs,
                       const Quality& quality, Reporter report)
    : world_(world),
      brick_builder_(brick_builder),
      jobs_(jobs),
      quality_(quality),
      report_(std::move(report)),
      survey_(std::make_unique<Survey>()) {
    const auto changed = [this](world::Node& node, Int3 low, Int3 high) {
        unfinished_ = true;
        // A job that is loading it would bring back the blocks from before.
        if (node.active != nullptr && !node.chunk) node.active->job = {};
        outdate_around(node, low, high);
    };
    const auto forgotten = [this](world::Node& node) {
        unfinished_ = true;
        if (node.active == nullptr) return;
        node.active->job = {};
        node.active->brick.reset();
        node.active->planet = node.active->exact = false;
        node.active->fade = 0;
        node.active->outdated = true;
    };
    world.observe({changed, forgotten});
}

ActiveTree::~ActiveTree() {
    world_.observe({});
}

void ActiveTree::inherit(const ActiveTree& old) {
    std::vector<BrickBuilder::Built> stock;
    for (const auto& chunk : old.chunks_) {
        const world::SharedChunk& blocks = chunk->node->chunk;
        if (chunk->brick && blocks && !blocks->changes)
            stock.push_back({blocks, chunk->brick, chunk->key});
    }
    brick_builder_.keep_in_stock(stock);
    steps_with_stock_ = most_steps_with_stock;
    last_id_ = old.last_id_;
}

void ActiveTree::set_quality(const Quality& quality) {
    quality_ = quality;
    unfinished_ = true;
}

void ActiveTree::update(const View& view, double seconds) {
    step(view, Deadline(frame_budget), true, fade_in(seconds, view));
}

void ActiveTree::catch_up(const View& view, double seconds) {
    do {
        jobs_.wait();
        step(view, Deadline(std::nullopt), true, 0);
    } while (jobs_.outstanding() != 0);
    step(view, Deadline(std::nullopt), true, fade_in(seconds, view));
}

void ActiveTree::settle(const View& view, const Progress& progress) {
    unfinished_ = true;
    for (int round = 0; !settled(); ++round) {
        jobs_.wait();
        step(view, Deadline(std::nullopt), false, 1);
        constexpr double usual_rounds = 12;
        if (progress) progress(round / (round + usual_rounds));
    }
}

void ActiveTree::step(const View& view, const Deadline& deadline, bool sticky, float most_fade) {
    for (std::size_t count = 0; !deadline.passed(count, 0.3) && jobs_.deliver_one(); ++count) {
        unfinished_ = true;
        ++delivered_;
    }
    if (steps_with_stock_ > 0 && --steps_with_stock_ == 0) brick_builder_.keep_in_stock({});
    // The way that the eye faces only puts work in order.
    view_.facing = view.facing;
    if (view == view_ && !unfinished_ && !postponed_) return;
    const world::Horizon& horizon = world_.focus(*view.eye.chunk);
    const bool resumed = std::exchange(postponed_, false);
    const bool chooses = !resumed || deadline.endless() || horizon.values != horizon_.values;
    unfinished_ = !chooses && (unfinished_ || view != view_);
    horizon_ = horizon;
    view_ = view;
    if (chooses) choose(sticky);
    if (chooses) foresee_planet(sticky);
    fade(most_fade);
    // A choice that took most of the frame is acted on in the next, which then makes none.
    postponed_ = !resumed && deadline.passed(0.6);
    if (postponed_) return;
    release(deadline);
    start_tasks(deadline);
}

/// Decides which chunks are wanted, and lists as tasks those that are not active yet.
void ActiveTree::choose(bool sticky) {
    awaited_planet_.reset();
    survey_->begin(view_, quality_, sticky);
    choose_outermost();
    for (const auto& chunk : chunks_) {
        chunk->wanted = chunk->outermost;
        chunk->wanted_fade = chunk->outermost ? 1 : 0;
    }
    tasks_.clear();
    // Room is left for the horizon, and for a new one that comes in before the old has gone.
    for (const Candidate& candidate :
         survey_->best(quality_.chunk_budget - 2 * world::Horizon::size)) {
        if (candidate.active == nullptr) {
            tasks_.push_back({candidate});
            continue;
        }
        candidate.active->wanted = true;
        candidate.active->rank = candidate.turn();
        candidate.active->wanted_fade = candidate.fade;
    }
    // The budget may have ended between a planet's pieces and the planet, which will be released.
    std::erase_if(tasks_, [](const Task& task) { return !task.parent->wanted; });
    unfinished_ = unfinished_ || !survey_->complete();
}

void ActiveTree::choose_outermost() {
    for (const auto& chunk : chunks_) chunk->outermost = false;
    for_each_outermost(horizon_, view_, [&](world::Node& node, Int3, const Placement& placement) {
        try {
            const world::Identity& identity = world_.identify(node);
            if (identity.site->cell() == air_cell && !identity.filled()) return;
        } catch (const Error& error) {
            report_(error.what());
            return;
        }
        ActiveChunk& chunk = node.active != nullptr ? *node.active : activate(&node);
        chunk.outermost = true;
        chunk.rank = 0;
        chunk.fade = 1;
        survey_->add_inside(chunk, placement);
    });
}

void ActiveTree::foresee_planet(bool in_play) {
    const std::optional<Survey::NearPlanet>& near = survey_->nearest_planet();
    if (!near || near->placement.distance() > planet_foresight * std::max(view_.zoom_speed, 1.0))
        return;
    ActiveChunk& chunk = *near->chunk;
    const bool sketched = chunk.globe_radius > 0 && !chunk.exact;
    if (!in_play && !sketched) return;
    generation::Planets& planets = world_.generator().planets();
    const generation::Realm realm = world_.generator().realm_in(*chunk.node->identity.site);
    if (!in_play) planets.whole(realm);
    const std::optional<double> done = planets.prepare(realm);
    if (sketched) {
        unfinished_ = true;
        if (!done) chunk.exact = chunk.outdated = true;
    }
    const Placement& placement = near->placement;
    if (placement.cell_size > least_touched_cell &&
        placement.distance() * placement.cell_size < planet_touch)
        awaited_planet_ = done;
    unfinished_ = unfinished_ || awaited_planet_;
}

/// No worker is left waiting for a planet, since there are other chunks to make meanwhile.
bool ActiveTree::can_start(const Task& task, const Deadline& deadline) {
    const world::Node* const parent =
        task.active != nullptr ? task.active->node->parent() : task.parent->node.get();
    if (parent == nullptr || parent->active == nullptr || !parent->active->planet) return true;
    generation::Generator& generator = world_.generator();
    const generation::Realm realm = generator.realm_in(*parent->identity.site);
    return deadline.endless() ? generator.planets().whole(realm) != nullptr
                              : !generator.planets().prepare(realm);
}

void ActiveTree::fade(float most) {
    for (const auto& chunk : chunks_) {
        if (!chunk->brick || chunk->fade == chunk->wanted_fade) continue;
        // In a chunk that hardly shows yet, a fade may be as much quicker.
        const world::Node* const parent = chunk->node->parent();
        const bool nested = parent != nullptr && parent->active != nullptr;
        const float step = nested ? most / std::max(parent->active->fade, 0.05F) : most;
        chunk->fade = std::clamp(chunk->wanted_fade, chunk->fade - step, chunk->fade + step);
        unfinished_ = unfinished_ || chunk->fade != chunk->wanted_fade;
    }
}

void ActiveTree::release(const Deadline& deadline) {
    std::size_t released = 0;
    bool late = false;
    for (std::size_t at = chunks_.size(); at-- > 0;) {
        ActiveChunk& chunk = *chunks_[at];
        if (chunk.wanted) continue;
        unfinished_ = true;
        if (chunk.job) chunk.outdated = true;
        chunk.job = {};
        const world::Node* const parent = chunk.node->parent();
        const bool shown =
            chunk.brick && chunk.fade > 0 && parent != nullptr && parent->active != nullptr;
        if (shown || late || (late = deadline.passed(released++, 0.6))) continue;
        std::swap(chunks_[at], chunks_.back());
        chunks_.pop_back();
    }
}

void ActiveTree::start_tasks(const Deadline& deadline) {
    for (const auto& chunk : chunks_) {
        if (chunk->job) {
            chunk->job.set_rank(chunk->rank);
        } else if (chunk->wanted &&
                   (chunk->outdated || chunk->outermost != chunk->begun_outermost)) {
            tasks_.push_back({{chunk->rank, 0, Step(), nullptr, chunk.get()}});
        }
    }
    jobs_.reorder();
    const std::size_t threads = jobs_.threads();
    const std::size_t most_jobs =
        std::clamp(deadline.endless() ? SIZE_MAX : std::exchange(delivered_, 0) * rounds_posted,
                   least_jobs_per_thread * threads, most_jobs_per_thread * threads);
    if (tasks_.empty()) return;
    unfinished_ = true;

    std::ranges::make_heap(tasks_, std::greater(), &Task::turn);
    for (std::size_t count = 0; !tasks_.empty(); ++count, tasks_.pop_back()) {
        const bool urgent = count < least_work && tasks_.front().turn() < 1;
        if (jobs_.outstanding() >= (urgent ? most_jobs_per_thread * threads : most_jobs) ||
            deadline.passed(count, 0.85))
            return;
        std::ranges::pop_heap(tasks_, std::greater(), &Task::turn);
        const Task& task = tasks_.back();
        if (task.active == nullptr &&
            chunks_.size() + world::Horizon::size >= quality_.chunk_budget)
            continue;
        if (!can_start(task, deadline)) continue;
        ActiveChunk& chunk =
            task.active != nullptr ? *task.active : activate(task.parent->node->child(task.step));
        chunk.rank = task.turn();
        start_job(chunk);
    }
}

ActiveChunk& ActiveTree::activate(world::NodeRef node) {
    ActiveChunk& chunk =
        *chunks_.emplace_back(std::make_unique<ActiveChunk>(std::move(node), ++last_id_));
    chunk.wanted = true;
    return chunk;
}

void ActiveTree::start_job(ActiveChunk& chunk) {
    chunk.outdated = false;
    chunk.begun_outermost = chunk.outermost;
    try {
        BrickBuilder::Order order(world_, *chunk.node, chunk.outermost);
        const bool planet = world_.catalog().is_planet(order.own.site->cell().type);
        const content::GlobeSettings* const globe =
            world_.catalog().globe_in(order.own.site->cell().type);
        chunk.globe_radius = static_cast<std::uint8_t>(globe != nullptr ? globe->radius : 0);
        if (chunk.exact) order.likeness = generation::Likeness::exact;
        const Walls walls = walls_of(world_.catalog()[order.own.site->cell()]);
        chunk.job = jobs_.post(chunk.rank, [&chunk, &brick_builder = brick_builder_, planet, walls,
                                            order = std::move(order)] {
            return [&chunk, planet, walls, built = brick_builder.build(order)] {
                world::SharedChunk& blocks = chunk.node->chunk;
                if (!blocks) blocks = built.chunk;
                chunk.job = {};
                chunk.brick = built.brick;
                chunk.key = built.key;
                chunk.has_marks = blocks->marked.any();
                chunk.has_landmarks = blocks->landmarks.any();
                chunk.has_parts = blocks->blocks->has_parts();
                chunk.walls = walls;
                chunk.planet = planet;
            };
        });
    } catch (const Error& error) {
        // Its chunk file cannot be read, so it stays closed.
        report_(error.what());
    }
}

/// A brick rests on the chunks that touch it. So a box of cells matters to those around it on its
/// chunk's level and on every level below, even if that chunk is not active itself.
void ActiveTree::outdate_around(world::Node& chunk, Int3 low, Int3 high) {
    if (!horizon_[Int3(0)]) return;
    const int levels = chunk.depth() - horizon_[Int3(0)]->depth();
    if (levels > most_drawn_levels) return;
    if (levels < 0) {
        // Above the horizon. What lies inside is forgotten, and the rest is too far to light it.
        return;
    }
    Vec3 from(low);
    Vec3 to(high + 1);
    const world::Node* top = &chunk;
    for (; top->depth() > horizon_[Int3(0)]->depth(); top = top->parent()) {
        from = from / double{chunk_side} + Vec3(top->step().xyz());
        to = to / double{chunk_side} + Vec3(top->step().xyz());
    }
    world::Horizon::for_each_offset([&](Int3 holder) {
        if (horizon_[holder] != top) return;
        world::Horizon::for_each_offset([&](Int3 offset) {
            const Vec3 shift((holder - offset) * chunk_side);
            if (horizon_[offset])
                outdate_within(*horizon_[offset], levels, from + shift, to + shift);
        });
    });
}

void ActiveTree::list_shown(ShownChunks& shown) {
    if (!view_.eye.chunk) return shown.clear();
    shown.swap(earlier_list_);
    Lister lister(earlier_list_, shown);
    const Placement top = centre_placement(horizon_, view_).parent(Step(1, 1, 1));
    shown.push_back({nullptr, 0, Step(), 1, -top.eye * top.cell_size, top.cell_size});
    for_each_outermost(horizon_, view_,
                       [&](const world::Node& node, Int3 offset, const Placement& placement) {
                           if (node.active != nullptr && node.active->outermost)
                               lister.add(node, 0, Step(offset + 1), placement);
                       });
    earlier_list_.clear();
}

}  // namespace inward::tree
