// Views as a player comes to them: from the start, by the keys that shrink and grow.
#pragma once

#include "measure.hpp"

namespace inward::bench {

struct TourStop {
    /// The last `ticks_short` of a dive are left for the caller.
    void visit(game::Game& game, int ticks_short = 0) const {
        for (int tick = ticks_short; tick < levels_down * sim::ticks_per_second; ++tick)
            game.tick({{sim::Action::shrink}, {}, true});
        for (int tick = 0; tick < -levels_down * sim::ticks_per_second; ++tick)
            game.tick({{sim::Action::grow}, {}});
        if (levels_down < 0) game.simulation().look(game.player().yaw, -30);
    }

    std::string_view name;
    int levels_down = 0;
};

inline constexpr auto tour_stops = std::to_array<TourStop>({{"start", 0},
                                                            {"up_1", -1},
                                                            {"up_2", -2},
                                                            {"up_4", -4},
                                                            {"down_1", 1},
                                                            {"down_2", 2},
                                                            {"down_3", 3},
                                                            {"down_5", 5},
                                                            {"down_7", 7},
                                                            {"down_9", 9},
                                                            {"down_11", 11},
                                                            {"down_13", 13}});

}  // namespace inward::bench
