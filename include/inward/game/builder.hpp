// Breaking, placing and filling. In survival every block that changes is paid for or picked up in
// the same step, and undo hands it back.
#pragma once

#include <optional>

#include "inward/game/aim.hpp"
#include "inward/game/character.hpp"
#include "inward/game/feedback.hpp"

namespace inward {

inline constexpr int max_box_side = 32;

class Builder {
public:
    /// Survival edits no blocks above `start_depth`.
    Builder(Character& character, World& world, Feedback& feedback, Depth start_depth)
        : character_(character), world_(world), feedback_(feedback), start_depth_(start_depth) {}

    void tick(const Input& input);

    /// Whether it works on grains, one level finer than the working level.
    bool fine() const { return fine_; }
    void set_fine(bool fine);
    /// From 0 to 1: how far a block is mined.
    double progress() const { return progress_; }

    /// Marks a box's first corner, or else fills the box with the held block, or with an empty hand
    /// clears it. Returns how many blocks changed.
    int mark_corner();
    bool has_corner() const { return corner_ != nullptr; }
    void drop_corner() { corner_.reset(); }
    /// The lowest and the highest block of the box so far.
    std::optional<std::pair<Spot, Spot>> box(const Aim& aimed, Vicinity& vicinity) const;

    /// An Error if no block is in reach.
    NodeRef aimed_block() const;
    /// Takes a block in hand with all that is in it, and leaves air. With `copy` it leaves the
    /// block.
    Item carry(Node& block, bool copy);
    /// Each parcel takes one.
    void expect_free_slot() const;
    /// Adds a parcel to the pack, and takes it in hand.
    void receive(Item parcel);
    /// Replaces a block with the one in hand.
    void put(Node& block);

    /// An Error if there is no step, or the pack cannot give or take its blocks.
    void undo();
    void redo();

private:
    void act(Action action, bool deliberate);
    void mine(Node& block, Cell cell, bool deliberate);
    void place(Spot spot, Vicinity& vicinity, bool deliberate);
    /// A block with edits inside takes a second press.
    bool cleared_to_replace(Node& block, bool deliberate);
    void expect_allowed(const Node& block) const;
    void replace(Node& block, Item item, Gain gain);
    Inventory pack_after(Gain gain) const;
    void expect_affordable(Gain gain) const { pack_after(gain); }

    std::optional<Spot> corner_at(const Aim& aimed) const;
    int fill(Spot low, Spot high, Vicinity& vicinity);

    Character& character_;
    World& world_;
    Feedback& feedback_;
    Depth start_depth_;
    bool fine_ = false;
    int ticks_to_repeat_ = 0;
    NodeRef mined_;
    int ticks_mined_ = 0;
    double progress_ = 0;
    /// A block with edits inside, which one more press will replace.
    NodeRef questioned_;
    int ticks_to_answer_ = 0;
    NodeRef corner_;
};

/// By hand it is the block's hardness, and the right tool divides that.
int ticks_to_mine(const BlockType& block, const Thing* tool);

}  // namespace inward
