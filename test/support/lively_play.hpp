// Seeded play with creatures, water, sand and circuits, in the chunk 888 of any world.
#pragma once

#include <string>
#include <vector>

#include "inward/core/error.hpp"
#include "inward/core/path.hpp"
#include "inward/core/random.hpp"

namespace inward::test {

/// A command, which may fail, and then some ticks.
struct LivelyMove {
    std::string line;
    int ticks = 0;
};

inline std::vector<LivelyMove> lively_play(int minutes) {
    std::vector<LivelyMove> moves{{"fill 888 030 f7f inward:adamant"},
                                  {"fill 888 141 eff core:air"},
                                  {"fill 888 04f f7f inward:adamant"},
                                  {"fill 888 141 342 inward:wire"},
                                  {"set 888_241 inward:not_gate#3"},
                                  {"set 888_b4b inward:byte_adder"},
                                  {"goto 888_858"},
                                  {"mode walk"}};
    Random random(9);
    const auto pick = [&](std::initializer_list<const char*> words) {
        return words.begin()[random.below(static_cast<int>(words.size()))];
    };
    for (int left = minutes * 3600; left > 0; left -= moves.back().ticks) {
        const Step step(Int3{random.between(4, 10), random.between(4, 6), random.between(4, 10)});
        const Step lever(Int3{1 + 2 * random.below(8), 1, 4 + 6 * random.below(2)});
        const std::string place = "888_" + format_path({&step, 1});
        const std::string block =
            pick({"water", "sand", "door", "wire", "switch", "bulb", "sapling", "moonstone"});
        const std::string kind =
            pick({"deer", "fox", "rabbit", "bird", "fish", "ant", "wolf", "amoeba"});
        const std::string keys = pick({"forward,jump", "back", "break", "place", "shrink", "grow"});
        const std::vector<std::string> lines{
            concat("set ", place, " inward:", block),
            concat("set ", place, " inward:", block),
            concat("set ", place, " core:air"),
            concat("spawn inward:", kind, ' ', place),
            "use " + place,
            "use 888_b4b_" + format_path({&lever, 1}),
            concat("look ", random.below(360), " -30"),
            concat("hold ", keys, " 20"),
            "goto " + place,
            pick({"mode survival", "mode creative", "respawn", "carry", "time 23"})};
        moves.push_back(
            {lines[random.below(static_cast<int>(lines.size()))], random.between(1, 160)});
    }
    return moves;
}

}  // namespace inward::test
