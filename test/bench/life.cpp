// What creatures and updates cost, on the lawn of inward:flat.
#include "inward/client/game_scene.hpp"
#include "inward/game/commands/console.hpp"
#include "inward/sim/life/handling.hpp"
#include "measure.hpp"
#include "nothing_drawn.hpp"

namespace inward::bench {
namespace {

constexpr int life_rounds = 9;
constexpr int ticks_in_a_round = 120;

class Lawn {
public:
    explicit Lawn(game::GameSetup setup, const std::string& start = "")
        : game(on_the_lawn(std::move(setup)), resources_) {
        if (!start.empty()) {
            run("set " + start + " core:air");
            run("goto " + start + "_888_858");
            run("fill " + start + "_888 030 f3f inward:adamant");
        }
        run("hold none 90");
        run("look 0 -10");
    }

    void run(const std::string& line) {
        const game::Reply reply = console_.run(line).value();
        if (!game::succeeded(reply)) fail(line, ": ", game::to_line(reply));
    }

    /// Within so many blocks of the player, all round.
    void add_creatures(int count, int radius = 30) {
        const auto kinds = std::to_array<const char*>(
            {"inward:deer", "inward:rabbit", "inward:bird", "inward:fox", "inward:ant"});
        for (int nth = 0; nth < count; ++nth) {
            const Int3 offset{random_.between(-radius, radius), 0,
                              random_.between(-radius, radius)};
            sim::spawn_creature(game.simulation().life(),
                                game.catalog()
                                    .conduct(game.catalog().parse(kinds[nth % kinds.size()]).type)
                                    .creature.value_or(0),
                                *game.player().eye_block()->beside(offset));
        }
        tick(240);
    }

    /// Sources on the lawn, each of which then spreads and wakes more.
    void keep_updates_waiting(std::size_t count) {
        sim::Life& life = game.simulation().life();
        const Cell water = game.catalog().parse("inward:water");
        while (life.state.updates.all().size() < count) {
            const Int3 offset{random_.between(-40, 40), 0, random_.between(-40, 40)};
            const world::NodeRef chunk =
                game.player().eye.chunk->beside(offset + Int3(0, 0, offset.z < 0 ? -2 : 2));
            game.world().replace(*chunk, {4, 1, 4}, {11, 1, 11}, water);
        }
    }

    /// The seconds of each.
    double tick(int count = ticks_in_a_round) {
        return thread_seconds([&] {
                   for (int left = count; left > 0; --left) game.tick({});
               }) /
               count;
    }

private:
    static game::GameSetup on_the_lawn(game::GameSetup setup) {
        setup.world = "inward:flat";
        return setup;
    }

    content::Resources resources_;
    Random random_{1};

public:
    game::Game game;

private:
    game::Console console_{game};
};

/// The median of the main thread's whole frame on `high`, as it would be beside a graphics card.
double frame_seconds(Lawn& lawn, render::Renderer& renderer) {
    constexpr render::Size size{1920, 1080};
    lawn.game.set_quality(tree::high_quality);
    lawn.game.set_picture_height(size.height);
    lawn.game.settle();
    const NothingDrawn nothing_drawn;
    render::Scene scene;
    std::vector<double> seconds;
    in_real_time(2 * ticks_in_a_round, [&](int) {
        seconds.push_back(thread_seconds([&] {
            lawn.game.tick({});
            client::compose_scene(lawn.game, 0, scene);
            renderer.draw(scene, size);
        }));
    });
    return percentile(seconds, 50);
}

Figures measure_lively_frames(const game::GameSetup& setup) {
    Lawn lawn(setup);
    client::Photographer photographer(lawn.game, render::Driver::card);
    frame_seconds(lawn, photographer.renderer());
    const double empty = frame_seconds(lawn, photographer.renderer());
    lawn.add_creatures(500);
    const double with_creatures = frame_seconds(lawn, photographer.renderer());
    lawn.game.simulation().life().state.creatures.clear();
    lawn.keep_updates_waiting(10'000);
    const double with_updates = frame_seconds(lawn, photographer.renderer());
    return {plain("empty_frame", 1000 * empty, "ms"),
            at_most(2, "frame_with_500_creatures", with_creatures / empty, "empty frames"),
            at_most(2, "frame_with_10000_updates", with_updates / empty, "empty frames")};
}

Figures measure_tenfold(const game::GameSetup& setup) {
    Lawn few(setup);
    Lawn many(setup);
    few.add_creatures(500);
    many.add_creatures(5000);
    Figures figures{
        plain("tick_with_500_creatures", 1000 * few.tick(), "ms"),
        at_most(12, "ten_times_the_creatures",
                median_ratio(
                    life_rounds, [&] { return many.tick(); }, [&] { return few.tick(); }),
                "ticks")};
    const auto with_updates = [](Lawn& lawn, std::size_t count) {
        lawn.game.simulation().life().state.creatures.clear();
        lawn.keep_updates_waiting(count);
        return lawn.tick();
    };
    figures.push_back(plain("tick_with_10000_updates", 1000 * with_updates(few, 10'000), "ms"));
    figures.push_back(at_most(12, "ten_times_the_updates",
                              median_ratio(
                                  life_rounds, [&] { return with_updates(many, 100'000); },
                                  [&] { return with_updates(few, 10'000); }),
                              "ticks"));
    return figures;
}

/// A stilled world skips all of life, and so has the tick that there was without it.
Reading rest_against_stillness(const game::GameSetup& setup) {
    Lawn lawn(setup);
    const auto tick = [&](bool still) {
        lawn.game.simulation().life().state.still = still;
        return lawn.tick(30 * ticks_in_a_round);
    };
    return median_ratio(
        5 * life_rounds, [&] { return tick(false); }, [&] { return tick(true); });
}

void build_a_clock(Lawn& lawn, const std::string& chunk) {
    lawn.run("fill " + chunk + " 444 645 inward:wire");
    lawn.run("set " + chunk + "_544 inward:not_gate#3");
}

Reading deep_against_shallow(const game::GameSetup& setup) {
    const auto start_at = [](Depth depth) {
        return format_path(Path(depth - 2, Step(8, 8, 8))).replace(0, 3, "8c8");
    };
    Lawn deep(setup, start_at(max_depth - 1));
    Lawn shallow(setup, start_at(10));
    for (Lawn* const lawn : {&deep, &shallow}) {
        build_a_clock(*lawn, format_path(lawn->game.player().eye.chunk->path()));
        lawn->add_creatures(50, 5);
    }
    return median_ratio(
        life_rounds, [&] { return deep.tick(); }, [&] { return shallow.tick(); });
}

/// Over the ten minutes after the first.
double growth_with_a_clock_and_a_waterfall(const game::GameSetup& setup) {
    constexpr int minute = 60 * sim::ticks_per_second;
    Lawn lawn(setup, "8c8");
    build_a_clock(lawn, "8c8_888");
    lawn.run("set 8c8_888_e4e inward:water");
    lawn.game.settle();
    lawn.tick(minute);
    const double before = heap_in_use();
    lawn.tick(10 * minute);
    return (heap_in_use() - before) / (1 << 20);
}

}  // namespace

Figures measure_life(const game::GameSetup& setup) {
    Figures figures = measure_lively_frames(setup);
    std::ranges::copy(measure_tenfold(setup), std::back_inserter(figures));
    figures.push_back(at_most(1.05, "world_at_rest", rest_against_stillness(setup), "still ticks"));
    figures.push_back(
        at_most(1.05, "life_at_depth_100000", deep_against_shallow(setup), "ticks at depth 10"));
    figures.push_back(at_most(4, "growth_with_a_clock_and_a_flood",
                              growth_with_a_clock_and_a_waterfall(setup), "MB"));
    return figures;
}

}  // namespace inward::bench
