#include "inward/sim/builder.hpp"

#include <cmath>

#include "course.hpp"
#include "inward/core/text.hpp"

namespace inward::sim {
namespace {

constexpr int repeat_ticks = 15;
constexpr int ticks_between_strikes = 14;
constexpr int answer_ticks = 4 * ticks_per_second;

}  // namespace

std::string counted_edits(std::size_t edits) {
    return concat(edits >= most_edits_counted ? "at least " : "", counted(edits, "edit"));
}

int ticks_to_mine(const content::BlockType& block, const content::Thing* tool) {
    const double by_hand =
        block.hardness.value_or(block.matter == content::Matter::solid ? 1 : 0.1);
    const bool suits = tool != nullptr && !tool->tool.empty() && tool->tool == block.tool;
    const double seconds = by_hand / (suits ? tool->speed : 1);
    return std::max(static_cast<int>(std::lround(seconds * ticks_per_second)), 1);
}

void Builder::tick(const Input& input) {
    if (hand_.ticks_to_answer > 0 && --hand_.ticks_to_answer == 0) hand_.questioned.reset();
    if (!input.held[Action::break_block]) hand_.mined.reset();
    hand_.progress = 0;
    const Action action = input.held[Action::break_block] ? Action::break_block : Action::place;
    const bool deliberate = input.pressed[action];
    if (!input.held[action] || (!deliberate && --hand_.ticks_to_repeat > 0)) return;
    hand_.ticks_to_repeat = repeat_ticks;
    try {
        act(action, deliberate);
    } catch (const Error& error) {
        feedback_.tell(as_sentence(error.what()));
    }
}

void Builder::act(Action action, bool deliberate) {
    world::Vicinity vicinity(world_, character_.body.eye.chunk);
    const std::optional<Aim> aimed = aim(character_.body, vicinity, hand_.fine);
    if (!aimed) {
        if (character_.survives()) hand_.ticks_to_repeat = 0;
    } else if (action == Action::break_block) {
        mine(*aimed->hit.node(vicinity), aimed->hit.cell(vicinity), deliberate);
    } else if (aimed->free) {
        place(*aimed->free, vicinity, deliberate);
    }
}

void Builder::mine(world::Node& block, Cell cell, bool deliberate) {
    const content::Catalog& catalog = world_.catalog();
    const bool gathers = character_.survives() && !catalog[cell].fluid();
    const content::Item item = gathers ? catalog.item_of(cell) : content::Item();
    const changes::Gain gain(item, item ? 1 : 0);
    if (hand_.mined != &block) {
        expect_allowed(block);
        expect_affordable(gain);
        if (!cleared_to_replace(block, deliberate)) return;
        hand_.mined = &block;
        hand_.ticks_mined = 0;
    }
    const int needed =
        gathers ? ticks_to_mine(catalog[cell], catalog.thing(character_.inventory.held().item)) : 1;
    if (++hand_.ticks_mined < needed) {
        if (hand_.ticks_mined % ticks_between_strikes == 1)
            feedback_.note(PlayEvent::Kind::strike, cell);
        hand_.progress = static_cast<double>(hand_.ticks_mined) / needed;
        hand_.ticks_to_repeat = 0;
        return;
    }
    hand_.mined.reset();
    replace(block, content::Item(), gain);
    feedback_.note(PlayEvent::Kind::breaking, cell);
}

void Builder::place(Spot spot, world::Vicinity& vicinity, bool deliberate) {
    const content::Item item = character_.inventory.held().item;
    if (!item.placeable()) return;
    const bool bars_the_way =
        item.parcel != 0 || vicinity.type(item.block).matter == content::Matter::solid;
    if (bars_the_way && spot.meets(box_of(character_.body))) return;
    const world::NodeRef block = spot.node(vicinity);
    expect_allowed(*block);
    if (cleared_to_replace(*block, deliberate)) put(*block);
}

void Builder::put(world::Node& block) {
    const content::Item item = character_.inventory.held().item;
    if (!item.placeable()) fail("hold a block to put down");
    expect_allowed(block);
    replace(block, item, {item, character_.survives() ? -1 : 0}, putting_down(item));
    feedback_.note(PlayEvent::Kind::placing, item.block);
}

bool Builder::cleared_to_replace(world::Node& block, bool deliberate) {
    const std::size_t edits = world_.edits_inside(block, most_edits_counted);
    const bool planet = leads_only_to_planets(world_.block(block).type, world_.catalog());
    if ((edits == 0 && !planet) || (deliberate && hand_.questioned == &block)) {
        hand_.questioned.reset();
        return true;
    }
    feedback_.tell(concat("That block holds ", edits > 0 ? counted_edits(edits) : "a whole planet",
                          ". Press again to replace it."));
    hand_.questioned = &block;
    hand_.ticks_to_answer = answer_ticks;
    return false;
}

void Builder::expect_allowed(const world::Node& block) const {
    if (block.parent() == nullptr) fail("the root cannot be replaced or carried");
    if (block.depth() > max_depth) fail("this is the limit of ", max_depth, " levels");
    if (character_.survives() && block.depth() < start_depth_)
        fail("in survival, blocks this large cannot be changed: shrink first");
}

Inventory Builder::pack_after(changes::Gain gain) const {
    Inventory after = character_.inventory;
    if (gain.count > 0) after.add({gain.item, gain.count});
    if (gain.count < 0) after.take({gain.item, -gain.count});
    return after;
}

void Builder::replace(world::Node& block, content::Item item, changes::Gain gain,
                      changes::Transfer transfer) {
    const Inventory after = pack_after(gain);
    const world::World::Replacements one{block.parent(), {world_.replacement(block, item)}};
    world_.replace({&one, 1}, gain, transfer);
    character_.inventory = after;
    follow_transfer(*world_.history().next_undo(), false);
}

void Builder::set_fine(bool fine) {
    if (std::exchange(hand_.fine, fine) != fine) drop_corner();
}

void Builder::undo() {
    const auto* const edit = world_.history().next_undo();
    if (edit == nullptr) fail("there is nothing to undo");
    const Inventory after = pack_after({edit->gain.item, -edit->gain.count});
    world_.undo();
    character_.inventory = after;
    follow_transfer(*edit, true);
}

void Builder::redo() {
    const auto* const edit = world_.history().next_redo();
    if (edit == nullptr) fail("there is nothing to redo");
    const Inventory after = pack_after(edit->gain);
    world_.redo();
    character_.inventory = after;
    follow_transfer(*edit, false);
}

}  // namespace inward::sim
