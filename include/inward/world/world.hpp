// The world as it is now: generated blocks with the changes laid over them.
//
// Every call answers at once, generating whatever it needs, so nothing that it returns depends on
// what streaming has done. Main thread only.
#pragma once

#include <deque>
#include <functional>
#include <span>

#include "inward/changes/history.hpp"
#include "inward/world/branches.hpp"
#include "inward/world/node.hpp"
#include "inward/world/origins.hpp"

namespace inward::world {

/// How many levels above the eye's chunk are still drawn.
inline constexpr int outer_levels = 3;

/// The 3×3×3 chunks around the eye at the outermost level that is drawn. Null beyond the root.
using Horizon = Around<NodeRef, 1>;

class World {
public:
    /// Lets streaming follow edits.
    struct Observer {
        /// Some of a chunk's cells have changed.
        std::function<void(Node& chunk, Int3 low, Int3 high)> changed;
        /// The block at a place is no longer the one it was.
        std::function<void(Node& block)> forgotten;
    };

    struct Replacement {
        Step step;
        Cell cell;
        /// From `wrap`, and then `cell` is that parcel's block.
        Parcel parcel = 0;
    };

    /// Cells of one chunk, in rising order.
    struct Replacements {
        NodeRef chunk;
        std::vector<Replacement> cells;
        /// By rising step. They may be for cells that stay. Any other cell that is replaced has
        /// none.
        std::vector<changes::CellState> states{};
    };

    /// A change that the world makes by itself.
    struct Alteration : Replacement {
        /// What is built inside stays, and is turned by this. With none, it has gone elsewhere.
        std::optional<Orientation> keeps{};
    };

    using History = changes::History<NodeRef>;
    /// Hears of some cells of a chunk, as they were before an edit, an undo or a redo.
    using EditListener = std::function<void(Node& chunk, std::span<const changes::Change> before)>;

    /// `progress` hears of work that grows with depth.
    World(generation::Generator& generator, changes::Changes& changes, Progress progress = {});

    generation::Generator& generator() const { return generator_; }
    const content::Catalog& catalog() const { return generator_.catalog(); }
    void observe(Observer observer) { observer_ = std::move(observer); }
    void listen(EditListener listener) { listener_ = std::move(listener); }

    NodeRef reach(std::span<const Step> path) const;

    const Identity& identify(Node& node);
    Cell block(Node& node);
    SharedChunk load(Node& node);
    generation::Orientations orientations(Node& chunk);
    /// How a block that is put there lies.
    Orientation upright_at(Node& place);
    /// Null if the chunk has none. An Error if the save is damaged there.
    changes::SharedChanges changes_of(Node& node);
    /// What play keeps with a block, or with one that is carried. Empty if there is nothing.
    std::string state_of(Node& block);
    std::string state_of(content::Item item) const;
    std::size_t edits_inside(Node& block, std::size_t enough);

    /// Replaces a box of a chunk's cells, both ends included, as one step of undo.
    void replace(Node& chunk, Int3 corner, Int3 opposite_corner, Cell cell);
    /// The same for any cells of some chunks on one level. After an Error none has changed.
    void replace(std::span<const Replacements> parts, changes::Payment payment = {},
                 changes::Transfer transfer = {});
    /// Changes cells of a chunk, in rising order, and their states. It makes no step of undo.
    void alter(Node& chunk, std::span<const Alteration> cells,
               std::vector<changes::CellState> states);
    /// What `alter` needs to put a block elsewhere, with all that is in it. Call it before either
    /// place is altered.
    Replacement moved(Node& from, Node& to);
    /// The site that a block would have with another change in place of its own.
    generation::SiteRef site_after(Node& chunk, const changes::Change& change);
    /// A copy of a block with all that is in it, to be put anywhere. It costs as much as the edits
    /// that are in no parcel yet. It is one of `in_hand` if it equals that.
    content::Item wrap(Node& block, std::span<const Parcel> in_hand);
    Branch branch(Node& block);
    Branches& branches() { return branches_; }
    /// What puts an item at a place. A parcel stands upright there, wherever it came from, and is
    /// then given its own turn.
    Replacement replacement(Node& place, content::Item item);
    /// An Error if it names a parcel that cannot be put down.
    void expect_placeable(content::Item item) const;

    /// The sites that the chunks around a node rest on: its own, and more for carried blocks.
    std::vector<generation::SiteRef> sites_under(Node& node);
    /// Whether anything in it differs from what is generated, or it is a parcel.
    bool is_built(Node& block);
    /// An Error if `replace` would fail.
    void expect_editable(Node& chunk);
    bool undo();
    bool redo();
    void forget_redo() { history_.forget_redo(); }
    const History& history() const { return history_; }

    /// Holds what lies around the eye at every level, so that moving costs the same at any depth.
    const Horizon& focus(Node& eye_chunk);

private:
    using Edit = History::Entry;

    void identify_child(Node& node);
    void apply(Edit& edit);
    void apply(History::Part& part);
    changes::Change altered(Node& chunk, const changes::Change& was, const Alteration& to);
    void reshape(Node& block, Cell cell, Orientation turn);
    Parcel as_parcel(Node& block);
    void forget_steps_within(Node& block);
    void mark(Node& chunk);
    changes::SharedChanges editable_changes(Node& node);
    void exchange(Node& node, const changes::ChunkChanges& current,
                  std::span<changes::Change> others,
                  std::span<changes::CellState> other_states = {});
    void forget(Node& top);
    void forget_blocks(Node& chunk, std::span<const changes::Change> replaced);
    static void expect_room_for_states(const changes::ChunkChanges& current,
                                       const History::Part& part);
    void keep_recent(Node& node);

    generation::Generator& generator_;
    changes::Changes& changes_;
    Progress progress_;
    Origins origins_;
    Branches branches_{generator_, changes_, origins_};
    Observer observer_;
    EditListener listener_;
    NodeRef root_;
    History history_;
    std::deque<NodeRef> recent_;
    /// The latest first. An eye that wavers at a corner goes to and fro among these.
    std::deque<Horizon> horizons_;
};

}  // namespace inward::world
