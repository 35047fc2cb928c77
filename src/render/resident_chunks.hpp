// The open chunks whose bricks are on the graphics card. A chunk keeps its slot for as long as it
// is shown, in view or not: it may cast a shadow, and turning then uploads nothing.
#pragma once

#include "inward/tree/shown.hpp"
#include "look_store.hpp"

namespace inward::render {

class ResidentChunks {
public:
    static constexpr int absent = -1;

    /// A cell that is open, and the slot of its chunk.
    using Opening = std::pair<Step, int>;

    explicit ResidentChunks(const tree::Faces& faces);

    /// Makes room for that many chunks, and for the looks that they are likely to have.
    void reserve(std::size_t chunks);
    /// Gives slots to the new chunks, and takes them from those that have gone. Bricks follow
    /// within a few frames, or at once if it is to `wait`. Returns the slot of each chunk.
    std::span<const int> update(const tree::ShownChunks& chunks, bool wait);
    bool settled() const { return uploads_.done(); }

    /// Its chunk came in the last update.
    bool is_new(int slot) const { return slots_[slot].first_shown == frame_; }
    /// The one in a slot now, which may be the chunk's last. Null until its first has come.
    const tree::Brick* brick(int slot) const { return slots_[slot].brick.get(); }
    /// Copies of what it says, which spare a frame a visit to each brick.
    bool has_relief(int slot) const { return slots_[slot].has_relief; }
    PackedMaterial material(int slot) const { return slots_[slot].material; }
    /// `openings` are in the order of their cells. Returns whether they or the brick are new.
    bool open(int slot, std::span<const Opening> openings);
    /// The look of an open cell.
    tree::LookId closed_look(int slot, Step step) const {
        return (*slots_[slot].cells)[step.index()];
    }

    const BrickStore& bricks() const { return bricks_; }
    const LookStore& looks() const { return looks_; }

private:
    using Cells = std::array<tree::LookId, chunk_cells>;

    struct Slot {
        std::uint64_t id = 0;
        std::uint64_t first_shown = 0;
        std::uint64_t last_shown = 0;
        /// The slot of the chunk that came next in the last list. It saves looking that one up.
        int next = absent;
        PackedMaterial material{};
        bool has_relief = false;
        /// The last that was asked for.
        const tree::Brick* wanted = nullptr;
        tree::SharedBrick brick;
        std::vector<Opening> openings;
        /// Null while there are no openings.
        std::unique_ptr<Cells> cells;
    };

    std::size_t find_slots(const tree::ShownChunks& chunks);
    void release_unshown();
    int take_slot(std::uint64_t id);
    void request(int slot, const tree::SharedBrick& brick);

    // The worker may be in the middle of a job until `uploads_` has gone, but it touches none of
    // these.
    Uploads uploads_;
    LookStore looks_;
    BrickStore bricks_;
    /// It stands in for the brick of a chunk that has none.
    tree::SharedBrick empty_;

    std::vector<Slot> slots_;
    std::vector<int> free_;
    std::unordered_map<std::uint64_t, int> by_id_;
    std::vector<int> slot_of_chunk_;
    std::uint64_t frame_ = 0;
};

}  // namespace inward::render
