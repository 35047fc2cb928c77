// What a script can do with the game as a whole. docs/behaviours.md describes each.
#include <nlohmann/json.hpp>

#include "hook_run.hpp"
#include "inward/core/text.hpp"
#include "inward/sim/life/block_state.hpp"

namespace inward::sim {
namespace {
namespace world_library {

using generation::MethodCall;

constexpr int most_items = first_crafting_slot * content::stack_limit;
constexpr std::size_t most_notes = 24;

Life& life_of(const MethodCall& call) {
    return HookRun::of(call).life;
}

content::Stack stack_in(MethodCall& call) {
    const content::Item item = life_of(call).catalog.parse_item(call.text());
    if (item.parcel != 0) fail("a script cannot name a parcel");
    return {item, call.has_more() ? call.whole(1, most_items) : 1};
}

void say(MethodCall& call) {
    HookRun::of(call).show_later(
        [&life = life_of(call), text = shown_text(call.text())] { life.feedback.tell(text); });
}

void hud(MethodCall& call) {
    HookRun& run = HookRun::of(call);
    const std::string key = concat(run.pack(), ':', shown_text(call.text()));
    const std::string text = call.has_more() ? shown_text(call.text()) : "";
    auto& lines = run.change_now(run.life.state.hud);
    lines.erase(key);
    if (text.empty()) return;
    if (lines.size() == max_hud_lines) fail("the HUD has room for only ", max_hud_lines, " lines");
    lines[key] = text;
}

std::string text_in(const nlohmann::json& value, std::string_view key) {
    if (!value.is_string()) fail("a panel's '", key, "' is text");
    return shown_text(value.get_ref<const std::string&>());
}

void panel(MethodCall& call) {
    HookRun& run = HookRun::of(call);
    Panel made;
    made.pack = run.pack();
    if (run.block) made.block = run.draft.node(*run.block);
    const nlohmann::json table = call.table();
    for (const auto& [key, value] : table.items()) {
        if (key == "title") {
            made.title = text_in(value, key);
        } else if (key == "text") {
            made.text = text_in(value, key);
        } else if (key == "field") {
            made.field = text_in(value, key);
        } else if (key == "buttons" && value.size() <= max_panel_buttons) {
            for (const nlohmann::json& label : value) made.buttons.push_back(text_in(label, key));
        } else if (key == "slots" && made.block && value.is_number_integer() && value >= 1 &&
                   value <= most_slots_in_a_block) {
            made.slots = value;
        } else {
            fail("a panel has a 'title', a 'text', a 'field', up to ", max_panel_buttons,
                 " 'buttons', and for a block up to ", most_slots_in_a_block, " 'slots'; not this ",
                 quote(key));
        }
    }
    run.change_now(run.life.state.panel) = std::move(made);
}

void music(MethodCall& call) {
    const nlohmann::json notes = call.table();
    const double beat = call.has_more() ? call.number(0.05, 4) : 0.25;
    if (notes.size() > most_notes) fail("a tune has at most ", most_notes, " notes");
    double delay = 0;
    for (const nlohmann::json& note : notes) {
        if (note.is_number()) {
            const PlayEvent event{
                PlayEvent::Kind::note, {}, std::clamp(note.get<double>(), -36.0, 36.0), delay};
            HookRun::of(call).show_later(
                [&life = life_of(call), event] { life.feedback.note(event); });
        }
        delay += beat;
    }
}

void state(MethodCall& call) {
    const auto& packs = life_of(call).state.packs;
    const auto found = packs.find(HookRun::of(call).pack());
    call.give(
        generation::TableText{found != packs.end() ? found->second.data : std::string_view()});
}

void set_state(MethodCall& call) {
    HookRun& run = HookRun::of(call);
    std::string data = kept_table(call);
    std::string& kept = run.change_now(run.life.state.packs)[run.pack()].data;
    if (std::exchange(kept, data) != data)
        run.change_later([&life = run.life] { life.note_unsaved(); });
}

void hour(MethodCall& call) {
    DayClock& clock = life_of(call).clock;
    if (call.has_more()) HookRun::of(call).change_now(clock).set_hour(call.number(0, 24));
    call.give(clock.hour());
}

void give(MethodCall& call) {
    const content::Stack stack = stack_in(call);
    Inventory& inventory = life_of(call).character.inventory;
    const bool fits = inventory.room_for(stack.item) >= stack.count;
    if (fits) HookRun::of(call).change_now(inventory).add(stack);
    call.give(fits);
}

void take(MethodCall& call) {
    const content::Stack stack = stack_in(call);
    Inventory& inventory = life_of(call).character.inventory;
    const bool has = inventory.count_of(stack.item) >= stack.count;
    if (has) HookRun::of(call).change_now(inventory).take(stack);
    call.give(has);
}

/// Any colour and any parcel of a block count as that.
void count(MethodCall& call) {
    const content::Item wanted = stack_in(call).item;
    int total = 0;
    for (int slot = 0; slot < output_slot; ++slot) {
        const auto [item, number] = life_of(call).character.inventory[slot];
        total += item.thing == wanted.thing && item.block.type == wanted.block.type ? number : 0;
    }
    call.give(static_cast<double>(total));
}

void held(MethodCall& call) {
    const Life& life = life_of(call);
    const content::Item item = life.character.inventory.held().item;
    if (item)
        call.give(std::string_view(item.thing != 0 ? life.catalog.thing(item)->name
                                                   : life.catalog[item.block].name));
}

void level(MethodCall& call) {
    const Life& life = life_of(call);
    call.give(static_cast<double>(life.player().depth() - life.catalog.start_depth(life.start)));
}

void place(MethodCall& call) {
    Life& life = life_of(call);
    if (const content::Place* const around = place_around(life.world, *life.player().eye.chunk))
        call.give(std::string_view(around->name));
}

void waypoint(MethodCall& call) {
    HookRun& run = HookRun::of(call);
    const std::string name(call.text());
    expect_waypoint_name(name);
    Waypoints& waypoints = run.change_now(run.life.character.waypoints);
    const bool known = waypoints.find(name) != nullptr;
    if (!call.has_more()) {
        if (known) waypoints.remove(name);
    } else if (known || waypoints.all().size() < max_waypoints) {
        const world::NodeRef block = run.draft.node(CellRef::from(call.handle(block_handle)));
        waypoints.set(name, {pose_in(run.life.world, *block, run.life.player().yaw, 0)});
        if (call.flag()) waypoints.follow(name);
    }
    run.change_later([&life = run.life] { life.note_unsaved(); });
}

constexpr auto methods = std::to_array<generation::HandleMethod>({
    {"say", say},
    {"hud", hud},
    {"panel", panel},
    {"music", music},
    {"state", state},
    {"set_state", set_state},
    {"hour", hour},
    {"give", give},
    {"take", take},
    {"count", count},
    {"held", held},
    {"level", level},
    {"place", place},
    {"waypoint", waypoint},
    {"player", [](MethodCall& call) { call.give(player_handle); }},
    {"name", [](MethodCall& call) { call.give(std::string_view(life_of(call).start.name)); }},
    {"survival", [](MethodCall& call) { call.give(life_of(call).character.survives()); }},
    {"ticks", [](MethodCall& call) { call.give(static_cast<double>(life_of(call).state.now)); }},
});

}  // namespace world_library
}  // namespace

std::span<const generation::HandleMethod> world_methods() {
    return world_library::methods;
}

}  // namespace inward::sim
