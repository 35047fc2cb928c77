#include "inward/game/builder.hpp"

#include <cmath>

#include "inward/core/text.hpp"

namespace inward {
namespace {

constexpr int repeat_ticks = 15;
constexpr int ticks_between_strikes = 14;
constexpr int answer_ticks = 4 * ticks_per_second;
constexpr std::size_t most_edits_counted = 10'000;

}  // namespace

int ticks_to_mine(const BlockType& block, const Thing* tool) {
    const double by_hand = block.hardness.value_or(block.matter == Matter::solid ? 1 : 0.1);
    const bool suits = tool != nullptr && !tool->tool.empty() && tool->tool == block.tool;
    const double seconds = by_hand / (suits ? tool->speed : 1);
    return std::max(static_cast<int>(std::lround(seconds * ticks_per_second)), 1);
}

void Builder::tick(const Input& input) {
    if (ticks_to_answer_ > 0 && --ticks_to_answer_ == 0) questioned_.reset();
    if (!input.held[Action::break_block]) mined_.reset();
    progress_ = 0;
    const Action action = input.held[Action::break_block] ? Action::break_block : Action::place;
    const bool deliberate = input.pressed[action];
    if (!input.held[action] || (!deliberate && --ticks_to_repeat_ > 0)) return;
    ticks_to_repeat_ = repeat_ticks;
    try {
        act(action, deliberate);
    } catch (const Error& error) {
        feedback_.tell(as_sentence(error.what()));
    }
}

void Builder::act(Action action, bool deliberate) {
    Vicinity vicinity(world_, character_.body.eye.chunk);
    const std::optional<Aim> aimed = aim(character_.body, vicinity, fine_);
    if (!aimed) {
        if (character_.survives()) ticks_to_repeat_ = 0;
    } else if (action == Action::break_block) {
        mine(*aimed->hit.node(vicinity), aimed->hit.cell(vicinity), deliberate);
    } else if (aimed->free) {
        place(*aimed->free, vicinity, deliberate);
    }
}

void Builder::mine(Node& block, Cell cell, bool deliberate) {
    const Catalog& catalog = world_.catalog();
    const bool gathers = character_.survives() && !catalog[cell].fluid();
    const Item item = gathers ? catalog.item_of(cell) : Item();
    const Gain gain(item, item ? 1 : 0);
    if (mined_ != &block) {
        expect_allowed(block);
        expect_affordable(gain);
        if (!cleared_to_replace(block, deliberate)) return;
        mined_ = &block;
        ticks_mined_ = 0;
    }
    const int needed =
        gathers ? ticks_to_mine(catalog[cell], catalog.thing(character_.inventory.held().item)) : 1;
    if (++ticks_mined_ < needed) {
        if (ticks_mined_ % ticks_between_strikes == 1)
            feedback_.note(Happening::Kind::strike, cell);
        progress_ = static_cast<double>(ticks_mined_) / needed;
        ticks_to_repeat_ = 0;
        return;
    }
    mined_.reset();
    replace(block, Item(), gain);
    feedback_.note(Happening::Kind::breaking, cell);
}

void Builder::place(Spot spot, Vicinity& vicinity, bool deliberate) {
    const Item item = character_.inventory.held().item;
    if (!item.placeable()) return;
    const bool bars_the_way = item.parcel != 0 || vicinity.type(item.block).matter == Matter::solid;
    if (bars_the_way && spot.meets(body_of(character_.body))) return;
    const NodeRef block = spot.node(vicinity);
    expect_allowed(*block);
    if (cleared_to_replace(*block, deliberate)) put(*block);
}

void Builder::put(Node& block) {
    const Item item = character_.inventory.held().item;
    if (!item.placeable()) fail("hold a block to put down");
    expect_allowed(block);
    replace(block, item, {item, character_.survives() ? -1 : 0});
    feedback_.note(Happening::Kind::placing, item.block);
}

bool Builder::cleared_to_replace(Node& block, bool deliberate) {
    const std::size_t edits = world_.edits_inside(block, most_edits_counted);
    if (edits == 0 || (deliberate && questioned_ == &block)) {
        questioned_.reset();
        return true;
    }
    feedback_.tell(concat("That block holds ", edits == most_edits_counted ? "at least " : "",
                          counted(edits, "edit"), ". Press again to replace it."));
    questioned_ = &block;
    ticks_to_answer_ = answer_ticks;
    return false;
}

void Builder::expect_allowed(const Node& block) const {
    if (block.parent() == nullptr) fail("the root cannot be replaced or carried");
    if (block.depth() > max_depth) fail("this is the limit of ", max_depth, " levels");
    if (character_.survives() && block.depth() < start_depth_)
        fail("in survival, blocks this large cannot be changed: shrink first");
}

Inventory Builder::pack_after(Gain gain) const {
    Inventory after = character_.inventory;
    if (gain.count > 0) after.add({gain.item, gain.count});
    if (gain.count < 0) after.take({gain.item, -gain.count});
    return after;
}

void Builder::replace(Node& block, Item item, Gain gain) {
    const Inventory after = pack_after(gain);
    world_.replace(*block.parent(), std::array{world_.replacement(block.step(), item)}, gain);
    character_.inventory = after;
}

void Builder::set_fine(bool fine) {
    if (std::exchange(fine_, fine) != fine) drop_corner();
}

void Builder::undo() {
    const Inventory after = pack_after(world_.history().undo_gain());
    if (!world_.undo()) fail("there is nothing to undo");
    character_.inventory = after;
}

void Builder::redo() {
    const Inventory after = pack_after(world_.history().redo_gain());
    if (!world_.redo()) fail("there is nothing to redo");
    character_.inventory = after;
}

}  // namespace inward
