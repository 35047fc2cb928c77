// Breaking, placing and filling. In survival every block that changes is paid for or picked up in
// the same step, and undo hands it back.
#pragma once

#include <optional>

#include "inward/sim/aim.hpp"
#include "inward/sim/character.hpp"
#include "inward/sim/feedback.hpp"

namespace inward::sim {

class Life;

inline constexpr int max_box_side = 32;

/// What the Builder remembers from one tick to the next. `Block` is a node, or in a save a path.
template <class Block>
struct BasicHand {
    /// It works on grains, one level finer than the working level.
    bool fine = false;
    std::int32_t ticks_to_repeat = 0;
    Block mined{};
    std::int32_t ticks_mined = 0;
    double progress = 0;
    /// A block with edits inside, which one more press will replace.
    Block questioned{};
    std::int32_t ticks_to_answer = 0;
    Block corner{};

    /// The same, with each block in another form.
    template <class Convert>
    auto with_blocks(Convert&& convert) const -> BasicHand<decltype(convert(mined))> {
        return {fine,     ticks_to_repeat,     convert(mined),  ticks_mined,
                progress, convert(questioned), ticks_to_answer, convert(corner)};
    }

    template <class Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        archive& fine& ticks_to_repeat& mined& ticks_mined& progress;
        archive& questioned& ticks_to_answer& corner;
    }
};
using Hand = BasicHand<world::NodeRef>;

/// Counting the edits inside a block stops here.
inline constexpr std::size_t most_edits_counted = 10'000;
/// As in "2 edits" and "at least 10000 edits".
std::string counted_edits(std::size_t edits);

class Builder {
public:
    /// Survival edits no blocks above `start_depth`.
    Builder(Life& life, Depth start_depth, Hand hand);

    const Hand& hand() const { return hand_; }
    void tick(const Input& input);

    bool fine() const { return hand_.fine; }
    void set_fine(bool fine);
    /// From 0 to 1: how far a block is mined.
    double progress() const { return hand_.progress; }

    /// Marks a box's first corner, or else fills the box with the held block, or with an empty hand
    /// clears it. Returns how many blocks changed.
    int mark_corner();
    bool has_corner() const { return hand_.corner != nullptr; }
    void drop_corner() { hand_.corner.reset(); }
    /// The lowest and the highest block of the box so far.
    std::optional<std::pair<Spot, Spot>> box(const Aim& aimed, world::Vicinity& vicinity) const;

    /// An Error if no block is in reach.
    world::NodeRef aimed_block() const;
    /// Takes a block in hand with all that is in it, and leaves air. With `copy` it leaves the
    /// block.
    content::Item carry(world::Node& block, bool copy);
    /// Each parcel takes one.
    void expect_free_slot() const;
    /// The parcels in the inventory that an equal one may join.
    std::vector<Parcel> parcels_to_join() const;
    /// An item that is in the inventory.
    void take_in_hand(content::Item item);
    /// Adds a parcel to the inventory, and takes it in hand.
    void receive(content::Item parcel);
    /// Replaces a block with the one in hand.
    void put(world::Node& block);
    /// The levels that the part in hand is put down over. With more than 0, `put_spread` does that
    /// from a corner, and returns how many edits it has discarded.
    int spread_in_hand() const;
    std::size_t put_spread(world::Node& corner);

    /// With no payment, and whole if it is a long one that has room.
    void set(world::Node& block, Cell cell);

    /// An Error if there is no step, or the inventory cannot give or take its blocks.
    void undo();
    void redo();

private:
    void act(Action action, bool deliberate);
    void mine(world::Node& block, Cell cell, bool deliberate);
    void place(Spot spot, world::Vicinity& vicinity, bool deliberate);
    void place_spread(world::Node& aimed, bool deliberate);
    /// Whether this is the second press at a block. If not, it asks.
    bool confirmed(world::Node& block, bool deliberate, const std::string& question);
    /// A block with edits inside takes a second press.
    bool cleared_to_replace(world::Node& block, bool deliberate);
    void expect_allowed(const world::Node& block) const;
    /// An Error if survival may not take it out of the world, by hand if it is `mined`.
    void expect_loose(world::Node& block, bool mined) const;
    /// The item's block, turned as the player faces if it is one that turns.
    Cell as_placed(content::Item item, world::Node& place) const;
    /// The inventory with what the blocks give, and less so many of an item.
    Inventory inventory_after(std::span<const world::NodeRef> taken, content::Stack spent) const;
    changes::Payment payment(content::Stack gained) const;
    changes::Transfer putting_down(content::Item item) const;
    /// Has what points into the block follow it, after an edit or after its undoing.
    void follow_transfer(const changes::History<world::NodeRef>::Entry& edit, bool undone);

    std::optional<Spot> corner_at(const Aim& aimed) const;
    int fill(Spot low, Spot high, world::Vicinity& vicinity);

    Life& life_;
    Character& character_;
    world::World& world_;
    Feedback& feedback_;
    Depth start_depth_;
    Hand hand_;
};

/// By hand it is the block's hardness, and the right tool divides that.
int ticks_to_mine(const content::BlockType& block, const content::Thing* tool);

}  // namespace inward::sim
