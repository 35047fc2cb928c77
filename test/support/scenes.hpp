// Places that both the tests and the benchmarks go to.
#pragma once

#include <string>

#include "inward/game/game.hpp"
#include "support/namespaces.hpp"

namespace inward::test {

/// `first`, then `rest` as often as it takes to reach a depth.
inline Path repeated_path(Step first, Step rest, Depth depth) {
    Path path(depth, rest);
    path.front() = first;
    return path;
}

inline void put(Game& game, Node& block, std::string_view name) {
    game.world().replace(*block.parent(), block.step().xyz(), block.step().xyz(),
                         game.catalog().parse(name));
}

/// Puts a sierpinski into the root, and returns one of those inside it.
inline NodeRef sierpinski_at(Game& game, Depth depth) {
    const Path path = repeated_path(Step(8, 14, 8), Step(5, 6, 3), depth);
    put(game, *game.world().reach(std::span(path).first(1)), "inward:sierpinski");
    return game.world().reach(path);
}

/// Among sierpinskis at any depth, with the same blocks in view.
inline void go_into_sierpinski(Game& game, Depth depth) {
    game.simulation().go_to(*sierpinski_at(game, depth - 1)->child(Step(9, 9, 9)));
    game.simulation().look(-40, -25);
}

/// A view of `inward:garden` with seed 0.
struct Sight {
    void visit(Game& game) const {
        NodeRef node = game.world().reach({});
        if (!block.empty()) {
            node = sierpinski_at(game, depth - 1);
            put(game, *node, block);
        }
        for (const Step step : parse_path(eye)) node = node->child(step);
        game.simulation().go_to(*node);
        game.simulation().look(yaw, pitch);
    }

    std::string_view name;
    bool interior = false;
    Depth depth = 0;
    /// What is put among the sierpinskis for the eye to be in. With none, `eye` is a whole path.
    std::string_view block;
    std::string_view eye;
    double yaw = 0;
    double pitch = 0;
};

inline constexpr std::array<Sight, 12> sights{{
    {"garden", false, 3, "", "87a_8cc_888", 0, -17},
    {"meadow", false, 4, "", "87a_5ac_828_888", 40, -10},
    {"islands", false, 1000, "inward:isles", "da1", 220, -12},
    {"sierpinski", false, 10'000, "inward:sierpinski", "999", -40, -25},
    {"temple", true, 5, "inward:marble", "1b4", 120, -12},
    {"treasury", true, 12, "inward:gold", "46c", 40, -12},
    {"geode", true, 15, "inward:slate", "798", 60, -12},
    {"sponge", true, 30, "inward:sponge", "26a", 80, -12},
    {"shrine", true, 50, "inward:jade", "3bd", 40, -12},
    {"loft", true, 60, "inward:planks", "36d", 40, -12},
    {"trunk", true, 1000, "inward:wood", "a6b", 320, -12},
    {"hall", true, 3000, "inward:brick", "b63", 220, -12},
}};

/// A small room in 3×3×3 chunks of one block, which is in every cell or in every other.
struct Crowd {
    void visit(Game& game) const {
        const Cell cell = game.catalog().parse(block);
        World& world = game.world();
        const NodeRef centre = world.reach(parse_path("8d8"));
        world.replace(*centre->parent(), centre->step().xyz() - 1, centre->step().xyz() + 1,
                      air_cell);
        for_each_cell(Int3(-1), Int3(1), [&](Int3 offset) {
            const NodeRef chunk = centre->beside(offset);
            if (!chequered) return world.replace(*chunk, Int3(0), Int3(chunk_side - 1), cell);
            for_each_cell(Int3(0), Int3(chunk_side - 1), [&](Int3 at) {
                if ((at.x + at.y + at.z) % 2 == 0) world.replace(*chunk, at, at, cell);
            });
        });
        world.replace(*centre, Int3(6), Int3(10), air_cell);
        game.simulation().go_to(*centre->child(Step(8, 8, 8)));
        game.simulation().look(30, -20);
    }

    std::string_view name;
    std::string_view block;
    bool chequered = false;
};

inline constexpr std::array<Crowd, 3> crowds{{{"checkerboard", "inward:stone", true},
                                              {"glass", "inward:glass", false},
                                              {"lamps", "inward:lamp", true}}};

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
