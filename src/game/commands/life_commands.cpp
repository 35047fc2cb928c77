// Commands about blocks that do things, creatures, and the packs' own.
#include "commands.hpp"
#include "inward/core/text.hpp"
#include "inward/sim/life/block_state.hpp"
#include "inward/sim/life/handling.hpp"
#include "inward/sim/weather.hpp"

namespace inward::game {
namespace {

Reply describe_state(Game& game, world::Node& block) {
    const sim::BlockState state = sim::BlockState::from(game.world().state_of(block));
    // A script's table is never nested so deep, and printing recurses.
    const auto within_limits = [](int depth, Reply::parse_event_t, Reply&) { return depth <= 40; };
    Reply fields = state.data.empty() ? Reply::object() : Reply::parse(state.data, within_limits);
    const Cell cell = game.world().block(block);
    if (cell.variant != 0 && !game.catalog()[cell].tinted) fields.emplace("variant", cell.variant);
    for (const auto& [slot, item, count] : state.items)
        fields["items"].push_back({{"slot", slot}, {"item", item}, {"count", count}});
    return {{"state", fields}};
}

Reply describe_creature(const sim::Life& life, const sim::Creature& creature) {
    const Vec3 offset = glm::fract(creature.at.offset);
    return {{"kind", life.kind_of(creature).name},
            {"path", format_path(creature.block()->path())},
            {"offset", {offset.x, offset.y, offset.z}},
            {"health", creature.health}};
}

/// In front of what is aimed at, or else a little ahead.
world::NodeRef place_to_spawn(Game& game) {
    constexpr double heights_ahead = 2;
    const sim::Player& player = game.player();
    world::Vicinity vicinity(game.world(), player.eye.chunk);
    const std::optional<sim::Aim> aimed =
        sim::aim(player, vicinity, game.simulation().builder().fine());
    const sim::Spot ahead{
        cell_at(player.eye.offset + player.look() * (heights_ahead * player.height()))};
    const world::NodeRef place = (aimed && aimed->free ? *aimed->free : ahead).node(vicinity);
    return place ? place : player.eye_block();
}

Reply spawn(Game& game, const Arguments& arguments) {
    const content::Catalog& catalog = game.catalog();
    const std::string name = lower_case(arguments[0]);
    const auto kind = std::ranges::find(catalog.creatures(), name, &content::CreatureKind::name);
    if (kind == catalog.creatures().end()) {
        std::vector<std::string_view> names;
        for (const content::CreatureKind& known : catalog.creatures()) names.push_back(known.name);
        fail("unknown creature ", quote(arguments[0]),
             names.empty() ? "; this world's packs have none" : "; the kinds are ",
             join(names, ", "));
    }
    const world::NodeRef block =
        arguments.size() > 1 ? game.world().reach(arguments.path(1)) : place_to_spawn(game);
    sim::Life& life = game.simulation().life();
    return describe_creature(life,
                             sim::spawn_creature(life, kind - catalog.creatures().begin(), *block));
}

Reply make_still(Game& game, const Arguments& arguments) {
    sim::Life& life = game.simulation().life();
    if (arguments.size() > 0) {
        const std::string word = lower_case(arguments[0]);
        if (word != "on" && word != "off") fail("expected on or off, not ", quote(arguments[0]));
        if (word == "on" && game.character().survives()) fail("only creative can still the world");
        life.state.still = word == "on";
    }
    return {{"still", life.state.still}, {"waiting", life.state.updates.all().size()}};
}

Reply describe_panel(Game& game) {
    sim::Life& life = game.simulation().life();
    const std::optional<sim::Panel>& panel = life.state.panel;
    if (!panel) return {{"open", false}};
    Reply reply{{"open", true},
                {"title", panel->title},
                {"text", panel->text},
                {"buttons", panel->buttons}};
    if (panel->field) reply["field"] = *panel->field;
    for (const auto& [item, count] : sim::panel_slots(life))
        reply["slots"].push_back(item ? Reply{{"item", game.catalog().name(item)}, {"count", count}}
                                      : Reply());
    return reply;
}

void add_panel_commands(Console& console, Game& game) {
    const auto count = [](const Arguments& arguments) {
        return arguments.size() > 1 ? arguments.whole(1, 1, content::stack_limit)
                                    : content::stack_limit;
    };
    console.add({"panel", "the panel that a script has opened",
                 [&](const Arguments&) { return describe_panel(game); }});
    console.add({"panel press BUTTON [TEXT]",
                 "presses one of its buttons, from 1, with what was typed",
                 [&](const Arguments& arguments) {
                     sim::answer_panel(game.simulation().life(),
                                       arguments.whole(0, 1, sim::max_panel_buttons),
                                       arguments.size() > 1 ? arguments[1] : "");
                     return Reply();
                 }});
    console.add({"panel put SLOT [N]", "moves items from the pack into its slots",
                 [&, count](const Arguments& arguments) {
                     sim::put_into_panel(game.simulation().life(),
                                         arguments.whole(0, 0, sim::output_slot - 1),
                                         count(arguments));
                     return Reply();
                 }});
    console.add({"panel take SLOT [N]", "moves items from one of its slots into the pack",
                 [&, count](const Arguments& arguments) {
                     sim::take_from_panel(game.simulation().life(),
                                          arguments.whole(0, 0, sim::most_slots_in_a_block - 1),
                                          count(arguments));
                     return Reply();
                 }});
    console.add({"panel close", "closes it", [&](const Arguments&) {
                     game.simulation().life().state.panel.reset();
                     return Reply();
                 }});
}

Reply describe_weather(Game& game) {
    const auto weather =
        sim::weather_at(game.world(), game.player().eye, game.simulation().clock(), true);
    if (!weather) return {{"weather", "none"}};
    return {{"weather", weather->strength == 0 ? "dry"
                        : weather->snow        ? "snow"
                                               : "rain"},
            {"strength", weather->strength},
            {"temperature", weather->temperature},
            {"yearly_rain", weather->yearly_rain}};
}

}  // namespace

void add_life_commands(Console& console, Game& game) {
    add_panel_commands(console, game);
    console.add(
        {"use PATH", "does to a block what a right click does", [&](const Arguments& arguments) {
             sim::use_block(game.simulation().life(), *game.world().reach(arguments.path(0)));
             return Reply();
         }});
    console.add({"state PATH", "what a block keeps", [&](const Arguments& arguments) {
                     return describe_state(game, *game.world().reach(arguments.path(0)));
                 }});
    console.add({"creatures", "those that are awake", [&](const Arguments&) {
                     const sim::Life& life = game.simulation().life();
                     Reply list = Reply::array();
                     for (const sim::Creature& creature : life.state.creatures)
                         list.push_back(describe_creature(life, creature));
                     return Reply{{"creatures", list}};
                 }});
    console.add({"spawn KIND [PATH]", "makes a creature in a block, or where you aim",
                 [&](const Arguments& arguments) { return spawn(game, arguments); }});
    console.add({"still [on|off]",
                 "in creative, stops water, signals and creatures, or lets them go on",
                 [&](const Arguments& arguments) { return make_still(game, arguments); }});
    console.add({"hud", "the lines that scripts show on screen", [&](const Arguments&) {
                     Reply lines = Reply::array();
                     for (const auto& [name, line] : game.simulation().life().state.hud)
                         lines.push_back(line);
                     return Reply{{"lines", lines}};
                 }});
    console.add({"weather", "rain or snow, and the climate here",
                 [&](const Arguments&) { return describe_weather(game); }, Reach::outside});
    for (const auto& [id, pack] : game.catalog().pack_scripts()) {
        for (const auto& [name, summary] : pack.commands) {
            console.add({concat(id, ':', name, " [TEXT]"), summary,
                         [&game, owner = id, hook = name](const Arguments& arguments) {
                             sim::run_pack_command(game.simulation().life(), owner, hook,
                                                   arguments.size() > 0 ? arguments[0] : "");
                             return Reply();
                         }});
        }
    }
}

}  // namespace inward::game
