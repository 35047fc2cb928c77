// The panel that is open: its buttons, and the slots of its block.
#include "hook_run.hpp"
#include "inward/sim/life/block_state.hpp"
#include "inward/sim/life/handling.hpp"

namespace inward::sim {
namespace {

const Panel& open_panel(const Life& life) {
    if (!life.state.panel) fail("no panel is open");
    return *life.state.panel;
}

world::Node& block_with_slots(Life& life) {
    const Panel& panel = open_panel(life);
    if (panel.slots == 0) fail("this panel has no slots");
    if (!has_use(life, life.world.block(*panel.block).type)) fail("that block has gone");
    return *panel.block;
}

void store(Life& life, world::Node& block, BlockState state, const Inventory& pack) {
    std::erase_if(state.items, [](const changes::SavedStack& stack) { return stack.count == 0; });
    std::ranges::sort(state.items, {}, &changes::SavedStack::slot);
    // A draft knows how much a chunk can hold.
    Draft draft(life.world);
    draft.set_state(draft.at(block), state.bytes());
    const world::World::Replacements change{block.parent(), {}, {{block.step(), state.bytes()}}};
    life.world.replace({&change, 1}, {true});
    life.character.inventory = pack;
}

}  // namespace

void answer_panel(Life& life, int button, std::string_view text) {
    const Panel panel = open_panel(life);
    if (button < 1 || button > std::ssize(panel.buttons)) fail("this panel has no button ", button);
    const std::initializer_list<generation::HookValue> rest{static_cast<double>(button), text};
    shown_text(text);
    life.state.panel.reset();
    const auto pack = life.catalog.pack_scripts().find(panel.pack);
    if (panel.block) {
        run_block_hook(life, *panel.block, Hook::answer, rest);
    } else if (pack != life.catalog.pack_scripts().end() &&
               life.scripts.has(pack->second.script, Hook::answer)) {
        run_pack_hook(life, pack->second.script, name_of(Hook::answer), rest);
    }
}

std::vector<content::Stack> panel_slots(Life& life) {
    const Panel& panel = open_panel(life);
    std::vector<content::Stack> slots(panel.slots);
    if (slots.empty()) return slots;
    for (const auto& [slot, item, count] :
         BlockState::from(life.world.state_of(*panel.block)).items) {
        try {
            if (slot < slots.size()) slots[slot] = {life.catalog.parse_item(item), count};
        } catch (const Error&) {
            continue;
        }
    }
    return slots;
}

void put_into_panel(Life& life, int slot, int count) {
    world::Node& block = block_with_slots(life);
    Inventory pack = life.character.inventory;
    const content::Stack stack = pack[slot];
    if (stack.empty()) fail("slot ", slot, " is empty");
    if (stack.item.parcel != 0)
        fail("a carried block does not fit into a slot: shrink in, and put it down inside");
    BlockState state = BlockState::from(life.world.state_of(block));
    const std::string name = life.catalog.name(stack.item);
    const int wanted = std::min(count, stack.count);
    int left = wanted;
    const auto fill = [&](changes::SavedStack& stored) {
        const int more =
            stored.item == name ? std::min(left, content::stack_limit - stored.count) : 0;
        stored.count = static_cast<std::uint8_t>(stored.count + more);
        left -= more;
    };
    std::ranges::for_each(state.items, fill);
    for (std::uint8_t free = 0; free < open_panel(life).slots && left > 0; ++free) {
        if (std::ranges::count(state.items, free, &changes::SavedStack::slot) == 0)
            fill(state.items.emplace_back(changes::SavedStack{free, name, 0}));
    }
    if (left == wanted) fail("it is full");
    pack.put(slot, {stack.item, stack.count - (wanted - left)});
    store(life, block, std::move(state), pack);
}

void take_from_panel(Life& life, int slot, int count) {
    world::Node& block = block_with_slots(life);
    BlockState state = BlockState::from(life.world.state_of(block));
    const auto stored = std::ranges::find(state.items, slot, &changes::SavedStack::slot);
    if (stored == state.items.end()) fail("its slot ", slot, " is empty");
    const content::Item item = life.catalog.parse_item(stored->item);
    Inventory pack = life.character.inventory;
    const int taken = std::clamp(pack.room_for(item), 1, std::min<int>(count, stored->count));
    pack.add({item, taken});
    stored->count = static_cast<std::uint8_t>(stored->count - taken);
    store(life, block, std::move(state), pack);
}

}  // namespace inward::sim
