// Places that both the tests and the benchmarks go to.
#pragma once

#include <string>

#include "inward/game/game.hpp"

namespace inward::test {

/// `first`, then `rest` as often as it takes to reach a depth.
inline Path repeated_path(Step first, Step rest, Depth depth) {
    Path path(depth, rest);
    path.front() = first;
    return path;
}

/// Among sierpinskis at any depth, with the same blocks in view.
inline void go_into_sierpinski(Game& game, Depth depth) {
    const Step first(8, 14, 8);
    game.world().replace(*game.world().reach({}), first.xyz(), first.xyz(),
                         game.catalog().parse("inward:sierpinski"));
    Path path = repeated_path(first, Step(5, 6, 3), depth);
    path.back() = Step(9, 9, 9);
    game.simulation().go_to(*game.world().reach(path));
    game.simulation().look(-40, -25);
}

/// Rocks the eye through the corner 888_000_000…, so that every tick changes every step of its
/// path.
/// `block`, if given, replaces the eight blocks of the root that meet there.
class CornerCrossing {
public:
    CornerCrossing(Game& game, Depth depth, std::optional<std::string_view> block) : game_(game) {
        if (block)
            game.world().replace(*game.world().reach({}), Int3(7), Int3(8),
                                 game.catalog().parse(*block));
        game.simulation().go_to(*game.world().reach(repeated_path(Step(8, 8, 8), Step(0), depth)));
        game.simulation().look(0, 0);
        game.simulation().shift(Vec3(-0.5));
        // Let the rocking become even, then centre it on the corner.
        constexpr int settling_ticks = 200;
        for (int count = 0; count < settling_ticks; ++count) tick();
        const Player& player = game.player();
        const Vec3 from_corner = player.eye.offset - glm::round(player.eye.offset / 16.0) * 16.0;
        game.simulation().shift(player.last_movement * player.height() / 2.0 - from_corner);
    }

    /// Returns whether the eye crossed along all three axes.
    bool tick() {
        const Vec3 before = game_.player().eye.offset;
        outward_ = !outward_;
        game_.tick({outward_ ? Actions{Action::right, Action::jump, Action::back}
                             : Actions{Action::left, Action::sneak, Action::forward},
                    {}});
        const Vec3 jump = glm::abs(game_.player().eye.offset - before);
        return std::min({jump.x, jump.y, jump.z}) > chunk_side - 1;
    }

private:
    Game& game_;
    bool outward_ = false;
};

}  // namespace inward::test
