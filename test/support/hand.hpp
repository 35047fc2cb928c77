// Dives by the keys and the mouse alone, for the tests and the benchmarks.
#pragma once

#include <functional>
#include <set>

#include "inward/core/random.hpp"
#include "inward/game/game.hpp"
#include "inward/sim/life/life.hpp"
#include "support/namespaces.hpp"

namespace inward::test {

inline constexpr int taps_in_a_run = 14;

/// Presses a key for a moment, and waits until the body is at rest.
inline void tap(Game& game, Action key) {
    // A creature that is aimed at comes to rest before the zoom begins.
    const auto under_way = [&] {
        return game.simulation().zooming() || game.simulation().life().state.entering != 0;
    };
    game.tick({{key}, {key}});
    for (int tick = 0; tick < 5 * ticks_per_second && under_way(); ++tick) game.tick({});
}

/// The kind of block that the eye is in. Air and the pieces of a larger place are no kind.
inline std::optional<BlockId> kind_around(Game& game) {
    const BlockId type = game.world().block(*game.player().eye.chunk).type;
    return type == BlockId::air || type == BlockId::realm || is_part(type) ? std::nullopt
                                                                           : std::optional(type);
}

struct Kinds {
    /// The steps that entered another block of the kind last entered.
    int repeats() const {
        int count = 0;
        std::optional<BlockId> last;
        for (const std::optional<BlockId>& kind : entered)
            count += kind && std::exchange(last, kind) == kind ? 1 : 0;
        return count;
    }
    /// In any run of so many steps.
    std::size_t fewest_in(std::size_t steps) const {
        std::size_t fewest = steps;
        for (std::size_t first = 0; first + steps <= entered.size(); ++first) {
            const std::span run = std::span(entered).subspan(first, steps);
            std::set kinds(run.begin(), run.end());
            kinds.erase(std::nullopt);
            fewest = std::min(fewest, kinds.size());
        }
        return fewest;
    }

    std::vector<std::optional<BlockId>> entered;
};

/// Before each tap the look is drawn evenly from all directions.
inline Kinds tap_at_random(Game& game, Random random, int taps,
                           const std::function<void()>& after_each = {}) {
    constexpr double degrees = 57.29578;
    Kinds kinds;
    for (int count = 0; count < taps; ++count) {
        const double yaw = 360 * random.fraction();
        game.simulation().look(yaw, portable::asin(2 * random.fraction() - 1) * degrees);
        tap(game, Action::shrink);
        kinds.entered.push_back(kind_around(game));
        if (after_each) after_each();
    }
    return kinds;
}

inline Kinds hold_shrink(Game& game, int seconds) {
    Kinds kinds;
    for (int tick = 1; tick <= seconds * ticks_per_second; ++tick) {
        game.tick({{Action::shrink}, {}});
        if (tick % ticks_per_second == 0) kinds.entered.push_back(kind_around(game));
    }
    return kinds;
}

}  // namespace inward::test
