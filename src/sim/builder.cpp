#include "inward/sim/builder.hpp"

#include <cmath>

#include "course.hpp"
#include "inward/core/text.hpp"
#include "inward/sim/life/handling.hpp"
#include "inward/sim/life/yield.hpp"
#include "segments.hpp"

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

Builder::Builder(Life& life, Depth start_depth, Hand hand)
    : life_(life),
      character_(life.character),
      world_(life.world),
      feedback_(life.feedback),
      start_depth_(start_depth),
      hand_(std::move(hand)) {}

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
    const std::vector<world::NodeRef> blocks = segments_with(world_, block);
    if (hand_.mined != &block) {
        expect_allowed(block);
        expect_loose(block, true);
        inventory_after(blocks, {});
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
    expect_loose(block, true);
    const Inventory after = inventory_after(blocks, {});
    const std::string state = world_.state_of(block);
    const bool barren =
        character_.survives() &&
        is_barren(world_, *block.parent(),
                  world::change_at(world_.changes_of(*block.parent()), block.step()));
    std::vector<Segment> gaps;
    gaps.reserve(blocks.size());
    for (const world::NodeRef& one : blocks) gaps.push_back({one, air_cell});
    world_.replace(replacements_of(gaps), payment({}));
    character_.inventory = after;
    feedback_.note(PlayEvent::Kind::breaking, cell);
    if (barren) feedback_.tell("The inside of a block that was placed gives nothing.");
    note_broken(life_, block, cell, state);
}

void Builder::place(Spot spot, world::Vicinity& vicinity, bool deliberate) {
    const content::Item item = character_.inventory.held().item;
    if (!item.placeable()) return;
    if (spread_in_hand() > 0)
        return deliberate ? place_spread(*spot.node(vicinity), deliberate) : void();
    const bool bars_the_way =
        item.parcel != 0 || vicinity.type(item.block).matter == content::Matter::solid;
    if (bars_the_way && spot.meets(box_of(character_.body))) return;
    const world::NodeRef block = spot.node(vicinity);
    expect_allowed(*block);
    for (const auto& [other, cell] : segments_to_place(world_, *block, as_placed(item, *block))
                                         .value_or(std::vector<Segment>())) {
        const Int3 offset = offset_between(*block, *other, chunk_side).value_or(Int3(0));
        if (bars_the_way && Spot{spot.at + offset, spot.fine}.meets(box_of(character_.body)))
            return;
    }
    if (cleared_to_replace(*block, deliberate)) put(*block);
}

void Builder::put(world::Node& block) {
    const content::Item item = character_.inventory.held().item;
    if (!item.placeable()) fail("hold a block to put down");
    expect_allowed(block);
    expect_loose(block, false);
    const world::World::Replacement first = world_.replacement(block, item);
    const std::optional<std::vector<Segment>> segments =
        item.parcel != 0 ? std::vector<Segment>{{&block, first.cell}}
                         : segments_to_place(world_, block, as_placed(item, block));
    if (!segments) fail("there is no room for all of it");
    std::vector<world::NodeRef> taken;
    for (const Segment& segment : *segments) taken.push_back(segment.block);
    const Inventory after = inventory_after(taken, {item, 1});
    auto parts =
        replacements_of(*segments, character_.survives() ? state_when_paid_for(item, world_)
                                                         : world_.state_of(item));
    parts[0].cells[0].parcel = first.parcel;
    world_.replace(parts, payment({item, -1}), putting_down(item));
    character_.inventory = after;
    follow_transfer(*world_.history().next_undo(), false);
    feedback_.note(PlayEvent::Kind::placing, item.block);
    note_placed(life_, block);
}

void Builder::set(world::Node& block, Cell cell) {
    if (block.parent() == nullptr) fail("the root cannot be replaced");
    world_.replace(replacements_of(
        segments_to_place(world_, block, cell).value_or(std::vector<Segment>{{&block, cell}})));
}

Cell Builder::as_placed(content::Item item, world::Node& place) const {
    const content::Shape& shape = world_.catalog()[item.block].shape;
    if (item.parcel != 0 || item.block.variant != 0 ||
        shape.turning != content::Shape::Turning::pane)
        return item.block;
    const Vec3 look = world_.upright_at(place).inverse()(
        character_.body.axes()(look_direction(character_.body.yaw, 0)));
    constexpr std::array<std::uint32_t, 4> turns{0, 1, 2, 3};
    return {item.block.type, std::ranges::min(turns, {}, [&](std::uint32_t turn) {
                return glm::dot(Vec3(shape.axes(turn)[2]), look);
            })};
}

bool Builder::cleared_to_replace(world::Node& block, bool deliberate) {
    std::size_t edits = 0;
    bool items = false;
    for (const world::NodeRef& segment : segments_with(world_, block)) {
        edits += world_.edits_inside(*segment, most_edits_counted);
        // In survival they go into the inventory.
        items |=
            !character_.survives() && !BlockState::from(world_.state_of(*segment)).items.empty();
    }
    const bool planet = leads_only_to_planets(world_.block(block).type, world_.catalog());
    const std::string holds = edits > 0 ? counted_edits(edits)
                              : items   ? "items"
                              : planet  ? "a whole planet"
                                        : "";
    if (holds.empty()) hand_.questioned.reset();
    return holds.empty() ||
           confirmed(block, deliberate,
                     concat("That block holds ", holds, ". Press again to replace it."));
}

bool Builder::confirmed(world::Node& block, bool deliberate, const std::string& question) {
    if (deliberate && hand_.questioned == &block) {
        hand_.questioned.reset();
        return true;
    }
    feedback_.tell(question);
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

void Builder::expect_loose(world::Node& block, bool mined) const {
    if (!character_.survives()) return;
    const BlockId type = world_.block(block).type;
    const content::Catalog& catalog = world_.catalog();
    if (catalog.conduct(type).fixed) fail("nothing can move or break this ", catalog.title(type));
    const content::Thing* const tool = catalog.thing(character_.inventory.held().item);
    const std::string& kind = catalog[type].tool;
    const double speed = tool != nullptr && tool->tool == kind ? tool->speed : 1;
    if (!mined || speed >= catalog.conduct(type).needs || block.identity.site->placed()) return;
    const content::Thing* least = nullptr;
    for (const content::Item item : catalog.items()) {
        const content::Thing* const other = catalog.thing(item);
        if (other != nullptr && other->tool == kind &&
            other->speed >= catalog.conduct(type).needs &&
            (least == nullptr || other->speed < least->speed))
            least = other;
    }
    fail(catalog.title(type), " needs a ",
         least != nullptr ? plain_name(least->name) : "better " + kind, " in hand");
}

Inventory Builder::inventory_after(std::span<const world::NodeRef> taken,
                                   content::Stack spent) const {
    if (!character_.survives()) return character_.inventory;
    ItemCounts gained;
    for (const world::NodeRef& block : taken) add_yield(gained, world_, *block);
    return inventory_with(inventory_with(character_.inventory, {{spent.item, -spent.count}}),
                          gained);
}

changes::Payment Builder::payment(content::Stack gained) const {
    return {character_.survives(), gained.item.parcel != 0 ? gained : content::Stack()};
}

void Builder::set_fine(bool fine) {
    if (std::exchange(hand_.fine, fine) != fine) drop_corner();
}

void Builder::undo() {
    const auto* const edit = world_.history().next_undo();
    if (edit == nullptr) fail("there is nothing to undo");
    const Inventory after = inventory_after_swap(character_.inventory, world_, *edit, true);
    world_.undo();
    character_.inventory = after;
    follow_transfer(*edit, true);
}

void Builder::redo() {
    const auto* const edit = world_.history().next_redo();
    if (edit == nullptr) fail("there is nothing to redo");
    const Inventory after = inventory_after_swap(character_.inventory, world_, *edit, false);
    world_.redo();
    character_.inventory = after;
    follow_transfer(*edit, false);
}

}  // namespace inward::sim
