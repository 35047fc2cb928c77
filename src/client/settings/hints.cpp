#include "inward/client/settings/hints.hpp"

#include <algorithm>

#include "inward/sim/life/life.hpp"

namespace inward::client {
namespace {

bool hungry(const game::Game& game) {
    return game.character().survives() &&
           game.character().vitals.hunger <= sim::Vitals::full * 2 / 3;
}

bool holds_food(const game::Game& game) {
    const content::Thing* const held = game.catalog().thing(game.character().inventory.held().item);
    return held != nullptr && held->food > 0;
}

bool can_craft(const game::Game& game) {
    return game.character().survives() &&
           std::ranges::any_of(game.catalog().recipes(), [&](const content::Recipe& recipe) {
               return game.character().inventory.makings(recipe) > 0;
           });
}

/// The most pressing first.
constexpr auto hints = std::to_array<Hint>({
    {"eat", Control::place, "Hold ", " to eat",
     [](const game::Game& game) { return hungry(game) && holds_food(game); }},
    {"food", Control::inventory, "Hungry? Gather leaves, and press ", " to make food", hungry},
    {"shrink", Control::shrink, "Aim at any block and press ", " to shrink into it",
     [](const game::Game&) { return true; }},
    {"grow", Control::grow, "Press ", " to grow back",
     [](const game::Game& game) { return game.simulation().levels_down() > 0; }},
    {"dive", Control::dive, "Press ", " to be flown three levels down",
     [](const game::Game& game) { return game.simulation().levels_down() >= 2; }, true},
    {"gather", Control::break_block, "Hold ", " on a tree to gather wood",
     [](const game::Game& game) { return game.character().survives(); }},
    {"craft", Control::inventory, "Press ", " to craft", can_craft},
    {"palette", Control::inventory, "Press ", " for every block there is",
     [](const game::Game& game) {
         return !game.character().survives() && game.changes().unsaved();
     }},
    {"mark", Control::mark, "Press ", " to mark this place, so that you find it again",
     [](const game::Game& game) {
         return game.simulation().levels_down() > 0 && game.changes().unsaved();
     }},
    {"places", Control::places, "Press ", " for the way to your waypoints and builds",
     [](const game::Game& game) { return !game.character().waypoints.all().empty(); }},
    {"rise", Control::rise, "Lost? Press ", " to fly to your first size",
     [](const game::Game& game) { return std::abs(game.simulation().levels_down()) >= 4; }},
});

}  // namespace

const Hint* hint_for(const game::Game& game, const UserFiles& user) {
    const auto* const found = std::ranges::find_if(hints, [&](const Hint& hint) {
        // A pack that gives hints of its own is left to, but for what keeps the player alive.
        const bool yields = !game.simulation().life().state.hud.empty() && !hungry(game);
        return !yields && !user.has_learned(std::string(hint.name)) && hint.needed(game);
    });
    return found == hints.end() ? nullptr : found;
}

void note_use(Control control, const game::Game& game, UserFiles& user) {
    for (const Hint& hint : hints) {
        if (hint.control == control && (hint.learned_anywhere || hint.needed(game)))
            user.learn(std::string(hint.name));
    }
}

}  // namespace inward::client
