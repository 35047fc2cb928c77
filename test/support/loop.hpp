// The autopilot's way round `inward:cosmos`, for the tests and the benchmarks.
#pragma once

#include <functional>

#include "inward/game/game.hpp"
#include "inward/sim/collision.hpp"
#include "support/namespaces.hpp"

namespace inward::test {

/// From the glade, through the tree there, to the ground of the next planet.
inline constexpr int lap_levels = 17;

/// Whether a new player lands on dry, solid ground, unharmed and with room to stand.
inline bool starts_safely(Game& game) {
    const Vitals before = game.character().vitals;
    for (int tick = 0; tick < 2 * ticks_per_second; ++tick) game.tick({});
    Vicinity vicinity(game.world(), game.player().eye.chunk);
    const Int3 eye = cell_at(game.player().eye.offset);
    return game.player().on_ground && !Obstacles(vicinity).overlap(box_of(game.player())) &&
           vicinity.type(vicinity.block(eye).cell).matter == Matter::nothing &&
           vicinity.type(vicinity.block(eye - Int3(0, 1, 0)).cell).matter != Matter::liquid &&
           game.character().vitals.health == before.health;
}

struct Voyage {
    /// What the eye was inside at each level.
    std::vector<std::string> places;
    /// The ticks at which the eye was in a grain that is neither air nor liquid.
    int buried = 0;
};

/// One unbroken dive. `at_each_level` is called at every standard size.
inline Voyage go_round(Game& game, int laps, const std::function<void()>& at_each_level = {}) {
    Voyage voyage;
    for (int level = 0; level < laps * lap_levels; ++level) {
        for (int tick = 0; tick < ticks_per_second; ++tick) {
            game.tick({{Action::shrink}, {}, true});
            const Position& eye = game.player().eye;
            Vicinity vicinity(game.world(), eye.chunk);
            voyage.buried +=
                vicinity.type(vicinity.grain(cell_at(eye.offset * double{chunk_side}))).fluid() ? 0
                                                                                                : 1;
        }
        const Place* const place = place_around(game.world(), *game.player().eye.chunk);
        voyage.places.push_back(place != nullptr ? place->name : "nowhere");
        if (at_each_level) at_each_level();
    }
    return voyage;
}

/// How often it went from leaves, by way of a cell, an atom and a galaxy, to a planet.
inline int laps_in(const Voyage& voyage) {
    constexpr auto marks = std::to_array<std::string_view>(
        {"inward:leaf", "inward:cell", "inward:atom", "inward:galaxy", "inward:terra_realm"});
    std::size_t passed = 0;
    for (const std::string& place : voyage.places)
        passed += place == marks[passed % marks.size()] ? 1 : 0;
    return static_cast<int>(passed / marks.size());
}

}  // namespace inward::test
